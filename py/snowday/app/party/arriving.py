"""What is said of results that have come by link."""

from collections.abc import Sequence

from snowday.core.words import isolated, nsay, say, sentences
from snowday.store.arrivals import Arrival, News


def news_of(arrived: Sequence[Arrival], party: str, on_show: str, others: int) -> str:
    """Says what has been added to `party`'s wall. `others` counts links that held no result."""
    new = {a.save.key: a.save.table for a in arrived if a.news not in (News.KNOWN, News.OLDER)}
    here = [table for table in new.values() if table.record.party == party]
    news = nsay("{count} result has been added.", "{count} results have been added.", len(here))
    if len(here) == 1:
        news = say("{name} is on the wall.", name=isolated(here[0].players[0].name))
    elsewhere = len(new) - len(here)
    return sentences(
        on_show not in ("", party) and say("That is from another party, and this is its wall."),
        news if here else say("This wall had all of that already."),
        elsewhere
        and nsay(
            "{count} went to another party’s wall.",
            "{count} went to another party’s wall.",
            elsewhere,
        ),
        others
        and nsay(
            "{count} link is no party’s result: open it by itself.",
            "{count} links are no party’s results: open each by itself.",
            others,
        ),
    )
