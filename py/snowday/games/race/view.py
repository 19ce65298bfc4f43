"""The screen that Santa's games share: scores above, the game's scenery, and the tray below."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from snowday.core.dice import count_of
from snowday.core.errors import IllegalMove
from snowday.draw.controls import button, icon, main_button, plural
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.players import name_of, podium
from snowday.games.race import pad, tray
from snowday.games.race.rules import Race, Turn, target_range
from snowday.games.race.tray import Picks
from snowday.games.view import Moment, Preview, Reply, Result, Scene, Setting, View

R = TypeVar("R", bound=Race)


class RaceView(View[R, Picks]):
    """Between turns it shows the last result and the next player. `KeepView` adds the turn."""

    @abstractmethod
    def scenery(self, moment: Moment[R], picks: Picks) -> Child: ...

    @abstractmethod
    def outcome(self, position: R, turn: Turn) -> Child:
        """What an ended turn came to, to follow the player's name."""

    def pad_entry(self, turn: Turn) -> Child:
        return f"{turn.points:,}" if turn.points else "–"

    def scene(self, moment: Moment[R], choice: Picks | None) -> Scene:
        position, players = moment.position, moment.players
        content = self.between_turns(moment)
        if position.over:
            winners = podium([players[seat] for seat in position.winners])
            pad_button = button("pill", "pad", icon("pad"), "Score pad")
            buttons = pad_button, main_button("rematch", "Play again")
            content = h("div.ending", winners, content)
            return self.framed(moment, frozenset(), self._summary(moment), content, buttons)
        up_next = len(players) > 1 and tray.hand_over(players[position.turn], moment.rolls)
        return self.framed(moment, frozenset(), self.invitation(moment), (content, up_next))

    def between_turns(self, moment: Moment[R]) -> Child:
        position = moment.position
        if moment.typed or not position.ended:
            return tray.awaited(moment)
        name = name_of(moment.players[position.ended.seat])
        return tray.result(
            position.ended, moment.rolls, name, self.outcome(position, position.ended)
        )

    def invitation(self, moment: Moment[R]) -> str:
        count, _ = moment.position.awaits or (0, 0)
        if moment.typed is not None:
            return f"Roll {count_of(count)}, and tap in what you get."
        return f"Roll {'the die' if count == 1 else f'{count} dice'}!"

    def framed(
        self, moment: Moment[R], picks: Picks, prompt: Child, content: Child, buttons: Child = None
    ) -> Scene:
        position = moment.position
        stage = h(
            "div.race",
            pad.scoreboard(position.totals, moment.players, position.seat),
            _last_round(position),
            self.scenery(moment, picks),
        )
        return Scene(
            position.seat,
            "Finished" if position.over else self.goal(position),
            stage,
            prompt,
            tray=h("div.race-tray", content),
            buttons=buttons,
            aside=pad.latest_rounds(moment, self.pad_entry),
            hand_over="own",
            recap=self._news(moment),
            lists_players=True,
        )

    def goal(self, position: R) -> str:
        if position.turns_left:
            return "Last round"
        return f"{'Race' if position.has_last_round else 'First'} to {position.target:,}"

    def tap(self, position: R, choice: Picks | None, words: Sequence[str]) -> Reply[Picks]:
        raise IllegalMove("Roll the dice first.")

    def preview(self, position: R, moves: Sequence[str]) -> Preview[Picks]:
        return Preview(None, "Roll")

    def result(self, history: Sequence[R], seat: int) -> Result:
        """Few turns are what counts; a game ended by someone else has no merit."""
        end = history[-1]
        turns = sum(p.ended is not None and p.ended.seat == seat for p in history)
        merit = -turns if end.totals[seat] >= end.target else -math.inf
        text = f"{self.achievement(end, seat)} in {plural(turns, 'turn')}"
        return Result(merit, text, f"to {end.target:,}" if self.has_decisions else "")

    def achievement(self, position: R, seat: int) -> str:
        return plural(position.totals[seat], "point")

    def score_pad(self, moment: Moment[R]) -> Markup:
        return pad.score_pad(moment, self.pad_entry)

    def _news(self, moment: Moment[R]) -> Child:
        position, ended = moment.position, moment.position.ended
        if not ended:
            return None
        total = f" Total {position.totals[ended.seat]:,}. "
        who = name_of(moment.players[ended.seat])
        return who, ": ", self.outcome(position, ended), total, _last_round(position)

    def _summary(self, moment: Moment[R]) -> Child:
        position = moment.position
        if len(moment.players) == 1:
            return f"You did it in {plural(len(pad.turns(moment)), 'turn')}!"
        if len(position.winners) > 1:
            return f"A tie, with {max(position.totals):,} each!"
        return f"Won with {self.achievement(position, position.winners[0])}!"


class Length:
    """Full and Quick games of one kind, and how long they take."""

    #: More players reach the target in fewer rounds, since only the luckiest has to.
    _LUCK: ClassVar[float] = -0.12

    def __init__(self, full: int, quick: int, points_a_turn: float, seconds_a_turn: int) -> None:
        self._full, self._quick = full, quick
        self._seconds_a_point = seconds_a_turn / points_a_turn

    def setting(self, players: int) -> Setting:
        def choice(target: int, label: str) -> tuple[int, str, str]:
            seconds = target * self._seconds_a_point * players ** (1 + self._LUCK)
            minutes = plural(max(1, round(seconds / 60)), "minute")
            return target, label, f"To {target:,}: about {minutes}"

        choices = choice(self._full, "Full"), choice(self._quick, "Quick")
        return Setting("target", "Target", choices, span=target_range(self._full))


def how_it_ends(position: Race) -> Markup:
    target = h("b", f"{position.target:,}")
    if len(position.totals) == 1:
        return join("Reach ", target, " in as few turns as you can.")
    if not position.has_last_round:
        return join("The first to reach ", target, " wins at once.")
    return join(
        ("When someone reaches ", target, ", everyone else gets one last turn. "),
        "Then the highest score wins, and a tie is shared.",
    )


def _last_round(position: Race) -> Child:
    if not position.turns_left:
        return None
    news = h("b", "Last round!"), f" The score to beat is {max(position.totals):,}."
    return h("p.last-round", news, data_key="last-round")
