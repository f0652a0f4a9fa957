"""What the operator has set up: settings and plugins."""
