"""People at a party, each on a phone of their own. It also runs inside the page's own Python."""

from tests.player import Sitting

CODE, OTHER_CODE, BUTTERFLY_CODE = "CF4PJCCP", "CH7KM2X7", "HPW2458J"


def invited(code=CODE, host=None):
    return Sitting(host).go("together").type("type-code", code).tap("join").wait()


def playing(name, code=CODE, host=None):
    return invited(code, host).tap("have-a-go").type("type-name", name).tap("start")


def finished(name, code=CODE, host=None):
    return playing(name, code, host).finish(name)


def at_the_wall(name, code=CODE):
    return finished(name, code).tap_first("go party").wait()


def result_of(sitting):
    """What the QR code of "Send mine" holds."""
    sitting.tap("send-mine" if "send-mine" in sitting.actions() else "share", "close")
    return sitting.host.qr_texts[-1]


def pasted(wall, text):
    return wall.tap("paste-results").type("paste", text).tap("open-pasted").wait()


def dared(message):
    """At the table, on a new phone."""
    return Sitting().paste(message).tap("same-dice", "start")


def hung(wall):
    """The names, in the order in which they hang."""
    tiles = wall.markup.split('data-key="hung-')[1:]
    return [tile.partition("<bdi")[2].partition(">")[2].partition("<")[0] for tile in tiles]
