// Draws a position, with a label for each cell that a screen reader can speak.

import { all, append, byId, filled } from "./page.js";

/** @import {Page} from "./types.js" */
/** @import {Position} from "./position.js" */

/** @param {Page} page @param {Position} position @param {number[]} lit */
export function drawPosition(page, position, lit) {
  const { board } = position, layer = byId("marks"), pieces = page.pools[board.pool];
  const begun = [...new Set(position.strings)].filter((cells) => cells[1] || position.pieceAt(cells[0]) !== undefined);
  const open = begun.filter((cells) => position.laid[cells[0]] === undefined);
  const walls = board.edges.filter(([one, other]) => position.isApart(one, other));
  layer.replaceChildren();
  board.cells.forEach((cell, at) => {
    const place = position.laid[at], number = open.indexOf(position.strings[at]) + 1;
    const piece = pieces[position.pieceAt(at) ?? -1];
    const own = piece?.colour ?? (number ? page.palette[position.strings[at][0] % page.palette.length] : "none");
    const fill = place === undefined ? own : (board.paints[place] ?? own);
    const label = place !== undefined || piece ? cell.mark + (piece?.name ?? "") : number ? cell.mark + number : cell.label;
    const [x, y] = cell.centre;
    append(layer, "path", { d: cell.outline, fill, stroke: fill, "stroke-width": 0.6, opacity: number ? 0.6 : 1 });
    append(layer, "text", { x, y, "font-size": Math.min(10, 22 / (label.length || 1)) }, label);
    if (lit.includes(at)) append(layer, "circle", { cx: x, cy: y, r: 7.5, class: "lit" });

    const beyond = walls.filter((edge) => edge.includes(at)).map(([a, b]) => board.cells[a + b - at].name);
    const state = place !== undefined ? filled(page.words.finished, label) : number ? filled(page.words.string, label) : label;
    const walled = place === undefined && beyond.length ? filled(page.words.walled, beyond.join(", ")) : "";
    byId(`cell-${at}`).setAttribute("aria-label", [cell.name, state, walled].filter(Boolean).join(", "));
  });
  append(layer, "path", { d: walls.map((edge) => edge[2]).join(""), class: "wall" });
  all("#tray button").forEach((button, piece) => button.toggleAttribute("disabled", position.left(piece) <= 0));
}

/** All that stays as it is while one board is played. @param {Page} page @param {Position["board"]} board */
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
  byId("play").classList.toggle("pieceless", !page.pools[board.pool].length);
}
