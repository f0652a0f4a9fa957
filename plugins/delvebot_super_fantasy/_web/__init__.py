"""The game as its board in the browser gets it. `web/types.js` describes the data."""
