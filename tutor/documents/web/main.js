import { listen } from "./controls.js";
import { Lesson } from "./lesson.js";
import { Store, byId, followParts, pageData, tick } from "./page.js";
import { WholePuzzle } from "./puzzle.js";
import { openTranscript } from "./transcript.js";

/** A booklet and the course are both lists of parts to play. @param {import("./types.js").Page} page */
function openParts(page) {
  const store = new Store(page);
  /** @type {Lesson | WholePuzzle} */
  let open;
  page.parts.forEach((_, at) => tick(at, Boolean(store.read(at)?.passed)));
  followParts((at) => {
    const part = page.parts[at];
    open = "exercises" in part ? new Lesson(page, store, at, part) : new WholePuzzle(page, store, at, part);
  });
  listen(() => open.play);
  byId("hint").onclick = () => open.hint();
  byId("mine").onclick = () => open.show();
}

if (document.body.dataset.kind === "transcript") openTranscript();
else openParts(await pageData());
document.body.classList.add("ready");
