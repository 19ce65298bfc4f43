"""The pig of the day."""

from snowday.core.words import say
from snowday.games.daily import Daily

DAILY = Daily(
    seed_prefix="pig-",
    icon="dice",
    name_today=lambda date: say("Today’s pig, {date}", date=date),
    name_on_other_days=lambda date: say("The pig of {date}", date=date),
)
