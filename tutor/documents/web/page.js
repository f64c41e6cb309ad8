// The document and its data.

/** @import {Page} from "./types.js" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector @param {ParentNode} within */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
export function append(parent, tag, attributes, text = "") {
  const child = document.createElementNS(tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, String(value));
  child.textContent = text;
  return parent.appendChild(child);
}

/** With a button for each offer. @param {string} text @param {[string, (event: MouseEvent) => void][]} offers */
export function say(text, offers = []) {
  byId("said").textContent = text;
  byId("options").replaceChildren();
  for (const [label, take] of offers) /** @type {HTMLElement} */ (append(byId("options"), "button", {}, label)).onclick = take;
}

/** Scrolls so that the board and what is said of it are in view together, as far as they can be. */
export function reveal() {
  for (const id of ["table", "answer"]) byId(id).scrollIntoView({ block: "nearest" });
  if (byId("table").getBoundingClientRect().top < 0) byId("table").scrollIntoView({ block: "start" });
}

/** @param {KeyboardEvent} event */
export const isBrowsersKey = (event) =>
  event.altKey || event.metaKey || event.ctrlKey || /** @type {Element} */ (event.target).matches("select, input, textarea");

/** @param {Uint8Array<ArrayBuffer> | string} content @param {CompressionStream | DecompressionStream} stream */
export const through = (content, stream) => new Response(new Blob([content]).stream().pipeThrough(stream));

/** @returns {Promise<any>} */
export async function pageData() {
  const packed = Uint8Array.from(atob(byId("data").textContent ?? ""), (letter) => letter.charCodeAt(0));
  const page = await through(packed, new DecompressionStream("deflate")).json();
  byId("shapes").insertAdjacentHTML("beforeend", page.shapes);
  return page;
}

/**
 * Shows the part that the address names, now and whenever that changes.
 * @param {number} first  for an address that names none @param {(at: number) => void} opened
 */
export function followParts(first, opened) {
  const parts = all(".part"), menu = /** @type {HTMLSelectElement} */ (byId("parts"));
  const open = () => {
    const named = parts.findIndex((part) => `#${part.dataset.name}` === location.hash), at = named < 0 ? first : named;
    parts.forEach((part, number) => part.classList.toggle("here", number === at));
    menu.selectedIndex = at;
    byId("onward").hidden = at + 1 === parts.length;
    opened(at);
    scrollTo(0, 0);
  };
  menu.onchange = () => (location.hash = parts[menu.selectedIndex].dataset.name ?? "");
  byId("onward").onclick = () => (location.hash = parts[menu.selectedIndex + 1].dataset.name ?? "");
  addEventListener("hashchange", open);
  open();
}

/** @param {number} at @param {boolean} isDone */
export function tick(at, isDone) {
  const option = all("#parts option")[at];
  option.textContent = (isDone ? "✓ " : "") + option.dataset.title;
}
