"""What the live region tells someone who cannot see the table."""

from snowday.core.notation import is_roll
from snowday.draw.markup import Child, plain
from snowday.draw.players import name_of, names_of
from snowday.games.view import Scene
from snowday.table.table import Table


def narration(table: Table, scene: Scene, played: int, shows_winners: bool) -> Child:
    """`played` is how many moves the last action made."""
    first, position = len(table.moves) - played, table.position
    rolls = [
        (name_of(table.players[before.seat or 0]), f" rolled {', '.join(move.split()[1:])}. ")
        for before, move in zip(table.history[first:], table.moves[first:], strict=False)
        if is_roll(move)
    ]
    recap = plain(scene.recap)
    winners = [table.players[seat] for seat in position.winners if shows_winners]
    is_new_turn = table.hand.is_new_turn and not table.hand.is_admiring
    whose = table.players[scene.seat] if scene.seat is not None and len(table.players) > 1 else None
    return (
        rolls,
        played > 0 and recap and (recap, " " if recap[-1] in ".!" else ". "),
        played > 0
        and position.over
        and ("The game is over. ", bool(winners) and (names_of(winners), " won. ")),
        is_new_turn and whose is not None and not position.over and (name_of(whose), "’s turn. "),
        scene.prompt,
    )
