"""Farkle: keep rolling for more, at the risk of losing the turn's points."""
