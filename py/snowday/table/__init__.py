"""One game in play: its record, its seats, the half-made choice, and who may move."""
