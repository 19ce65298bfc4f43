"""The start of a round, before its dice are rolled."""

from snowday.core.words import say
from snowday.games.snowflakes.rules.position import HAND, Snowflakes
from snowday.games.snowflakes.view.keys import pattern_key
from snowday.games.snowflakes.view.places import empty_well, job_pictures, places
from snowday.games.snowflakes.view.sky import last_growth, round_of, sky
from snowday.games.view import Moment, Scene, awaited_roll


def scene(moment: Moment[Snowflakes], has_helper: bool) -> Scene:
    position, growth = moment.position, last_growth(moment)
    if position.draft:
        prompt = say("Roll the dice, then take turns to pick them.")
    elif position.players > 1:
        prompt = say("Roll three dice for everyone to use.")
    elif growth and growth.full_rings:
        prompt = say("A whole ring! Roll again.")
    else:
        prompt = say("Roll to grow your snowflake!")
    prompt, typed = awaited_roll(moment, prompt)
    return Scene(
        position.turn,
        round_of(position),
        sky(moment, has_helper),
        prompt,
        tray=typed or places([*map(empty_well, range(HAND))], job_pictures(position.sheet)),
        aside=pattern_key(),
        hand_over="own",
    )
