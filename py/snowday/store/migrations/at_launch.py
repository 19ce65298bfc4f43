"""The migrations that the app runs each time it starts. Most launches find nothing to do."""

import re

from snowday.store.store import Store
from snowday.table.record import digest


def run(store: Store) -> None:
    _mark_reported_saves(store)
    if abandoned := store.abandoned_days():
        from snowday.store.migrations import days

        days.count_second_tries(store, abandoned)


def _mark_reported_saves(store: Store) -> None:
    """Earlier releases noted a damaged save's cause, where a digest of its text now stands."""
    marks = {
        key: digest(store.saves.text(key) or "")
        for key, mark in store.preferences.value.reported.items()
        if not re.fullmatch("[0-9a-f]+", mark)
    }
    if marks:
        store.preferences.edit(lambda now: now._replace(reported={**now.reported, **marks}))
