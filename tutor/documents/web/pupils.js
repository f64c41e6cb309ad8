// Lets pupils take turns at one browser. Each one's work, from every page, waits under their name.
import { workIn } from "./loading.js";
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

  /** False if nothing could be changed. @param {string} [next] @param {[string, unknown][]} brought  work from a file */
  const turnTo = (next, brought = []) => {
    const typed = (store.read("name") || "").trim(), hasWork = inHand().some((key) => key !== "name" && !key.startsWith("place/"));
    if (hasWork && !typed) {
      byId("handed").textContent = page.words["name first"];
      byId("pupil").focus();
      return false;
    }
    let name = typed;
    for (let number = 2; waiting().includes(name); number++) name = `${typed} (${number})`;
    const aside = (hasWork ? inHand() : []).flatMap((key) => moving(key, shelfOf(name) + key));
    const shelf = next === undefined ? "" : shelfOf(next);
    const back = held().filter((key) => shelf && key.startsWith(shelf)).flatMap((key) => moving(key, key.slice(shelf.length)));
    if (!store.writeAll([...aside, ["name", false], ...back, ...brought])) {
      byId("handed").textContent = page.words["no room"];
      byId("handed").scrollIntoView({ block: "center" });
      return false;
    }
    list();
    changed();
    return true;
  };
  /** @param {string} text */
  const load = (text) => {
    let work;
    try {
      work = workIn(page, text);
    } catch {
      return page.words["no hand-in"];
    }
    const { name, entries } = work, before = waiting().length;
    if (!entries.length) return page.words["other work"];
    // The same pupil's work on other pages stays with them.
    const own = (store.read("name") || "").trim() === name ? inHand() : [];
    if (!turnTo(undefined, [...own.map((key) => /** @type {[string, unknown]} */ ([key, store.read(key)])), ["name", name], ...entries])) return undefined;
    return `${filled(page.words.loaded, name)} ${waiting().length > before ? page.words["put aside"] : ""}`;
  };
  const list = () => {
    for (const button of all("#pupils button:not(#next-pupil)")) button.remove();
    for (const name of waiting().sort()) {
      append(byId("pupils"), "button", {}, filled(page.words["back to"], name)).addEventListener("click", () => turnTo(name));
    }
  };
  const chooser = /** @type {HTMLInputElement} */ (byId("hand-in-file"));
  byId("load").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const said = load((await chooser.files?.[0]?.text()) ?? "");
    if (said) byId("handed").textContent = said;
    chooser.value = "";
  };
  byId("next-pupil").onclick = () => turnTo();
  list();
}
