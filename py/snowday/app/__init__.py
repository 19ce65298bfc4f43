"""The app around the games, in plain Python: the loop, its screens, and their dialogs."""
