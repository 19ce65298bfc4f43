// Until Python is ready, shows a still of the screen that it will draw, and keeps the first tap on it.
// A still is one that Python kept here, or a game's first screen, which the build has drawn.
(() => {
  const KEY = "snowday-stills";
  const MOST_STILLS = 4;
  const MOST_CHARACTERS = 150_000; // of one still
  const PARAMETERS = ["game", "seed", "print", "party", "daily"];
  const root = document.documentElement;
  const { prerendered, region } = window.language;
  const build = document.querySelector("meta[name=snowday-build]").content;
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const isEmbed = query.embed === "1";
  const hasParent = parent !== window;
  const setting = [
    build,
    region,
    location.pathname,
    hasParent,
    isEmbed ? location.search : "",
  ].join(" ");
  const noted = typeof history.state === "string" && !query.daily ? history.state : ""; // a reload's place
  const waiting = new AbortController();
  let shown,
    tap = "";

  // Storage may be blocked, and anything may stand in it.
  function attempt(work, otherwise) {
    try {
      return work();
    } catch {
      return otherwise;
    }
  }

  const keysIn = (prefix) =>
    attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(prefix));
  const kept = () =>
    attempt(() => JSON.parse(localStorage[KEY]).filter((still) => still.addresses.length >= 0), []);

  // Of all that is stored: a still is good only while that has not changed.
  function stampOf(prefix) {
    let stamp = 0;
    for (const key of keysIn(prefix)) {
      const text = key + localStorage[key];
      let hash = 0;
      for (let n = 0; n < text.length; n++)
        hash = Math.imul(hash ^ text.charCodeAt(n), 0x5bd1e995) ^ (hash >>> 15);
      stamp += hash;
    }
    return String(stamp);
  }

  function isWanted(still) {
    const isAddressed = (address) =>
      PARAMETERS.every((name) => (address[name] ?? "") === (query[name] ?? ""));
    return (
      still.setting === setting &&
      (noted ? still.place === noted : still.addresses.some(isAddressed))
    );
  }

  // Says whether the address is sure to begin a new game. Which save it would open is for Python to say.
  function isNewGame(prefix) {
    const seed = query.daily ? today() : query.seed;
    // A save may hold other characters as escapes.
    const words = seed && /^[\w-]+$/.test(seed) ? [query.game, seed] : [query.game];
    const mentions = (key) =>
      key.includes(":game:") && words.every((word) => localStorage[key].includes(word));
    const vouches = (still) =>
      still.setting === setting && still.new_games?.includes(query.game) && isCurrent(still);
    return !keysIn(prefix).some(mentions) || (!seed && kept().some(vouches));
  }

  const today = () =>
    new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10);

  async function firstScreen() {
    const { url, otherSeeds } =
      (Object.hasOwn(prerendered, query.game) && prerendered[query.game]) || {};
    const prefix = isEmbed ? "snowday-embed:" : "snowday:";
    const isOther = otherSeeds && (query.daily || query.seed?.startsWith(otherSeeds));
    if (!url || isOther || noted || query.print || query.party || !isNewGame(prefix)) return null;
    const stamp = stampOf(prefix);
    return { ...(await (await fetch(url)).json()), prefix, stamp, day: today() };
  }

  const isCurrent = (still) =>
    still.stamp === stampOf(still.prefix) && (still.lasts || still.day === today());

  function withdraw() {
    shown = undefined;
    root.dataset.elsewhere = "";
  }

  // True if it has drawn one.
  async function show(isParsed) {
    const isLink = location.hash.startsWith("#record=");
    const isHome =
      !isLink && (noted ? noted.includes('"screen":"home"') : !query.game && !query.party);
    const own = !isLink && kept().find((still) => isWanted(still) && isCurrent(still));
    if (isHome && !own) {
      shown = {}; // the page holds a newcomer's home screen
      return;
    }
    root.dataset.elsewhere = "soon";
    const [still] = await Promise.all([
      own || (!isLink && firstScreen().catch(() => null)),
      isParsed,
    ]);
    if (!still || waiting.signal.aborted) return void (waiting.signal.aborted || withdraw());
    shown = still;
    root.toggleAttribute("data-first", !own);
    root.toggleAttribute("data-aged", still.day !== today());
    document.title = still.title;
    document.getElementById("sprites").innerHTML = still.sprites;
    document.getElementById("screen").innerHTML = still.screen;
    delete root.dataset.elsewhere;
    // Dice that were rolled last time must not seem to be rolled again.
    for (const motion of document.getElementById("screen").getAnimations({ subtree: true }))
      attempt(() => motion.finish());
    return true;
  }

  function keepTap(event) {
    const control = event.target.closest("[data-do]");
    if (!control) return;
    tap ||= control.dataset.do;
    root.dataset.waiting = "";
  }

  const { signal } = waiting;
  document.addEventListener("click", keepTap, { signal });
  addEventListener("storage", () => shown?.stamp && !isCurrent(shown) && withdraw(), { signal });
  if (isEmbed) root.dataset.embed = "";
  window.hasParent = hasParent; // Python cannot hold another site's window
  window.stills = {
    onShow: show(new Promise((done) => document.addEventListener("DOMContentLoaded", done))),

    // To Python, before it touches storage.
    handOver() {
      waiting.abort();
      const isGood = shown && (!shown.stamp || isCurrent(shown));
      return JSON.stringify(isGood ? { place: "", ...shown, tap } : { tap });
    },

    keep(prefix, json) {
      const stamps = { [prefix]: stampOf(prefix) };
      const fresh = JSON.parse(json).map((still) => ({
        ...still,
        setting,
        prefix,
        stamp: stamps[prefix],
        day: today(),
      }));
      const isReplaced = (old) =>
        old.setting === setting && fresh.some(({ place }) => place === old.place);
      const isGood = (old) => {
        if (!old.setting?.startsWith(build)) return false;
        stamps[old.prefix] ??= stampOf(old.prefix);
        return old.stamp === stamps[old.prefix];
      };
      const all = [...fresh, ...kept().filter((old) => isGood(old) && !isReplaced(old))];
      const small = all
        .filter((still) => still.screen.length < MOST_CHARACTERS)
        .slice(0, MOST_STILLS);
      attempt(() => localStorage.setItem(KEY, JSON.stringify(small)));
    },

    // To make room for a save. True if there were any.
    drop: () => KEY in localStorage && delete localStorage[KEY],
  };
})();
