"""How everyone is doing, beside the table and on the way out."""

from functools import lru_cache

from snowday.app.screens.screen import dialog
from snowday.app.table import Table
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, classes, h
from snowday.draw.players import Player, face_of, name_of


def standings(table: Table, show_scores: bool, turn: int | None) -> Markup:
    """In seat order, with the seat whose turn it is marked."""
    return h("ol.standings", _rows(table, show_scores, turn))


def standings_dialog(table: Table, show_scores: bool) -> Markup:
    position = table.position
    rows, points = _rows(table, show_scores, None), table.view.standings(position)
    seats = sorted(range(len(rows)), key=lambda seat: -points[seat] if show_scores else seat)
    note = "Your game is saved, so you can come back to it." if table.moves else ""
    return dialog(
        "Final standings" if position.over else "Standings so far",
        h("ol.standings", [rows[seat] for seat in seats]),
        h("p.hint", "" if position.over else note),
        table.view.scores_are_optional
        and button("link", "scores", "Hide scores" if show_scores else "Show scores"),
        button("link", f"go setup {table.game.id}", "New game or other players"),
        buttons=(
            button("pill", "go home", icon("home"), "Leave"),
            button("pill.main", "close", "Stay" if position.over else "Keep playing"),
        ),
    )


def _rows(table: Table, show_scores: bool, turn: int | None) -> list[Markup]:
    position, view = table.position, table.view
    points, winners = view.standings(position), position.winners
    return [
        _row(
            player,
            view.glance(position, seat),
            points[seat] if show_scores else None,
            seat == turn,
            show_scores and seat in winners,
        )
        for seat, player in enumerate(table.players)
    ]


@lru_cache(maxsize=32)
def _row(player: Player, glance: Markup, points: int | None, is_up: bool, won: bool) -> Markup:
    return h(
        "li",
        face_of(player),
        name_of(player),
        won and icon("crown"),
        glance,
        points is not None and h("b", f"{points:,}"),
        cls=classes(up=is_up),
        aria_current=is_up or None,
        data_tint=player.colour,
    )
