"""What happened, in words: for the table, and for one seat alone."""
