// Hands work in, as a file and as a code. Nothing is sent anywhere.
import { byId, through } from "./page.js";
import { logOf } from "./puzzle.js";
import { filled } from "./words.js";

/** @import {Store} from "./store.js" */
/** @import {Page} from "./types.js" */

/** A code is withdrawn as soon as it is out of date. @param {Page} page @param {Store} store */
export function resetHandIn({ words }, store) {
  const name = /** @type {HTMLInputElement} */ (byId("pupil")), stored = store.read("name") || "";
  if (name.value !== stored) name.value = stored;
  // Some browsers keep a name for each file, so it may be another pupil's.
  byId("hand-in").textContent = stored.trim() ? filled(words["hand in as"], stored.trim()) : words["hand in"];
  byId("code").hidden = true;
  byId("handed").textContent = "";
}

/** @param {Page} page @param {Store} store */
export function offerHandIn(page, store) {
  const name = /** @type {HTMLInputElement} */ (byId("pupil")), code = /** @type {HTMLTextAreaElement} */ (byId("code"));
  name.oninput = () => {
    store.write("name", name.value);
    resetHandIn(page, store);
  };
  code.onfocus = () => code.select();
  byId("hand-in").onclick = async () => {
    byId("handed").textContent = filled(page.words[name.value.trim() ? "handed in" : "name first"], name.value.trim());
    if (!name.value.trim()) return name.focus();
    const parts = page.parts.map((part) => {
      const kept = store.read(part.key);
      if (!("exercises" in part)) return { puzzle: part.puzzle, log: logOf(part.board, kept) };
      return { lesson: part.key, edition: kept?.edition ?? part.edition, log: kept?.log ?? [] };
    });
    const text = JSON.stringify({ format: "tutor-hand-in/2", name: name.value.trim(), parts });
    const packed = new Uint8Array(await through(text, new CompressionStream("deflate")).arrayBuffer());
    code.value = `TUTOR-${btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""))}-END`;
    code.hidden = false;
    code.scrollIntoView({ block: "nearest" });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = `${name.value.trim().replace(/[^\p{L}\p{N}]+/gu, "-")}-hand-in.json`;
    link.click();
  };
}
