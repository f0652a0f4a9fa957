"""What is stored: tables, chats, posts and their formats."""
