// What a list of marks says, and which marks may follow. It keeps the books, and deduces nothing.
// Tests replay the same moves through this and through Python's game.
import { indexOf } from "./areas.js";
import { tilingsOf } from "./search.js";

/** @import {BoardData, Fact, Mark} from "./types.js" */

/** @type {WeakMap<BoardData, Map<string, number>>} */
const tables = new WeakMap();

/** @param {BoardData} board @param {number[]} cells */
export function placementOn(board, cells) {
  if (!tables.has(board)) tables.set(board, new Map(board.placements.map((row, at) => [row.slice(1).join(), at])));
  return tables.get(board)?.get([...cells].sort((a, b) => a - b).join());
}

/** @param {BoardData} board @param {Mark} mark */
export const cellsOf = (board, [kind, one, other]) =>
  kind === "place" ? board.placements[one].slice(1) : kind === "is" ? [one] : [one, other];

/** @param {BoardData} board @param {number} one @param {number} other */
export const touch = (board, one, other) => indexOf(board).beside[one].includes(other);

/** @param {BoardData} board @param {Mark} mark @returns {Fact} */
export function factOf(board, mark) {
  const [kind, one, other] = mark, cells = cellsOf(board, mark).map((cell) => board.cells[cell].id);
  if (kind === "place") return [kind, board.names[board.placements[one][0]], cells];
  return kind === "is" ? [kind, cells[0], [board.names[other]]] : [kind, ...cells];
}

/** @param {BoardData} board @param {string | string[]} id */
export const cellNamed = (board, id) => board.cells.findIndex((cell) => cell.id === id);

/** @param {BoardData} board @param {Fact} fact @returns {Mark} */
export function markOf(board, [kind, one, other]) {
  const number = (/** @type {string | string[]} */ id) => cellNamed(board, id);
  if (kind === "place") return [kind, placementOn(board, [...other].map(number)) ?? -1];
  return [`${kind}`, number(one), kind === "is" ? board.names.indexOf(other[0]) : number(other)];
}

/** @param {BoardData} board @param {number[]} tiling @param {Mark[]} marks */
export function agrees(board, tiling, marks) {
  /** @type {number[]} */
  const over = [];
  for (const place of tiling) for (const cell of board.placements[place].slice(1)) over[cell] = place;
  return marks.every(([kind, one, other]) => {
    if (kind === "place") return tiling.includes(one);
    if (kind === "is") return board.placements[over[one]][0] === other;
    return (over[one] === over[other]) === (kind === "merge");
  });
}

/** For each cell, those that the links gather with it. @param {number} count @param {number[][]} links */
export function gathered(count, links) {
  const sets = Array.from({ length: count }, (_, cell) => [cell]);
  for (const link of links) {
    const joined = [...new Set(link.flatMap((cell) => sets[cell]))].sort((a, b) => a - b);
    for (const cell of joined) sets[cell] = joined;
  }
  return sets;
}

export class Position {
  /** @param {BoardData} board @param {Mark[]} marks */
  constructor(board, marks) {
    this.board = board;
    this.marks = marks;
    const joins = marks.filter(([kind]) => kind === "merge" || kind === "place");
    this.strings = gathered(board.cells.length, joins.map((mark) => cellsOf(board, mark)));
    this.named = marks.filter(([kind]) => kind === "is");
    /** The finished placement over each cell. */
    this.laid = this.strings.map((string) => {
      const place = placementOn(board, string);
      const isWhole = string.length === board.largest || marks.some(([kind, one]) => kind === "place" && one === place);
      return isWhole ? place : undefined;
    });
    /** How many of each piece lie on the board. */
    this.used = board.stock.map(() => 0);
    for (const place of new Set(this.laid)) if (place !== undefined) this.used[board.placements[place][0]]++;
    const rims = board.edges.filter(([a, b]) => this.laid[a] !== this.laid[b]);
    const walls = [...marks.filter(([kind]) => kind === "split").map(([, a, b]) => [a, b]), ...rims];
    this.parted = new Set(walls.map(([a, b]) => this.pair(+a, +b)));
  }

  /** @param {Mark[]} marks */
  after(...marks) {
    return new Position(this.board, [...this.marks, ...marks]);
  }

  /** A number for the two cells' strings. @param {number} one @param {number} other */
  pair(one, other) {
    const a = this.strings[one][0], b = this.strings[other][0];
    return Math.min(a, b) * this.strings.length + Math.max(a, b);
  }

  /** @param {number} one @param {number} other */
  wallsBetween(one, other) {
    return this.marks.filter(([kind, a, b]) => kind === "split" && this.pair(a, b) === this.pair(one, other));
  }

