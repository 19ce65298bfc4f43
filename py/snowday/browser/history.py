"""The address bar and the history."""

from pyscript import window

from snowday.app import safe_json
from snowday.app.places import Place


def current_place() -> Place:
    """The place noted in this history entry; on a first visit, the one in the address."""
    state = window.history.state
    noted = safe_json.parse_object(state if isinstance(state, str) else None)
    if noted.keys() == set(Place._fields):
        return Place(**{field: str(value) for field, value in noted.items()})
    query = window.URLSearchParams.new(window.location.search)
    return Place.addressed(query.get("game") or "", query.get("seed") or "")


def record_visit(place: Place, replace: bool) -> None:
    address = window.URL.new(window.location.href)
    for name in ("game", "seed"):
        if name in place.query:
            address.searchParams.set(name, place.query[name])
        else:
            address.searchParams.delete(name)
    note = window.history.replaceState if replace else window.history.pushState
    note(safe_json.dump(place._asdict()), "", address.href)
