"""The rules of Farkle, as docs/rules/santa.md gives them."""

from snowday.games.farkle.rules.position import Farkle

RULES = Farkle
