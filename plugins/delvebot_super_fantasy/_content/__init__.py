"""Heroes, monsters, items and missions: what can be tuned without touching a rule."""
