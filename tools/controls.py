"""How a script that knows no rules gets through any game, by the page's own controls."""

#: What someone taps who wants to get on with a game: the first of these that there is.
WAYS_ON = (
    ".hand-over:not(.brisk)",
    ".felt .lane:not(.kept):has(.icon)",
    ".dock .main:not(.waiting)",
    ":is(.loose, .draft) button",
    ".section.open:not(.picked) .area",
    ".place button.well",
    '.palette .way[aria-pressed="false"]:not(.used)',
    '[data-do="tap-sketch"]',
    *(".value", ".die-button.asked", ".square.free", ".square.costly"),
    ".dock .even",
    '.dock button[data-do^="tap-"]:not(.waiting)',
)
