"""Pieces that several of the game's scenes use."""

from typing import TypeVar

from snowday.draw.controls import plural
from snowday.draw.dice import dice
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import Player, name_of
from snowday.draw.svg import svg
from snowday.games.snowflakes.art.colourways import COLOURWAYS
from snowday.games.snowflakes.art.flake import BOX, flake
from snowday.games.snowflakes.art.sheet import thumbnail
from snowday.games.snowflakes.rules.position import ROUNDS, Phase, Snowflakes
from snowday.games.snowflakes.rules.sheet import Sheet
from snowday.games.view import Moment

T = TypeVar("T")

SLOTS = ("Ring", "Segment", "Symbol")


def round_of(position: Snowflakes) -> str:
    return f"Round {position.round} of {ROUNDS}"


def paper(sheet: Markup, slots: Child, grid: Markup) -> Markup:
    return h("div.card.flake-paper", sheet, h("div.slots", slots), grid, data_key="paper")


def slot(title: str, content: Child = None, is_next: bool = False) -> Markup:
    return h("div.slot", h("span.title", title), h("div.well", content), cls=is_next and "next")


def recap(moment: Moment[Snowflakes]) -> Child:
    """What the last player took or ticked, since their sheet has left the screen."""
    now = moment.position
    earlier = reversed(moment.history[:-1])
    before = next((position for position in earlier if not position.pending), None)
    if before is None or before.phase not in (Phase.DRAFT, Phase.PLACE):
        return None
    name = name_of(moment.players[before.turn])
    if before.phase is Phase.DRAFT:
        return h("span", name, " took ", dice(now.hands[before.turn][-1]))
    ticked = now.sheets[before.turn].ticked
    gained = ticked - before.sheet.ticked
    return thumbnail(ticked - gained, gained), h(
        "span", name, f" ticked {plural(len(gained), 'section')}"
    )


def colourway_of(player: Player) -> str:
    return player.colourway if player.colourway in COLOURWAYS else next(iter(COLOURWAYS))


def window(sheet: Sheet, player: Player, *overlay: Child, key: str | None = None) -> Markup:
    """A flake against its sky. With a `key`, it grows from its centre when it first appears."""
    colourway = colourway_of(player)
    near, far = COLOURWAYS[colourway].sky
    crystal = svg(BOX, flake(sheet, colourway), label=f"The snowflake of {player.name}")
    return h(
        "div.window",
        h("div.crystal", crystal, data_key=key, cls=key and "growing"),
        overlay,
        style=f"--near:{near};--far:{far}",
    )


def newest(picks: tuple[T, ...], pick: T, most: int) -> tuple[T, ...]:
    """Add a pick, letting go of the oldest, so that a tap never has to be taken back first."""
    return (*(old for old in picks if old != pick), pick)[-most:]
