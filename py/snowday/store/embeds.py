"""The saves of games that are embedded in posts. Each embed's keys start with its name."""

from contextlib import suppress

from snowday.store.storage import GAME, INDEX, Storage, StorageError
from snowday.table.record import digest

_MOST_FRAMES = 50  # in one post
_MOVED = "moved:"


def name_of(game: str, seed: str, slot: str) -> str:
    return digest(" ".join([game, seed, slot]))[:12] + ":"


def games_of_others(embeds: Storage, own: str) -> int:
    return sum(key.partition(":")[2].startswith(GAME) for key in _of_others(embeds, own))


def delete_others(embeds: Storage, own: str) -> None:
    for key in _of_others(embeds, own):
        embeds.remove(key)


def migrate(embeds: Storage, game: str, seed: str, slot: str, poster: str) -> None:
    """Brings in what earlier releases kept by the embed's place in its post.

    That place is known for a `poster`. A plain frame's may have changed, so each is looked at,
    and is only copied: a snippet may have that very number as its slot.
    """
    own = name_of(game, seed, slot)
    names = {key.partition(":")[0] + ":" for key in embeds.names("")}
    places = [poster] if poster else [] if slot else map(str, range(-1, _MOST_FRAMES))
    for old in (name_of(game, seed, place) for place in places if names):
        if old in names and embeds.get(own + _MOVED + old) is None:
            with suppress(StorageError):  # it is tried again at the next visit
                _copy(embeds, old, own)
                for key in embeds.names(old) if poster else ():
                    embeds.remove(old + key)


def _copy(embeds: Storage, old: str, own: str) -> None:
    for key in embeds.names(old):
        if key != INDEX and embeds.get(own + key) is None:  # the index mends itself
            embeds.put(own + key, embeds.get(old + key) or "")
    embeds.put(own + _MOVED + old, "")


def _of_others(embeds: Storage, own: str) -> list[str]:
    return [key for key in embeds.names("") if not (own and key.startswith(own))]
