"""Where missions come from: files that ship, an operator's files, and a generator."""
