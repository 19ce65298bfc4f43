"""A finished game's result, as a few words and badges."""

from snowday.core.words import say
from snowday.draw.controls import icon
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import Player, face_of
from snowday.table import credit
from snowday.table.table import Table


def likeness(player: Player) -> Markup:
    """Draws the player's face, for a game that leaves no picture."""
    return h("div.likeness", face_of(player))


def merit_of(table: Table) -> tuple[int, ...]:
    return table.game.guide.result(table.history, 0).merit


def brief(table: Table, seat: int = 0) -> str:
    result = table.game.guide.result(table.history, seat)
    return result.brief or result.text


def marks(table: Table, seat: int = 0) -> list[tuple[str, str]]:
    """Lists a result's caveats, such as hints or a second try, each as an icon's name and words."""
    note = credit.help_in_words(owner := table.record.seats[seat])
    picture = "helper" if owner.had_helper else "hint" if credit.had_hints(owner) else "robot"
    found = [(picture, note)] * bool(note)
    return found + [("again", say("second try"))] * table.record.is_repeat


def badges(table: Table, seat: int = 0) -> Child:
    return [h("small.caveat", icon(name), words) for name, words in marks(table, seat)]
