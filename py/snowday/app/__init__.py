"""The app around the games, in plain Python: the table, saved games, and screens."""
