import { listen } from "./controls.js";
import { offerHandIn, resetHandIn } from "./handing.js";
import { Lesson } from "./lesson.js";
import { byId, followParts, pageData, tick } from "./page.js";
import { offerTurns } from "./pupils.js";
import { WholePuzzle } from "./puzzle.js";
import { Store } from "./store.js";
import { openTranscript } from "./transcript.js";
import { filled } from "./words.js";

/** A booklet and the course are both lists of parts to play. @param {import("./types.js").Page} page */
function openParts(page) {
  const store = new Store(page), keys = page.parts.map((part) => part.key), place = `place/${keys[0]}/${keys.length}`;
  /** @type {Lesson | WholePuzzle} */
  let open, here = 0, seen = "";
  const tickAll = () => keys.forEach((key, at) => tick(at, Boolean(store.read(key)?.passed)));
  const keep = (/** @type {unknown} */ entry) => {
    store.write(keys[here], entry);
    seen = store.text(keys[here]);
    tickAll();
    resetHandIn(page, store);
  };
  const ending = () => {
    const left = keys.filter((key) => !store.read(key)?.passed).length;
    return page.isWholeCourse && here + 1 === keys.length ? filled(page.words[left ? "course end" : "course over"], left) : "";
  };
  const reopen = () => {
    const part = page.parts[here], kept = store.read(part.key) || null, desk = { page, store, keep, ending };
    seen = store.text(part.key);
    open?.close();
    open = "exercises" in part ? new Lesson(desk, part, kept) : new WholePuzzle(desk, part, kept);
    tickAll();
    resetHandIn(page, store);
  };
  const last = keys.indexOf(store.read(place)), unpassed = keys.findIndex((key) => !store.read(key)?.passed);
  followParts(last >= 0 && !store.read(keys[last])?.passed ? last : Math.max(0, unpassed), (at) => {
    here = at;
    store.write(place, keys[at]);
    store.timed({ does: "on" });
    reopen();
  });
  // Another tab may have played meanwhile, and a tab that was asleep is not told. So every touch and key looks first.
  const catchUp = () => (seen === store.text(keys[here]) ? tickAll() : reopen());
  for (const kind of ["storage", "focus", "pageshow"]) addEventListener(kind, catchUp);
  for (const kind of ["pointerdown", "keydown", "click"]) addEventListener(kind, () => seen === store.text(keys[here]) || reopen(), true);
  listen(() => open.play);
  byId("hint").onclick = () => open.hint();
  offerHandIn(page, store);
  offerTurns(page, store, reopen);
}

try {
  const { kind } = document.body.dataset;
  const data = document.getElementById("data") && "DecompressionStream" in window && (await pageData());
  document.body.classList.toggle("ready", kind === "transcript" || Boolean(data));
  if (kind === "transcript") openTranscript(data ? data.packed : []);
  else if (data) openParts(data);
} finally {
  document.documentElement.classList.remove("loading");
}
