// The document, its data, and what it keeps in the browser.
import { formerWork } from "./former.js";

/** @import {Page} from "./types.js" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector @param {ParentNode} within */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
export function append(parent, tag, attributes, text = "") {
  const child = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, String(value));
  child.textContent = text;
  return parent.appendChild(child);
}

/** @param {string} template @param {(string | number)[]} values */
export const filled = (template, ...values) => template.replace(/\{(\d)\}/g, (_, at) => String(values[at]));

/** @param {string} text */
export function say(text) {
  byId("said").textContent = text;
}

/** @param {KeyboardEvent} event */
export const isBrowsersKey = (event) =>
  event.altKey || event.metaKey || event.ctrlKey || event.target instanceof HTMLSelectElement;

/** @returns {Promise<Page>} */
export async function pageData() {
  const packed = Uint8Array.from(atob(byId("data").textContent ?? ""), (letter) => letter.charCodeAt(0));
  const page = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  byId("shapes").insertAdjacentHTML("beforeend", page.shapes);
  return page;
}

/** Lasts until the page closes, if the browser refuses storage. */
export class Store {
  /** @param {Page} page */
  constructor(page) {
    this.keys = page.parts.map((part) => `tutor/3/${part.key}`);
    /** @type {Map<string, string>} */
    this.spare = new Map();
    try {
      formerWork(page).forEach((entry, at) => this.read(at) ?? this.write(at, entry));
    } catch {
      // There is no storage to take it from.
    }
  }

  /** @param {number} at @returns {any} */
  read(at) {
    const name = this.keys[at];
    try {
      return JSON.parse(this.spare.get(name) ?? localStorage.getItem(name) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {number} at @param {unknown} value */
  write(at, value) {
    const name = this.keys[at];
    try {
      localStorage.setItem(name, JSON.stringify(value));
      this.spare.delete(name);
    } catch {
      this.spare.set(name, JSON.stringify(value));
      byId("unsaved").hidden = false;
    }
  }
}

/**
 * Shows the part that the address names, now and whenever that changes.
 * @param {(at: number) => void} opened
 */
export function followParts(opened) {
  const parts = all(".part"), menu = /** @type {HTMLSelectElement} */ (byId("parts"));
  const open = () => {
    const at = Math.max(0, parts.findIndex((part) => `#${part.dataset.name}` === location.hash));
    parts.forEach((part, number) => part.classList.toggle("here", number === at));
    menu.selectedIndex = at;
    byId("onward").hidden = at + 1 === parts.length;
    opened(at);
  };
  menu.onchange = () => (location.hash = parts[menu.selectedIndex].dataset.name ?? "");
  byId("onward").onclick = () => {
    location.hash = parts[menu.selectedIndex + 1].dataset.name ?? "";
    scrollTo(0, 0);
  };
  addEventListener("hashchange", open);
  open();
}

/** @param {number} at @param {boolean} isDone */
export function tick(at, isDone) {
  const option = all("#parts option")[at];
  option.textContent = (isDone ? "✓ " : "") + option.dataset.title;
}
