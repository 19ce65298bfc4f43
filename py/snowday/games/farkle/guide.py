"""The cover, the rules as players read them, and the house rules that change them."""

from collections.abc import Sequence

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
        "Scoring table",
        (
            ("santa", "Santa’s", "With pairs, runs and big sets"),
            ("classic", "Classic", "1s, 5s and triples; three 1s make 1,000"),
        ),
        is_house_rule=True,
    ),
    Setting(
        "four_and_pair",
        "Four alike with a pair",
        ((False, "Nothing special", "Scored as usual"), (True, "1,500", "All six dice score")),
        is_house_rule=True,
    ),
    Setting(
        "opening", "Opening score", ((OPENING, "", ""),), is_house_rule=True, span=OPENING_RANGE
    ),
    Setting(
        "opening_ends_turn",
        "On making the opening score",
        ((True, "The turn ends", "The points are saved"), (False, "Play on", "Bank, or risk it")),
        is_house_rule=True,
    ),
    Setting(
        "last_round",
        "On reaching the target",
        (
            (True, "Last round", "The others get one more turn"),
            (False, "Win at once", "No last round"),
        ),
        is_house_rule=True,
    ),
)


def _cover() -> Markup:
    scene = art.workshop(), art.pile(1500), art.sack(4250, Farkle.TARGET, 0)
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
            "Pile up points",
            picture("A pile of presents", 550, False),
            len(position.totals) > 1 and "Everyone rolls one die, and the highest starts. ",
            "On your turn, roll six dice and keep at least one that scores. Then bank your points, "
            "or roll the other dice for more.",
        ),
        scoring_table(position.scoring),
        h("p.hint", "Dice make a set only if they fall in the same roll."),
        chapter(
            "Farkle!",
            picture("Fallen presents", 550, True),
            "If a roll has nothing that scores, you lose this turn’s points. What you have banked "
            "is safe. If all six dice score, they are hot dice: you may roll all six again.",
        ),
        position.opening > 0 and (h("h3", "Opening your sack"), h("p", _opening(position))),
        h("h3", "Winning"),
        h("p", how_it_ends(position)),
    )


def _opening(position: Farkle) -> str:
    then = (
        "As soon as you do, those points are saved and your turn ends."
        if position.opening_ends_turn
        else "Then you may bank them, or roll on."
    )
    return f"Before you can bank, you must make {position.opening:,} in one turn. {then}"


def _settings(players: int) -> Sequence[Setting]:
    length = target(players, Farkle.TARGET, 3000, points_a_turn=500, seconds_a_turn=22)
    return length, *_HOUSE_RULES


GUIDE = Guide(_cover, _how_to_play, result, _settings)
