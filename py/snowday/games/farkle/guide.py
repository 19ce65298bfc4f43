"""The cover, the rules as players read them, and the house rules that change them."""

from collections.abc import Sequence

from snowday.core.words import figure, say, sentences
from snowday.draw.dice import scene_die
from snowday.draw.markup import Markup, h, join
from snowday.draw.rulebook import chapter
from snowday.draw.svg import at
from snowday.games.farkle import art
from snowday.games.farkle.rules.position import OPENING, OPENING_RANGE, Farkle
from snowday.games.farkle.view.scoring_table import scoring_table
from snowday.games.guide import Guide, Setting
from snowday.games.race import props
from snowday.games.race.guide import how_it_ends, result, target

_HOUSE_RULES = (
    Setting(
        "scoring",
        say("Scoring table"),
        (
            ("santa", say("Santa’s"), say("With pairs, runs and big sets")),
            ("classic", say("Classic"), say("1s, 5s and triples; three 1s make 1,000")),
        ),
        is_house_rule=True,
    ),
    Setting(
        "four_and_pair",
        say("Four alike with a pair"),
        (
            (False, say("Nothing special"), say("Scored as usual")),
            (True, figure(1500), say("All six dice score")),
        ),
        is_house_rule=True,
    ),
    Setting(
        "opening",
        say("Opening score"),
        ((OPENING, "", ""),),
        is_house_rule=True,
        span=OPENING_RANGE,
    ),
    Setting(
        "opening_ends_turn",
        say("On making the opening score"),
        (
            (True, say("The turn ends"), say("The points are saved")),
            (False, say("Play on"), say("Bank, or risk it")),
        ),
        is_house_rule=True,
    ),
    Setting(
        "last_round",
        say("On reaching the target"),
        (
            (True, say("Last round"), say("The others get one more turn")),
            (False, say("Win at once"), say("No last round")),
        ),
        is_house_rule=True,
    ),
)


def _cover() -> Markup:
    scene = art.workshop(), art.pile(1500), art.sack(4250, Farkle.TARGET)
    roll = [
        scene_die(face, 55 + 50 * n, 218 + n % 2 * 8, 40)
        for n, face in enumerate((1, 1, 5, 3, 3, 3))
    ]
    return props.cover(at(-27, 30, scene, scale=1.15), roll)


def _how_to_play(position: Farkle) -> Markup:
    def picture(label: str, points: int, has_fallen: bool) -> Markup:
        return props.scenery(label, art.workshop(), art.pile(points, has_fallen), box="0 0 180 130")

    return join(
        chapter(
            say("Pile up points"),
            picture(say("A pile of presents"), 550, False),
            len(position.totals) > 1
            and (say("Everyone rolls one die, and the highest starts."), " "),
            say(
                "On your turn, roll six dice and keep at least one that scores. Then bank your "
                "points, or roll the other dice for more."
            ),
        ),
        scoring_table(position.scoring),
        h("p.hint", say("Dice make a set only if they fall in the same roll.")),
        chapter(
            say("Farkle!"),
            picture(say("Fallen presents"), 550, True),
            say(
                "If a roll has nothing that scores, you lose this turn’s points. What you have "
                "banked is safe. If all six dice score, they are hot dice: you may roll all six "
                "again."
            ),
        ),
        position.opening > 0 and (h("h3", say("Opening your sack")), h("p", _opening(position))),
        h("h3", say("Winning")),
        h("p", how_it_ends(position)),
    )


def _opening(position: Farkle) -> str:
    then = (
        say("As soon as you do, those points are saved and your turn ends.")
        if position.opening_ends_turn
        else say("Then you may bank them, or roll on.")
    )
    return sentences(
        say("Before you can bank, you must make {points} in one turn.", points=position.opening),
        then,
    )


def _settings(players: int) -> Sequence[Setting]:
    length = target(players, Farkle.TARGET, 3000, points_a_turn=500, seconds_a_turn=22)
    return length, *_HOUSE_RULES


GUIDE = Guide(_cover, _how_to_play, result, _settings)
