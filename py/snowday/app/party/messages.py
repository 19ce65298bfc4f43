"""What is sent of a party: its invitation, a result, a dare, or the whole wall."""

from collections.abc import Sequence
from itertools import accumulate

from snowday.app.context import Context
from snowday.app.parts.messages import Message, greeted, link_to, packed
from snowday.app.places import Place
from snowday.core.errors import BadRecord
from snowday.core.record import MOST_MOVES
from snowday.core.words import for_a_message, nsay, say, sentences, series
from snowday.draw.players import name_of
from snowday.draw.words import rich
from snowday.store import links, parties, records
from snowday.table import credit
from snowday.table.party import Party, codes, party_mismatch
from snowday.table.record import FullRecord
from snowday.table.table import Table


def invitation(context: Context, party: Party) -> str:
    return links.to_table(context.device.address, party=party.code)


def words_to_invite(context: Context, party: Party, game: str) -> str:
    news = say("Play {game} with us! The code is {code}.", game=game, code=codes.spaced(party.code))
    return f"{news}\n{invitation(context, party)}"


def link_to_party(context: Context, place: Place) -> str:
    """Gives a link to the party as it stands, for a tab with storage of its own."""
    if results := _for_one_link(parties.results_of(context.saves, place.party)):
        address = links.to_table(context.device.address, print=place.page)
        return links.to_game(address, _whole_wall(results))
    return links.to_table(context.device.address, party=place.party)


def of_a_result(context: Context, table: Table) -> Message:
    sent, link, to_scan = packed(context, for_a_wall(table.record))
    name, game = for_a_message(table.players[0].name), table.game.title
    news = say("{name} has finished {game}.", name=name, game=game)
    if context.shows_ranks(table.game):
        # Translators: {result} is such as 31 points.
        news = say(
            "{name}, at {game}: {result}", name=name, game=game, result=result_in_words(table)
        )
    about = say("Whoever scans or opens this has it on their wall.")
    text = greeted(table.record, f"{news}\n{link}")
    return Message(rich("From {name}", name=name_of(table.players[0])), about, text, sent, to_scan)


def of_a_dare(context: Context, table: Table) -> Message:
    """Gives a dare, which is the first result of a party of two.

    Raises BadRecord if the game's dice are not those of its seed.
    """
    if mismatch := party_mismatch(table := parties.as_of_its_party(table)):
        raise BadRecord(mismatch)
    (sent, link, to_scan), game = packed(context, for_a_wall(table.record)), table.game.title
    about = say("Your friend gets the very dice that you had, and can send their result back.")
    label, text = say("Same dice"), say("{game}, with the dice I had: {link}", game=game, link=link)
    if context.shows_scores(table.game):
        label = say("Beat my score")
        text = say(
            "{game}: {result}. Can you beat that, with the same dice? {link}",
            game=game,
            result=result_in_words(table),
            link=link,
        )
    return Message(label, about, greeted(table.record, text), sent, to_scan)


def of_a_wall(context: Context, results: Sequence[Table], greeting: str = "") -> Message:
    results = _for_one_link(results)
    sent = _whole_wall(results)
    link, game = link_to(context, sent), results[0].game.title
    news = nsay(
        "Our {game} wall, with {count} result:",
        "Our {game} wall, with {count} results:",
        len(results),
        game=game,
    )
    about = say("Whoever opens this link has the whole wall.")
    if not context.shows_ranks(results[0].game):
        about = sentences(about, say("They can see its scores; the picture has none."))
    # Translators: where a party's results hang side by side.
    return Message(say("The wall"), about, f"{greeting}\n{news}\n{link}".lstrip(), sent)


def result_in_words(table: Table) -> str:
    result = table.game.guide.result(table.history, 0).text
    if note := credit.help_in_words(table.record.seats[0]):
        result = series([result, note])
    if table.record.is_repeat:
        result = say("{result} (not my first try)", result=result)
    elif table.record.is_late:
        result = say("{result} (played late)", result=result)
    return result


def for_a_wall(record: FullRecord) -> FullRecord:
    return record._replace(saved=int(record.saved), played=0)


def _for_one_link(results: Sequence[Table]) -> Sequence[Table]:
    """Takes as many as a receiver accepts. The bin or a backup may have brought more."""
    moves = accumulate(len(table.moves) for table in results[: parties.MOST_ON_A_WALL])
    return results[: sum(total <= MOST_MOVES for total in moves)]


def _whole_wall(results: Sequence[Table]) -> str:
    first, *rest = (for_a_wall(table.record) for table in results)
    return records.write_for_sending(first, rest)
