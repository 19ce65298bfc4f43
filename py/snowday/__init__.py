"""Snowday's rules, for any program: `replay` a record, then `play` on from its position."""

from snowday.core.errors import BadRecord, IllegalMove
from snowday.games.replay import replay

__all__ = ["BadRecord", "IllegalMove", "replay"]
