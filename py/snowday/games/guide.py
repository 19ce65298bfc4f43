"""What every game says of itself away from the table: its cover, rules, options and results."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from snowday.core.position import Position
from snowday.draw.markup import Markup
from snowday.games.house import House, Value

P = TypeVar("P", bound=Position)


class Setting(NamedTuple):
    """An option that set-up offers. A choice is (value, label, hint), the default first."""

    option: str
    title: str
    choices: tuple[tuple[Value, str, str], ...]
    span: range = range(0)  # of the other values that the house rules can give it
    pictures: tuple[Markup, ...] = ()  # one a choice
    is_ladder: bool = False  # of numbered levels: wins are remembered, and the next is offered
    for_company: tuple[Value, ...] = ()  # the values that need two or more players
    preferred: Value | None = None  # the default, if that is not the first

    @property
    def usual(self) -> Value:
        return self.choices[0][0] if self.preferred is None else self.preferred


class Result(NamedTuple):
    merit: tuple[int, ...]  # higher is better; empty for a result that can be nobody's best
    text: str  # it stands alone, as after a colon
    contest: str = ""  # the options within which results can be compared
    brief: str = ""  # to stand under a picture, if the text is too long for that
    house_rules: str = ""  # how they differed from the usual; each set has bests of its own


class ScorePadWords(NamedTuple):
    no_points: str  # on the button that enters a turn with none
    ask: str  # for when nothing has been typed


class Guide(NamedTuple, Generic[P]):
    #: Draws the picture on the home screen's card, as an SVG file.
    cover: Callable[[], Markup]
    #: Draws the illustrated rules, under a position's options.
    how_to_play: Callable[[P], Markup]
    #: Says how well a seat did, from a finished game's positions.
    result: Callable[[Sequence[P], int], Result]
    #: Lists the settings that set-up offers for a number of players.
    settings: Callable[[int], Sequence[Setting]] = lambda players: ()
    house: House[P] = House()
    #: Only a game with the option `pad`, with which the app just keeps the score, has these words.
    score_pad: ScorePadWords | None = None
    #: Says in one line what a player aims for, where the game's pitch does not.
    goal: Callable[[P], str] = lambda position: ""

    def usual_options(self) -> dict[str, Value]:
        """Gives the options of a solo game that is opened by its address."""
        usual = {setting.option: setting.usual for setting in self.settings(1)}
        return usual | self.house.options({})

    def ladder(self, players: int) -> Setting | None:
        return next((setting for setting in self.settings(players) if setting.is_ladder), None)
