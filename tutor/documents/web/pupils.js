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

  /** False stays behind, so that no former work is taken over again. @param {string} from @param {string} to @returns {[string, unknown][]} */
  const moving = (from, to) => [[to, store.read(from)], [from, false]];

  /** @param {string} [next] */
  const turnTo = (next) => {
    const typed = (store.read("name") || "").trim(), hasWork = inHand().some((key) => key !== "name" && !key.startsWith("place/"));
    if (hasWork && !typed) {
      byId("handed").textContent = page.words["name first"];
      return byId("pupil").focus();
    }
    let name = typed;
    for (let number = 2; waiting().includes(name); number++) name = `${typed} (${number})`;
    const aside = (hasWork ? inHand() : []).flatMap((key) => moving(key, shelfOf(name) + key));
    const shelf = next === undefined ? "" : shelfOf(next);
    const back = held().filter((key) => shelf && key.startsWith(shelf)).flatMap((key) => moving(key, key.slice(shelf.length)));
    if (!store.writeAll([...aside, ["name", false], ...back])) {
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
