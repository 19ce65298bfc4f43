"""Pig, a small game to copy: rules, a view, a guide, a daily and a party."""
