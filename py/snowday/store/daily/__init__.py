"""Dailies on this device: their `results`, and the saved `tries` that gave them."""
