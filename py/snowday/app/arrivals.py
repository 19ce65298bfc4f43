"""Games that arrive by link or file. Nothing saved is ever lost to one."""

from snowday.app import safe_json
from snowday.app.context import Context
from snowday.app.places import Place
from snowday.app.table import Table, digest


def welcome(context: Context, data: object) -> Place:
    """Save the game, and say where to show it. Raises BadRecord or IllegalMove."""
    table = Table(_completed(data))
    versions = list(context.saves.versions(table))
    earlier = [
        key for key, moves in versions if moves is not None and moves == table.moves[: len(moves)]
    ]
    same = [key for key, moves in versions if moves == table.moves]
    if same:
        table.key = same[0]
    else:
        table.key = earlier[0] if earlier else versions[-1][0]
        table.mark("posted", len(table.players) > 1)
        table.mark("guest", table.position.over and not earlier)
        context.save(table)
        if not earlier and len(versions) > 1 and not context.notice:
            context.tell("You have another version of this game too. Both are kept.")
    return Place("replay" if table.position.over else "table", table.game.id, save=table.key)


def _completed(data: object) -> object:
    """A record written by hand gets an id and dice, the same whenever it is opened."""
    if not isinstance(data, dict):
        return data
    token = digest(safe_json.dump(data))
    app = safe_json.as_object(data["app"]) if "app" in data else {"seed": token}
    return {**data, "app": {"id": token, **app}}
