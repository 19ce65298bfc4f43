"""The rules of Snowflakes, as docs/rules/snowflakes.md gives them."""

from snowday.games.snowflakes.rules.position import Snowflakes

RULES = Snowflakes
