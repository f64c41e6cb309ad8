// Draws one picture of an argument on the player's own board, as drawing/figures.py would on the proof's.
import { thread } from "./drawing.js";
import { append, byId } from "./page.js";
import { Position } from "./position.js";
import { filled } from "./words.js";

/** @import {Mark, Page, Slide} from "./types.js" */

/** The player's marks stay, but for any that go against what it supposes. @param {Position} position @param {Mark[]} given @param {Slide} slide */
export function underSlide(position, given, { adds, whole }) {
  if (whole) return new Position(position.board, whole);
  if (!adds) return position;
  const keeping = (/** @type {Position} */ so, /** @type {Mark} */ mark) => (["", "taken"].includes(so.objection(mark)) ? so.after(mark) : so);
  return position.marks.slice(given.length).reduce(keeping, new Position(position.board, [...given, ...adds]));
}

/** @param {Element} layer @param {Position["board"]} board @param {number[]} shaded @param {number[]} crossed */
function hatch(layer, { cells }, shaded, crossed) {
  const at = (/** @type {number[]} */ some, /** @type {string} */ strokes) => some.map((it) => strokes.replaceAll("C", `M${cells[it].centre}`)).join("");
  append(layer, "path", { d: shaded.map((it) => cells[it].outline).join(""), class: "veil" });
  append(layer, "path", { d: at(shaded, "Cm-6 0l6-6Cm-5.5 5.5l11-11Cm0 6l6-6"), class: "hatch" });
  append(layer, "path", { d: at(crossed, "Cm-5-5l10 10Cm-5 5l10-10"), class: "cross" });
}

/** @param {Page} page @param {Position} position @param {Slide} slide */
export function drawSlide(page, position, slide) {
  const { board } = position, layer = byId("marks"), { letters = {}, counts = {}, labels = {} } = slide;
  const isWritten = (/** @type {number} */ at) => labels[at] || board.cells[at].mark || position.pieceAt(at) !== undefined;
  hatch(layer, board, slide.shaded ?? [], slide.crossed ?? []);
  for (const [a, b, tone] of slide.moves ?? []) {
    const wall = position.holds(["merge", a, b]) ? undefined : board.edges.find((edge) => edge[0] === a && edge[1] === b)?.[2];
    if (wall && tone === "supposed") append(layer, "path", { d: wall, class: "blank" });
    append(layer, "path", { d: wall ?? thread(board, [a, b], isWritten), class: `move ${tone}${wall ? " built" : ""}` });
  }
  /** @type {[string, Record<number, string | number>, number][]} */
  const discs = [["letter", letters, -6.5], ["count", counts, 6]];
  for (const [kind, texts, aside] of discs) {
    for (const [cell, text] of Object.entries(texts)) {
      const isAside = isWritten(+cell) || (kind === "count" && letters[+cell]), [x, y] = board.cells[+cell].centre.map((it) => it + (isAside ? aside : 0));
      const disc = append(layer, "g", { class: kind, transform: `translate(${x} ${y}) scale(${isAside ? 0.75 : 1})` });
      append(disc, "circle", { r: 6.3 });
      append(disc, "text", { "font-size": 9 }, `${text}`);
    }
  }
  drawWays(page, position, slide);
}

/** All cropped alike. @param {Page} page @param {Position} position @param {Slide} slide */
function drawWays(page, position, { ways = [], free, shaded = [] }) {
  const { board } = position, path = (/** @type {number[]} */ cells) => cells.map((it) => board.cells[it].outline).join("");
  const spots = ways.flatMap(([pieces]) => pieces.flat()).map((it) => board.cells[it].centre);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => [Math.min(...spots.map((it) => it[axis])) - 26, Math.max(...spots.map((it) => it[axis])) + 26]);
  const walls = board.edges.filter(([a, b]) => position.wallsBetween(a, b).length).map((edge) => edge[2]).join("");
  byId("ways").replaceChildren();
  for (const [pieces, crossed, fate, isOut] of ways) {
    const figure = append(byId("ways"), "figure", { class: isOut ? "out" : "" });
    const picture = append(figure, "svg", { viewBox: `${left} ${top} ${right - left} ${bottom - top}`, width: (right - left) / 2, "aria-hidden": "true" });
    append(picture, "path", { d: path([...board.cells.keys()]), class: "bare" });
    append(picture, "path", { d: path([...board.cells.keys()].filter((it) => position.laid[it] !== undefined)), class: "spent" });
    append(picture, "path", { d: walls, class: "wall" });
    pieces.forEach((cells, at) => append(picture, "path", { d: path(cells), class: `way way${at}` }));
    for (const { centre: [x, y], mark } of board.cells.filter((it) => it.mark)) append(picture, "text", { x, y, class: "small clue" }, mark);
    hatch(picture, board, fate.includes("covers") ? shaded : [], crossed);
    if (isOut) append(picture, "path", { d: `M${left} ${bottom}L${right} ${top}`, class: "cross" });
    append(figure, "span", {}, fate);
  }
  if (free) append(byId("ways"), "small", {}, filled(page.words.free, free));
}
