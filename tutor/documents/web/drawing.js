// Draws a position, with a label for each cell that a screen reader can speak.
import { all, append, byId } from "./page.js";
import { gathered, placementOn } from "./position.js";
import { filled } from "./words.js";

/** @import {BoardData, Page, Slide} from "./types.js" */
/** @import {Position} from "./position.js" */

/** From centre to centre, short of whatever is written there. @param {BoardData} board @param {number[]} ends @param {(cell: number) => unknown} isWritten */
export function thread(board, ends, isWritten) {
  const [[x, y], [toX, toY]] = ends.map((cell) => board.cells[cell].centre), gap = 6 / Math.hypot(toX - x, toY - y);
  const shares = [isWritten(ends[0]) ? gap : 0, isWritten(ends[1]) ? 1 - gap : 1];
  return `M${shares.map((share) => `${x + (toX - x) * share} ${y + (toY - y) * share}`).join("L")}`;
}

/** A string counts as a piece, too, once it has a piece's shape and nothing else fits over it. @param {Position} position */
function piecesShown(position) {
  if (position.board.unit) return position.laid;
  return position.laid.map((place, cell) => {
    const shaped = placementOn(position.board, position.strings[cell]);
    return place ?? (shaped !== undefined && position.marks.length && position.over(cell).join() === `${shaped}` ? shaped : undefined);
  });
}

/** Strings that touch differ in colour. @param {Page} page @param {Position} position */
function stringColours({ palette }, { board, strings }) {
  /** @type {Map<number[], string>} */
  const found = new Map();
  for (const string of new Set(strings.filter((cells) => cells.length > 1))) {
    const beside = board.edges.flatMap(([a, b]) => (strings[a] === string ? [b] : strings[b] === string ? [a] : [])).map((it) => found.get(strings[it]));
    const turn = string[0] % palette.length;
    found.set(string, [...palette.slice(turn), ...palette.slice(0, turn)].find((it) => !beside.includes(it)) ?? palette[turn]);
  }
  return found;
}

/** @param {Page} page @param {Position} position @param {number[]} lit @param {Slide} slide */
export function drawPosition(page, position, lit, slide) {
  const { board, strings } = position, { words } = page, layer = byId("marks"), pieces = page.pools[board.pool];
  const laid = piecesShown(position), colours = stringColours(page, position);
  const isLate = (/** @type {number} */ a, /** @type {number} */ b) => slide.open?.some((edge) => edge.includes(a) && edge.includes(b));
  const walls = board.edges.filter(([one, other]) => position.isApart(one, other) && !isLate(one, other));
  const pieceAt = (/** @type {number} */ at) => pieces[laid[at] === undefined ? (position.pieceAt(at) ?? -1) : board.placements[laid[at]][0]];
  const labels = board.cells.map((cell, at) => slide.labels?.[at] ?? (cell.mark || (pieceAt(at)?.name ?? "")));
  const isWritten = (/** @type {number} */ at) => labels[at] || board.cells[at].printed;
  layer.replaceChildren();
  board.cells.forEach((cell, at) => {
    const place = laid[at], [x, y] = cell.centre, label = labels[at];
    const fill = (place === undefined ? colours.get(strings[at]) : (board.paints[place] ?? pieceAt(at)?.colour)) ?? "none";
    const isThreaded = fill !== "none" && place === undefined, written = label || (fill === "none" ? "" : cell.printed);
    append(layer, "path", { d: cell.outline, fill, stroke: isThreaded ? "#0002" : fill, "stroke-width": 0.6 });
    // A string would hide what is printed on the board, so that is written again.
    append(layer, "text", { x, y, "font-size": Math.min(10, 22 / (written.length || 1)), class: cell.mark ? "clue" : "" }, written);
    if (lit.includes(at)) append(layer, "circle", { cx: x, cy: y, r: 7.5, class: "lit" });

    const names = (/** @type {number[]} */ cells) => cells.map((it) => board.cells[it].id).join(", ");
    const mates = strings[at].filter((it) => it !== at), beyond = walls.filter(([a, b]) => a === at || b === at).map(([a, b]) => a + b - at);
    const state = place !== undefined ? [filled(words.finished, label)] : [label, mates.length && filled(words.string, names(mates)), beyond.length && filled(words.walled, names(beyond))];
    const marked = [lit.includes(at) && words.marked, slide.letters?.[at], slide.shaded?.includes(at) && words.dark];
    byId(`cell-${at}`).setAttribute("aria-label", [cell.name, ...state, ...marked].filter(Boolean).join(", "));
  });
  const inside = board.edges.filter(([a, b]) => strings[a] === strings[b] && laid[a] === undefined);
  append(layer, "path", { d: inside.map(([a, b]) => thread(board, [a, b], isWritten)).join(""), class: "thread" });
  const parts = gathered(board.cells.length, inside.map(([a, b]) => [a, b]));
  for (const [kind, a, b] of position.marks.filter(([, one]) => laid[one] === undefined)) {
    const isHiddenWall = kind === "split" && !board.edges.some(([c, d]) => position.pair(c, d) === position.pair(a, b));
    const isLeap = isHiddenWall || (kind === "merge" && parts[a] !== parts[b]);
    if (isLeap) append(layer, "path", { d: thread(board, [a, b], isWritten), class: `leap ${kind}` });
  }
  append(layer, "path", { d: slide.band ?? "", class: "band" });
  append(layer, "path", { d: board.rim + walls.map((edge) => edge[2]).join(""), class: "wall" });
  all("#tray button").forEach((button, piece) => {
    const used = new Set(laid.filter((place) => place !== undefined && board.placements[place][0] === piece)).size;
    button.toggleAttribute("disabled", used >= board.stock[piece][1]);
    button.classList.toggle("needed", board.stock[piece][1] === 1 && position.named.some((mark) => mark[2] === piece));
  });
}

/** All that stays as it is while one board is played. @param {Page} page @param {BoardData} board */
export function drawBoard(page, board) {
  byId("board").setAttribute("viewBox", board.box);
  byId("ground").innerHTML = board.ground;
  byId("targets").replaceChildren();
  board.cells.forEach((cell, at) => append(byId("targets"), "path", { d: cell.outline, id: `cell-${at}`, role: "img" }));
  for (const [one, other, line] of board.edges) append(byId("targets"), "path", { d: line, "data-edge": `${one} ${other}` });
  byId("tray").replaceChildren();
  for (const piece of page.pools[board.pool]) {
    const button = append(byId("tray"), "button", { "aria-label": filled(page.words.piece, piece.name) });
    button.innerHTML = piece.picture;
    append(button, "span", {}, piece.name);
  }
  byId("board").classList.toggle("clued", board.cells.some((cell) => cell.mark));
  byId("play").classList.toggle("pieceless", !page.pools[board.pool].length);
}
