"""The page's events go to the app's loop, and its answer is put on the page."""

import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from snowday.app.dialogs.dialog import CLOSE
from snowday.app.loop import App
from snowday.browser import device, history, keyboard
from snowday.browser.display import Display
from snowday.browser.host import BrowserHost
from snowday.browser.shield import Shield
from snowday.browser.stills import Handover, StillRecorder
from snowday.browser.wake import WakeLock
from snowday.store.preferences import Switch

if TYPE_CHECKING:
    from snowday.browser.drag import Drag
    from snowday.browser.pen import Pen
    from snowday.browser.qr import Camera

_QUIET_MILLISECONDS = 50
_MILLISECONDS_BETWEEN_LOOKS = 5_000


class BrowserPage:
    """Joins the page to the app. Its few listeners live as long as the page, so no proxy leaks."""

    def __init__(self) -> None:
        self._handover = Handover()
        self._host = BrowserHost(self._answer)
        self._display = Display(self._host.device.is_framed)
        self._shield, self._wake_lock = Shield(), WakeLock(self._host)
        self._app = App(self._host)
        self._recorder = StillRecorder(self._app, self._host.storage.prefix)
        self._timer = self._storage_timer = 0
        self._camera: Camera | None = None
        self._drag: Drag | None = None
        self._pen: Pen | None = None
        self._has_offer = self._has_seen_a_key = self._is_tabbing = False
        self._follow = create_proxy(lambda: self._run(self._app.follow_other_tabs))
        self._tick = create_proxy(lambda: self._run(self._app.tick))

    def start(self) -> None:
        self._listen(document, "click", self._click)
        self._listen(document, "pointerdown", self._pointer_down)
        self._listen(document, "keydown", self._key)
        self._listen(document, "input", self._input)
        self._listen(document, "focusin", self._focus)
        self._listen(window, "storage", self._stored_elsewhere)
        self._listen(window, "popstate", lambda _: self._run(self._arrive))
        self._listen(document.getElementById("dialog"), "close", self._dialog_closed)
        self._listen(document, "visibilitychange", lambda _: self._look_at_the_date())
        # No timer is set for midnight: sleep would delay it, and travel would move it.
        window.setInterval(create_proxy(self._look_at_the_date), _MILLISECONDS_BETWEEN_LOOKS)
        if still := self._handover.still:
            self._display.begin_with(still.sprites, still.screen)
        self._run(self._begin)
        window.finishBoot()
        self._handover.play_tap(self._app, self._act, self._shield)
        if not self._host.device.is_embedded:  # a post's reader has not asked for an app
            self._host.later(self._host.offline.start(), lambda _: None)

    def _listen(self, target: Any, event: str, handler: Callable[[Any], None]) -> None:
        target.addEventListener(event, create_proxy(handler))

    def _click(self, event: Any) -> None:
        if control := event.target.closest("[data-do]"):
            self._press(event, control.getAttribute("data-do"), control)
        elif event.target.id == "dialog":  # only its backdrop is not covered by a child
            self._press(event, CLOSE, event.target)

    def _pointer_down(self, event: Any) -> None:
        self._is_tabbing = False
        if control := event.isPrimary and event.target.closest("[data-drags][data-do]"):
            from snowday.browser.drag import Drag

            self._drag = self._drag or Drag(self._type)
            self._drag.begin(event, control)

    def _press(self, event: Any, action: str, control: Any = None) -> None:
        """Answers a tap on a control, or a key."""
        if not self._shield.stops(event):
            self._shield.note(event, control)
            self._act(action)
            self._shield.cover()

    def _key(self, event: Any) -> None:
        key, target = keyboard.key_of(event), event.target
        self._has_seen_a_key = True
        if (
            key == "Enter"
            and not event.isComposing
            and target.matches("dialog :is(.name, .setting input), .code")
        ):
            event.preventDefault()  # or it would also press whatever has the focus next
            main = target.closest("dialog, .buttons").querySelector(".main, .join")
            self._press(event, main.dataset.do)
        if (
            event.ctrlKey
            or event.metaKey
            or event.altKey
            or target.matches("input, textarea, select")
        ):
            return
        self._is_tabbing |= key == "Tab"
        # Space presses the focused button only for someone who has tabbed to it.
        wants_a_roll = key.lower() == "r" or (key == " " and not self._is_tabbing)
        if wants_a_roll and self._has_shortcuts and (roll := keyboard.callers_roll()):
            event.preventDefault()
            if key == " ":
                document.activeElement.blur()  # or letting go of the key might press that too
            if not event.repeat:
                self._press(event, roll)
        elif key in ("Enter", " ") and event.repeat:  # a key held down is one press
            event.preventDefault()
        elif key in ("Enter", " ") and target.matches("[role=button]"):
            event.preventDefault()  # places on a sheet are SVG, which does not press itself
            self._click(event)
        elif key.startswith("Arrow") and keyboard.move_focus(target, key):
            event.preventDefault()
        elif not event.repeat and self._has_shortcuts and (action := keyboard.shortcut(key)):
            self._press(event, action)

    @property
    def _has_shortcuts(self) -> bool:
        return self._app.context.preferences.is_on(Switch.SHORTCUTS)

    def _input(self, event: Any) -> None:
        field = event.target
        if field.type != "file":
            self._type(field.dataset.field, field.value)
        elif field.files.length:
            self._host.later(_bytes_of(field.files.item(0)), self._app.open_file)
            field.value = ""  # so that the same file can be chosen again

    def _focus(self, event: Any) -> None:
        if event.target.matches(".setting input"):  # so that typing replaces the number
            event.target.select()

    def _stored_elsewhere(self, event: Any) -> None:
        """Catches up with another tab once its writes have paused.

        One move there is several writes, and a restore is thousands.
        """
        if not event.key or event.key.startswith(self._host.storage.prefix):
            window.clearTimeout(self._storage_timer)
            self._storage_timer = window.setTimeout(self._follow, _QUIET_MILLISECONDS)

    def _dialog_closed(self, event: Any) -> None:
        """Tells the app that Escape has closed the dialog.

        The event comes late, and also when the app itself has closed the dialog.
        """
        if not event.target.open and self._app.dialog:
            self._act(CLOSE)
        if history.link():  # it was there for an app's "Open in browser", and would grow stale
            self._host.record_visit(self._app.screen.place, replace=True)

    def _look_at_the_date(self) -> None:
        if self._host.today() != self._app.date:
            self._run(self._app.follow_the_date)

    def _begin(self) -> None:
        if carried := history.reload_state():
            from snowday.store import reload_state

            reload_state.unpack(self._app.context.store, carried)
        self._arrive()
        self._handover.match_keys(self._app)

    def _arrive(self) -> None:
        if link := history.link():
            self._app.open_link(link, device.parameter("print"))
        else:
            self._app.arrive(history.current_place())

    def _act(self, action: str) -> None:
        self._run(lambda: self._app.act(action))

    def _type(self, field: str, text: str) -> None:
        self._run(lambda: self._app.type(field, text))

    def _answer(self, change: Callable[[], None]) -> None:
        """Takes in the end of some work of the host's."""
        screen = self._app.screen
        self._run(lambda: self._app.run(change))
        if self._app.screen is not screen:  # a game loads in slices, so its button goes only now
            self._shield.cover()

    def _run(self, change: Callable[[], object]) -> None:
        try:
            change()
            self._draw()
        except Exception as error:
            window.console.error(traceback.format_exc())
            self._app.fail(error)
            self._draw()

    def _draw(self) -> None:
        had_focus, signals = self._has_seen_a_key and keyboard.is_focused(), self._app.signals
        had_offer, self._has_offer = self._has_offer, signals.has_offer
        self._display.show(self._app.page, self._app.screen.title, signals.has_pointer)
        self._recorder.schedule()
        self._wake_lock.want(self._app.screen.keeps_awake)
        if signals.has_camera and not (self._camera and self._camera.is_on_show):
            from snowday.browser.qr import Camera

            self._camera = Camera(self._type)
            self._host.start(self._camera.scan())
        if signals.has_drawing_area:
            self._ready_the_pen()
        if self._has_offer and not had_offer:
            keyboard.focus_the_offer()
        elif had_focus and not (self._has_offer and keyboard.is_on_the_offer()):
            keyboard.keep_focus()
        if self._timer:
            window.clearTimeout(self._timer)
        pause = self._app.pause()
        self._timer = 0 if pause is None else window.setTimeout(self._tick, 1000 * pause)

    def _ready_the_pen(self) -> None:
        if not self._pen:
            from snowday.browser.pen import Pen

            self._pen = Pen(self._type)
            self._host.start(self._pen.load())
        self._pen.guard_the_areas()


async def _bytes_of(file: Any) -> bytes:
    """Reads a file, but no more of it than is needed to see that it is too large."""
    from snowday.store.files import LARGEST

    content: bytes = (await file.slice(0, LARGEST + 1).arrayBuffer()).to_bytes()
    return content
