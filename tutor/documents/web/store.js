// What a page keeps in the browser: an entry for each part, which every tab and every page with that part shares.
import { formerWork } from "./former.js";
import { byId } from "./page.js";

/** @import {Deed, Page} from "./types.js" */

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
      return this.spare.get(key) ?? localStorage.getItem(`tutor/3/${key}`) ?? "null";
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
      localStorage.setItem(`tutor/3/${key}`, JSON.stringify(value));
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
      stored.push(...Object.keys(localStorage).filter((key) => key.startsWith("tutor/3/")).map((key) => key.slice("tutor/3/".length)));
    } catch {
      // Then the spare has them all.
    }
    return [...new Set([...stored, ...this.spare.keys()])];
  }

  /** False stays behind, so that no former work is taken over again. @param {string} from @param {string} to */
  move(from, to) {
    this.write(to, this.read(from));
    this.write(from, false);
  }

  /** With the seconds since the last. @param {Deed} deed @returns {Deed} */
  timed(deed) {
    const seconds = Math.min(LONGEST_PAUSE, Math.round((performance.now() - this.lastDeed) / 100) / 10);
    this.lastDeed = performance.now();
    return { ...deed, seconds };
  }
}
