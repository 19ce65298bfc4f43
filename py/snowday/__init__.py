"""Snowday's rules, for any program: `replay` a record, `play` on, or ask for advice."""

from snowday.core.errors import BadRecord, IllegalMove
from snowday.games.advice import advise
from snowday.games.replay import replay

__all__ = ["BadRecord", "IllegalMove", "advise", "replay"]
