// What a page keeps in the browser: an entry for each part, which every tab and every page with that part shares.
import { formerWork } from "./former.js";
import { byId } from "./page.js";

/** @import {LogEvent, Page} from "./types.js" */

const PREFIX = "tutor/3/";
const LONGEST_PAUSE = 300; // seconds that count as thinking

/** Lasts until the page closes, if the browser refuses storage. */
export class Store {
  /** @type {Map<string, string>} */
  spare = new Map();
  lastEventTime = performance.now();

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

  keys() {
    return [...new Set([...this.storedKeys(), ...this.spare.keys()])];
  }

  storedKeys() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }

  /**
   * Makes all of the writes in turn, or none. False if there is no room, and making some would lose stored work.
   * @param {[string, unknown][]} writes
   */
  writeAll(writes) {
    /** @type {[string, string | null][]} */
    const undo = [];
    try {
      for (const [key, value] of writes) {
        const before = localStorage.getItem(PREFIX + key);
        localStorage.setItem(PREFIX + key, JSON.stringify(value));
        undo.unshift([PREFIX + key, before]);
      }
      for (const [key] of writes) this.spare.delete(key);
    } catch {
      for (const [key, before] of undo) {
        if (before === null) localStorage.removeItem(key);
        else localStorage.setItem(key, before);
      }
      if (this.storedKeys().length) return false;
      for (const [key, value] of writes) this.write(key, value);
    }
    return true;
  }

  /** With the seconds since the last. @param {LogEvent} logEvent @returns {LogEvent} */
  timed(logEvent) {
    const seconds = Math.min(LONGEST_PAUSE, Math.round((performance.now() - this.lastEventTime) / 100) / 10);
    this.lastEventTime = performance.now();
    return { ...logEvent, seconds };
  }
}
