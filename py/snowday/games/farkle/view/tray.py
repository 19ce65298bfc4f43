"""Farkle's dice lie on the table, so its tray holds a chart that folds away, and the risk."""

from functools import cache, lru_cache

from snowday.core.dice import Dice
from snowday.core.words import say
from snowday.draw.controls import button, icon
from snowday.draw.dice import BLANK
from snowday.draw.markup import Child, Markup, h, steady
from snowday.games.farkle.rules.position import Farkle
from snowday.games.farkle.rules.risk import Odds, farkle_odds
from snowday.games.farkle.view.scoring_table import scoring_table
from snowday.games.race.props import CROSS
from snowday.games.view import Moment, ShowChart, request


def tray(moment: Moment[Farkle], picked: Dice, up_next: Child) -> Markup:
    position = moment.position
    may_roll = (picked or not position.rolled) and not position.must_bank(position.pile(picked))
    left = position.dice_left(picked)
    risk = bool(may_roll) and _risk(left, farkle_odds(position.scoring, left))
    chart = moment.show_chart and scoring_table(position, position.rolled, picked)
    return h("div.farkle-tray", chart, h("div", _chart_switch(moment.show_chart), up_next or risk))


@cache
def _chart_switch(is_shown: bool) -> Markup:
    # Translators: a very small button that shows or hides the table of what scores.
    label, action = h("span", say("Chart")), request(ShowChart(int(not is_shown)))
    return button("tool", action, icon("pad"), label, aria_expanded=is_shown)


@lru_cache(maxsize=12)
def _risk(dice: int, odds: Odds) -> Markup:
    """Draws a bar with a part for each roll, and crosses those that would be farkles."""
    rolls = [h("i")] * (odds.rolls - odds.times), [h("i.bad", CROSS)] * odds.times
    words = say("Chance of a farkle: {times} in {rolls}", times=odds.times, rolls=odds.rolls)
    picture = h("div", h("span.left", [BLANK] * dice), h("span.rolls-ahead", rolls))
    return steady(h("div.risk", picture, h("p", words), data_key="risk"))
