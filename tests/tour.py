"""A game from set-up to its end, trying every kind of control on every screen and dialog.

It also runs inside the page's own Python, so it imports only what that has.
"""

import re
from collections import defaultdict, deque

from snowday.app.dialogs.embedding import EmbedDialog
from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place, ScreenName
from snowday.games import GAMES
from tests.party import finished, result_of
from tests.player import Sitting, unescaped

_PLAYING = ("tap-", "roll", "type-die", "undo", "redo", "ready")
#: They make something with a random name, by which its controls could not be found again.
_LAST_STEPS = (
    *("start", "start-party", "rematch", "retry", "same-dice", "play-level", "daily"),
    *("try", "today", "open-day"),
    *("delete", "delete-party", "go home", "arrive", "yes"),
)
_TYPED = {"camera-failed": "refused", "add-stroke": "2 10 10 40 30 20 50"}
QUICK = {"farkle": "600", "three-or-more": "9", "run-for-it": "40", "north-pole": "30"}


class Tour:
    def __init__(self):
        #: The kinds of action, and the classes of the screens and dialogs, that have come up.
        self.offered, self.shown = set(), set()
        #: By game, the controls tried in set-up and in the Embed dialog. Once a game is enough.
        self._tried_already = defaultdict(set)

    def of_a_game(self, game):
        """Against a computer, if it has one."""
        sitting = Sitting(place=Place(ScreenName.SETUP, game, "tour"))
        self.explore(sitting.tap("add gentle" if GAMES[game].has("bot") else "add"))
        if game in QUICK:
            sitting.tap("fold").type("type-number target", QUICK[game])
        is_explored = False
        for _ in sitting.tap("start").taps_at_random(1):
            if sitting.wait().table.person_decides and not is_explored:
                is_explored = self.explore(sitting)
        self.explore(sitting)
        return sitting

    def of_a_party(self):
        """From a result's link, before a go and after it."""
        sitting = Sitting().paste(result_of(finished("Ά")))
        self.explore(sitting)
        self.explore(sitting.tap("same-dice", "start").finish(2).tap_first("go party"))
        return sitting

    def of_a_gift(self):
        """From the link of a finished game that is no party's."""
        self.explore(Sitting().open_link(Sitting.at("mouse").finish(0).link()))

    def inside_an_app(self):
        """Such as Facebook, where nothing can be saved or printed."""
        host = MemoryHost()
        host.device.is_in_an_app = True
        sitting = self._seen(Sitting(host).tap("back-up", "copy-text", "own-tab"))
        self._seen(sitting.tap("close", "embed", "save-poster"))
        Sitting(host).go("paper", "mouse").tap("print")

    def of_a_score_pad(self):
        """Under rules that came by link, with someone who leaves."""
        sender = Sitting(place=Place(ScreenName.SETUP, "farkle")).tap("fold")
        link = sender.type("type-number least_bank", "9000").wait().copied("send-rules")
        sitting = Sitting().paste(link)
        self.explore(sitting)
        sitting.tap("adopt", "score-only", "add", "add", "fold", "fold-head-starts")
        sitting.type("type-number least_bank", "0").type("type-head-start fox", "50")
        sitting.type("type-number three_farkles", "50").tap("start").score(500, 0, 0, 100, 0, 0)
        self.explore(sitting.tap("menu", "seats", "leave 2", "close").score(100, 0))
        self.explore(sitting.score(9500, 50))
        return sitting

    def explore(self, sitting):
        """Breadth first, since the steps to a screen are taken again for each of its controls."""
        tried, waiting = set(), deque([((), self._after(sitting, ()))])
        while waiting:
            waiting.extend(self._try_all(sitting, *waiting.popleft(), tried))
        return True

    def _try_all(self, sitting, steps, here, tried):
        """Returns where each control leads. `here` has taken the steps already, and is used up."""
        panel, actions, spare = type(here.app.dialog or here.app.screen), here.actions(), [here]
        fields, onward = re.findall(r' data-field="([^"]*)"', here.markup), []
        if (place := here.app.screen.place).screen is ScreenName.SETUP or panel is EmbedDialog:
            tried = self._tried_already[place.game]

        def copy():
            return spare.pop() if spare else self._after(sitting, steps)

        for field in map(unescaped, fields):
            if (panel, field) not in tried:
                tried.add((panel, field))
                assert copy().type(field, _TYPED.get(field, "2")).text
        for action in actions:
            kind = " ".join(action.split()[: 2 if action.startswith("go ") else 1])
            self.offered.add(kind)
            trial = panel, kind, action == "give 1"  # the computer's own seat leads further
            if trial not in tried and not action.startswith(_PLAYING):
                tried.add(trial)
                there = self._seen(copy().tap(action).wait(pauses=False))
                if kind not in _LAST_STEPS:
                    onward.append(((*steps, action), there))
        return onward

    def _after(self, sitting, steps):
        """On a copy of the device, so that no step spoils the next."""
        host = MemoryHost()
        host.items = dict(sitting.host.items)
        copy = Sitting(host, sitting.app.screen.place).wait(pauses=False)
        for step in steps:
            copy.tap(step).wait(pauses=False)
        return self._seen(copy)

    def _seen(self, copy):
        self.shown.add(type(copy.app.dialog or copy.app.screen).__name__)
        return copy
