"""What the core and its plugins promise each other. `delvebot` exports the public part."""
