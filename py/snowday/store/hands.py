"""A half-made choice, and what Undo and Redo would put back, to and from JSON."""

from dataclasses import is_dataclass
from functools import lru_cache
from typing import Any

from snowday.games.view import View
from snowday.store import safe_json
from snowday.store.fields import Fields, without_blanks
from snowday.store.records import read_step, write_step
from snowday.table.record import digest
from snowday.table.table import Corrected, Hand, Table


def write(table: Table) -> str | None:
    """Writes a table's hand, redo steps and corrections. Gives None if nothing has been begun."""
    hand = table.hand
    if hand == Hand.untouched(table.history) and not (table.ahead or table.corrections):
        return None
    choices = ",".join(map(_written, (*hand.earlier, hand.choice)))
    marks = {"typed": hand.typed, "admiring": hand.is_admiring, "new_turn": hand.is_new_turn}
    ahead = [[write_step(later) for later in steps] for steps in table.ahead]
    rest = safe_json.dump(marks | without_blanks(ahead=ahead, corrections=table.corrections))
    text = f'{rest[:-1]},"choices":[{choices}]}}'
    return f"{_seal(table, text)} {text}"


def read(table: Table, stored: str | None) -> Table:
    """Puts a stored hand back on the table.

    One that is damaged, or was begun at another position, reads as none.
    """
    untouched = table._replace(hand=Hand.untouched(table.history), ahead=(), corrections=())
    seal, _, text = (stored or "").partition(" ")
    if not text or seal != _seal(table, text):
        return untouched
    fields = Fields.parsed(text)
    try:
        *earlier, choice = [
            _built(table.game.view, v) for v in fields.maybe("choices", list) or [None]
        ]
    except (KeyError, TypeError, ValueError):  # another version of the app stored other choices
        return untouched
    typed = tuple(fields.each("typed", int))
    hand = Hand(choice, tuple(earlier), typed, fields.flag("admiring"), fields.flag("new_turn"))
    ahead = (tuple(map(read_step, map(Fields, steps))) for steps in fields.each("ahead", list))
    corrections = tuple(Corrected(*numbers) for numbers in fields.each("corrections", list))
    return table._replace(hand=hand, ahead=tuple(ahead), corrections=corrections)


def _seal(table: Table, text: str) -> str:
    """Gives a digest that ties a choice to its position, since a view trusts them to match."""
    return digest("\n".join([table.record.id, *table.record.steps, text]))


@lru_cache(maxsize=64)
def _written(choice: object) -> str:
    return safe_json.dump(_plain(choice))


def _plain(value: object) -> object:
    if is_dataclass(value):
        return {"kind": type(value).__name__} | {k: _plain(v) for k, v in vars(value).items()}
    if isinstance(value, tuple | frozenset):
        return [_plain(item) for item in (value if isinstance(value, tuple) else sorted(value))]
    return value


def _built(view: View[Any, Any, Any], value: object) -> object:
    """Reverses `_plain`."""
    if isinstance(value, dict):
        fields = {name: _built(view, item) for name, item in value.items() if name != "kind"}
        kinds = {kind.__name__: kind for kind in view.choices}
        return view.restored(kinds[value["kind"]](**fields))
    return tuple([_built(view, item) for item in value]) if isinstance(value, list) else value
