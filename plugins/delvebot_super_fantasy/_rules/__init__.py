"""The rules. Numbers in comments are those of docs/super-fantasy-rules.md."""
