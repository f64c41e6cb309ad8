// Says which part of a panned board is in view: its rows and columns by name, and its place on a small map.
import { append, byId } from "./page.js";

/** @import {BoardData} from "./types.js" */

const RULER = 15; // pixels

export const toScreen = () => /** @type {SVGGraphicsElement} */ (/** @type {unknown} */ (byId("board"))).getScreenCTM() ?? new DOMMatrix();

/** Pixels for each unit of the board. */
export const boardScale = () => toScreen().a;

/** Its left, top, width and height, in the board's units. */
export function partInView() {
  const { left, top } = byId("pane").getBoundingClientRect(), { clientWidth, clientHeight } = byId("pane"), { a, e, f } = toScreen();
  return [left - e, top - f, clientWidth, clientHeight].map((pixels) => pixels / a);
}

/** Names stand in for the board's own once those are panned away. @param {BoardData} board */
export function drawBearings(board) {
  const pane = byId("pane"), [left, top, width, height] = partInView(), scale = boardScale();
  for (const id of ["rulers", "map"]) byId(id).replaceChildren();
  byId("map").classList.toggle("needless", pane.scrollWidth <= pane.clientWidth + 1 && pane.scrollHeight <= pane.clientHeight + 1);
  if (!byId("play").classList.contains("large")) return;
  byId("map").setAttribute("viewBox", board.box);
  append(byId("map"), "path", { d: board.rim, class: "bare" });
  append(byId("map"), "rect", { x: left, y: top, width, height });
  const seen = board.cells.filter(({ centre: [x, y] }) => x > left && x < left + width && y > top && y < top + height).reverse();
  // Each goes by its first cell in view, as the columns of hexagons slant.
  const columns = new Map(seen.map(({ id, centre }) => [id.replace(/\d/g, ""), (centre[0] - left) * scale]));
  const rows = new Map(seen.map(({ id, centre }) => [id.replace(/\D/g, ""), (centre[1] - top) * scale]));
  const rulers = byId("rulers"), isDown = pane.scrollTop > RULER, isAcross = pane.scrollLeft > RULER;
  if (isDown) append(rulers, "rect", { width: pane.clientWidth, height: RULER });
  if (isAcross) append(rulers, "rect", { width: RULER + 2, height: pane.clientHeight });
  for (const [name, x] of isDown ? columns : []) if (x > RULER || !isAcross) append(rulers, "text", { x, y: RULER / 2 }, name);
  for (const [name, y] of isAcross ? rows : []) if (y > RULER || !isDown) append(rulers, "text", { x: RULER / 2 + 1, y }, name);
}
