"""The cover, the rules as players read them, and the house rules that change them."""

from collections.abc import Sequence

from snowday.core.words import say, sentences, series
from snowday.draw.dice import scene_die
from snowday.draw.markup import Markup, h, join
from snowday.draw.rulebook import chapter
from snowday.draw.svg import at
from snowday.games.farkle import art
from snowday.games.farkle.house import HOUSE, differences
from snowday.games.farkle.rules.position import Farkle
from snowday.games.farkle.rules.scoring import TIMES
from snowday.games.farkle.view import stakes
from snowday.games.farkle.view.scoring_table import scoring_table
from snowday.games.guide import Guide, Result, ScorePadWords, Setting
from snowday.games.race import props
from snowday.games.race.guide import how_it_ends, result, target


def _cover() -> Markup:
    """Draws the cover with no words, since one file serves every language."""
    pile = at(45, 0, art.pile(2500))
    scene = art.workshop(), pile, at(-55, 0, art.sack(1))
    roll = [
        scene_die(face, 55 + 50 * n, 218 + n % 2 * 8, 40)
        for n, face in enumerate((1, 1, 5, 3, 3, 3))
    ]
    return props.cover(at(-27, 30, scene, scale=1.15), roll)


def _how_to_play(position: Farkle) -> Markup:
    def picture(label: str, points: int, has_fallen: bool) -> Markup:
        tags = stakes.at_risk(points, has_fallen)
        return props.scenery(label, art.workshop(), box="0 0 180 130", tags=tags)

    table = scoring_table(position), h("p.hint", _about_sets(position))
    turn = chapter(
        say("Pile up points"),
        picture(say("A pile of presents"), 550, False),
        sentences(
            len(position.totals) > 1
            and not position.ONLY_KEEPS_SCORE
            and say("Everyone rolls one die, and the highest starts."),
            say(
                "On your turn, roll six dice and keep at least one that scores. Then bank your "
                "points, or roll the other dice for more."
            ),
            position.least_bank
            and say("You cannot bank less than {points}.", points=position.least_bank),
        ),
    )
    return join(
        (table, turn) if position.ONLY_KEEPS_SCORE else (turn, table),
        chapter(say("Farkle!"), picture(say("Fallen presents"), 550, True), _risks(position)),
        # Translators: Santa's sack. A player opens it by first making enough points in one turn.
        position.opening > 0 and (h("h3", say("Opening your sack")), h("p", _opening(position))),
        # Translators: a heading: how the game is won.
        h("h3", say("Winning")),
        h("p", how_it_ends(position)),
    )


def _about_sets(position: Farkle) -> str:
    return sentences(
        say("Dice make a set only if they fall in the same roll."),
        position.scoring.more_alike in TIMES
        and say("“Three × 2” is twice the points of three of that number."),
    )


def _risks(position: Farkle) -> str:
    return sentences(
        say("If a roll has nothing that scores, you lose this turn’s points."),
        say(
            "Your third farkle in a row also takes {points} off your total.",
            points=position.three_farkles,
        )
        if position.three_farkles
        else say("What you have banked is safe."),
        say("If all six dice score, they are hot dice: you must roll all six again.")
        if position.hot_dice_must_roll
        else say("If all six dice score, they are hot dice: you may roll all six again."),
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


def _result(history: Sequence[Farkle], seat: int) -> Result:
    plain, start = result(history, seat), history[0]
    kind = [say("Just keep score")] * start.ONLY_KEEPS_SCORE
    merit = () if seat in start.opened else plain.merit  # that is a head start too
    return plain._replace(merit=merit, house_rules=series([*kind, *differences(start)]))


def _settings(players: int) -> Sequence[Setting]:
    return (target(players, Farkle.TARGET, 3000, points_a_turn=500, seconds_a_turn=22),)


# Translators: a roll in which no die scores.
_ON_THE_PAD = ScorePadWords(say("Farkle!"), say("Type the points, or tap Farkle!"))


def _goal(position: Farkle) -> str:
    return say(
        "Bank {target} points. A roll that scores nothing loses the turn.", target=position.target
    )


GUIDE = Guide(_cover, _how_to_play, _result, _settings, HOUSE, _ON_THE_PAD, goal=_goal)
