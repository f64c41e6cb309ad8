// What a page keeps in the browser: an entry for each part, which every tab and every page with that part shares.
import { formerWork } from "./former.js";
import { byId } from "./page.js";

/** @import {Deed, Page} from "./types.js" */

const PREFIX = "tutor/3/";
const LONGEST_PAUSE = 300; // seconds that count as thinking

/** Lasts until the page closes, if the browser refuses storage. */
export class Store {
  /** @type {Map<string, string>} */
  spare = new Map();
  lastDeed = performance.now();

  /** @param {Page} page */
  constructor(page) {
    try {
      formerWork(page).forEach((entry, at) => this.read(page.parts[at].key) ?? this.write(page.parts[at].key, entry));
    } catch {
      // There is no storage to take it from.
    }
  }

  /** @param {string} key */
  text(key) {
    try {
      return this.spare.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null";
    } catch {
      return "null";
    }
  }

  /** @param {string} key @returns {any} */
  read(key) {
    try {
      return JSON.parse(this.text(key));
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} value */
  write(key, value) {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
      this.spare.delete(key);
    } catch {
      this.spare.set(key, JSON.stringify(value));
      byId("unsaved").hidden = false;
    }
  }

  /** @returns {string[]} */
  keys() {
    const stored = [];
    try {
      stored.push(...Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)));
    } catch {
      // Then the spare has them all.
    }
    return [...new Set([...stored, ...this.spare.keys()])];
  }

  /**
   * Writes all of the entries, or none. False if there is no room, and writing some would lose stored work.
   * @param {Map<string, unknown>} entries
   */
  writeAll(entries) {
    /** @type {Map<string, string>} */
    const before = new Map();
    const clear = () => entries.forEach((_, key) => localStorage.removeItem(PREFIX + key));
    try {
      for (const key of entries.keys()) {
        const text = localStorage.getItem(PREFIX + key);
        if (text !== null) before.set(key, text);
      }
      clear(); // Work that only moves then needs no room for a second copy.
      entries.forEach((value, key) => localStorage.setItem(PREFIX + key, JSON.stringify(value)));
      entries.forEach((_, key) => this.spare.delete(key));
    } catch {
      if (before.size) {
        clear();
        before.forEach((text, key) => localStorage.setItem(PREFIX + key, text));
        return false;
      }
      entries.forEach((value, key) => this.write(key, value));
    }
    return true;
  }

  /** With the seconds since the last. @param {Deed} deed @returns {Deed} */
  timed(deed) {
    const seconds = Math.min(LONGEST_PAUSE, Math.round((performance.now() - this.lastDeed) / 100) / 10);
    this.lastDeed = performance.now();
    return { ...deed, seconds };
  }
}
