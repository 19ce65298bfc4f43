"""Games that arrive by link or file. Nothing saved is ever lost to one."""

from collections.abc import Sequence

from snowday.app import safe_json
from snowday.app.context import Context
from snowday.app.places import Place
from snowday.app.saves import Entry, Saves, saved_at
from snowday.app.table import Table, digest


def welcome(context: Context, data: object) -> Place:
    """Save the game, and say where to show it. Raises BadRecord or IllegalMove."""
    table = Table(_completed(data))
    versions = list(context.saves.versions(table))
    earlier = [old for old in versions if _leads_to(old.moves, table.moves)]
    if same := [old for old in earlier if old.moves == table.moves]:
        table.key = same[0].key
    else:
        table.key, table.stored, _, _ = earlier[0] if earlier else versions[-1]
        table.mark("posted", len(table.players) > 1)
        table.mark("guest", table.position.over and not earlier)
        context.save(table)
        if not earlier and len(versions) > 1 and not context.notice:
            is_old = any(_leads_to(table.moves, old.moves or []) for old in versions)
            which = "a later" if is_old else "another"
            context.tell(f"You also have {which} version of this game, on the home screen.")
    return Place("replay" if table.position.over else "table", table.game.id, save=table.key)


def restore(saves: Saves, data: object) -> bool:
    """Bring back one game of a backup, unless it is here already. Raises as `welcome` does."""
    table, text = Table(data := _completed(data)), safe_json.dump(data)
    versions = list(saves.versions(table))
    if any(old.moves is not None and _leads_to(table.moves, old.moves) for old in versions):
        return False
    # A save with fewer moves may yet be the newer one, after an undo.
    older = (
        old for old in versions if _leads_to(old.moves, table.moves) and old.saved <= saved_at(text)
    )
    saves.put(next(older, versions[-1]).key, text, Entry.of(table))
    return True


def _leads_to(moves: Sequence[object] | None, later: Sequence[object]) -> bool:
    return moves is not None and moves == later[: len(moves)]


def _completed(data: object) -> object:
    """A record written by hand gets an id and dice, the same whenever it is opened."""
    if not isinstance(data, dict):
        return data
    token = digest(safe_json.dump(data))
    app = safe_json.as_object(data["app"]) if "app" in data else {"seed": token}
    return {**data, "app": {"id": token, **app}}
