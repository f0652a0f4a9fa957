"""What people can say to the bot: its own commands, plugins' commands and moves."""
