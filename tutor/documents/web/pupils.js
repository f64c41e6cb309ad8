// Lets pupils take turns at one browser. Each one's work, from every page, waits under their name.
import { all, append, byId } from "./page.js";
import { filled } from "./words.js";

/** @import {Store} from "./store.js" */
/** @import {Page} from "./types.js" */

const ASIDE = "aside/";

/** @param {Page} page @param {Store} store @param {() => void} changed */
export function offerTurns(page, store, changed) {
  const held = () => store.keys().filter((key) => store.read(key));
  const inHand = () => held().filter((key) => !key.startsWith(ASIDE));
  const shelfOf = (/** @type {string} */ name) => `${ASIDE}${encodeURIComponent(name)}/`;
  const waiting = () => [...new Set(held().filter((key) => key.startsWith(ASIDE)).map((key) => decodeURIComponent(key.split("/")[1])))];

  /** @param {string} [next] */
  const turnTo = (next) => {
    const typed = (store.read("name") || "").trim(), hasWork = inHand().some((key) => key !== "name" && !key.startsWith("place/"));
    if (hasWork && !typed) {
      byId("handed").textContent = page.words["name first"];
      return byId("pupil").focus();
    }
    let name = typed;
    for (let number = 2; waiting().includes(name); number++) name = `${typed} (${number})`;
    // False stays behind, so that no work of an earlier release is taken over again.
    /** @type {Map<string, unknown>} */
    const entries = new Map([["name", false]]);
    for (const key of hasWork ? inHand() : []) entries.set(shelfOf(name) + key, store.read(key)).set(key, false);
    const shelf = next === undefined ? [] : held().filter((it) => it.startsWith(shelfOf(next)));
    for (const key of shelf) entries.set(key.slice(shelfOf(next ?? "").length), store.read(key)).set(key, false);
    if (!store.writeAll(entries)) {
      byId("handed").textContent = page.words["no room"];
      return byId("handed").scrollIntoView({ block: "center" });
    }
    list();
    changed();
  };
  const list = () => {
    for (const button of all("#pupils button:not(#next-pupil)")) button.remove();
    for (const name of waiting().sort()) {
      append(byId("pupils"), "button", {}, filled(page.words["back to"], name)).addEventListener("click", () => turnTo(name));
    }
  };
  byId("next-pupil").onclick = () => turnTo();
  list();
}
