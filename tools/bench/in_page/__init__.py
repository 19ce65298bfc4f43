"""Modules that the benchmark runs inside the page."""
