"""Tables: seats, turns, and what each reader is told. No I/O happens here."""