  /** @param {number} one @param {number} other */
  isApart(one, other) {
    if (this.strings[one] === this.strings[other]) return false;
    return this.strings[one].length + this.strings[other].length > this.board.largest || this.parted.has(this.pair(one, other));
  }

  /** The piece that lies on the cell, or that its string is said to be. @param {number} cell */
  pieceAt(cell) {
    const place = this.laid[cell];
    if (place !== undefined) return this.board.placements[place][0];
    return this.named.find(([, one]) => this.strings[cell] === this.strings[one])?.[2];
  }

  /** @param {number} piece */
  left(piece) {
    return this.board.stock[piece][1] - this.used[piece];
  }

  /** @param {Mark} mark */
  holds([kind, one, other]) {
    if (kind === "merge") return this.strings[one] === this.strings[other];
    if (kind === "split") return this.isApart(one, other);
    return kind === "place" ? this.laid.includes(one) : this.pieceAt(one) === other;
  }

  /** The name of the words that say why the mark cannot be made. @param {Mark} mark */
  objection([kind, one, other]) {
    const { board } = this;
    if (kind === "split") return this.strings[one] === this.strings[other] ? "joined" : "";
    if (kind === "place") return !this.fits(one) ? "crosses" : this.isTaken(one) ? "taken" : "";
    if (kind === "is") return this.over(one).some((at) => board.placements[at][0] === other) ? "" : "no such";
    if (this.isApart(one, other)) return "apart";
    const spans = (/** @type {number[]} */ row) => row.includes(one, 1) && row.includes(other, 1);
    return touch(board, one, other) || board.placements.some(spans) ? "" : "too far";
  }

  /** Those of the marks that are not known yet, or the name of the words that refuse them. @param {Mark[]} marks */
  news(marks) {
    /** @type {Mark[]} */
    const found = [];
    for (const mark of marks) {
      const position = found.length ? this.after(...found) : this;
      if (position.objection(mark)) return position.objection(mark);
      // Naming a piece that may repeat says nothing, where no other fits.
      const [kind, cell, piece] = mark, { stock, placements } = this.board;
      const isIdle = kind === "is" && stock[piece][1] > 1 && position.over(cell).every((at) => placements[at][0] === piece);
      if (!position.holds(mark) && !isIdle) found.push(mark);
    }
    return found.length ? found : "known";
  }

  /** Does the placement keep to the strings, the walls and the names? @param {number} place */
  fits(place) {
    const [piece, ...cells] = this.board.placements[place];
    const keeps = (/** @type {number} */ cell) =>
      this.strings[cell].every((near) => cells.includes(near)) && !cells.some((near) => this.isApart(cell, near));
    return cells.every(keeps) && this.named.every(([, cell, said]) => said === piece || !cells.includes(cell));
  }

  /** Is its piece used up, needed elsewhere, or in the way? @param {number} place */
  isTaken(place) {
    const { board } = this, [piece, ...cells] = board.placements[place];
    const isNeeded = this.named.some(([, cell, said]) => said === piece && !cells.includes(cell));
    if (this.left(piece) < (this.laid.includes(place) ? 0 : 1) || (isNeeded && board.stock[piece][1] === 1)) return true;
    const clashes = (/** @type {number} */ near) =>
      !cells.includes(near) && (this.pieceAt(near) === piece || this.strings[near].some((it) => board.cells[it].mark === board.names[piece]));
    return Boolean(board.clashing) && cells.some((cell) => indexOf(board).beside[cell].some(clashes));
  }

  /** The placements that fit over a cell. @param {number} cell */
  over(cell) {
    return indexOf(this.board).over[cell].filter((at) => this.fits(at));
  }

  /** The placements of the tiling that its strings, or its walls alone, mark out, if no other agrees with them. */
  get tiling() {
    const { board } = this;
    if (this.marks.every((mark) => board.given.includes(mark)) && this.laid.includes(undefined)) return undefined;
    const open = board.edges.filter(([one, other]) => !this.isApart(one, other)).map(([one, other]) => [one, other]);
    for (const parts of [this.strings, gathered(board.cells.length, open)]) {
      const places = [...new Set(parts)].map((part) => placementOn(board, part) ?? -1);
      if (places.includes(-1) || !agrees(board, places, this.marks)) continue;
      const whole = this.after(...places.map((place) => /** @type {Mark} */ (["place", place])));
      const isUsed = board.stock.every(([least, most], piece) => least <= most - whole.left(piece));
      if (!isUsed || places.some((place) => whole.isTaken(place))) continue;
      // With pieces of several sizes, a string that has a piece's shape may yet grow, and such an area may yet split.
      return board.unit || [...tilingsOf(this, 2)].filter(Boolean).length === 1 ? places : undefined;
    }
    return undefined;
  }
}
