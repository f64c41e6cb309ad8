// What a list of marks says. It keeps the books, and deduces nothing.

/** @import {BoardData, Mark} from "./types.js" */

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
function gathered(count, links) {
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
    /** The finished placement over each cell. */
    this.laid = this.strings.map((string) => {
      const place = placementOn(board, string);
      const isWhole = string.length === board.largest || marks.some(([kind, one]) => kind === "place" && one === place);
      return isWhole ? place : undefined;
    });
  }

  /** @param {number} one @param {number} other */
  wallsBetween(one, other) {
    const sides = [this.strings[one], this.strings[other]];
    return this.marks.filter(
      ([kind, a, b]) => kind === "split" && sides.includes(this.strings[a]) && sides.includes(this.strings[b]),
    );
  }

  /** @param {number} one @param {number} other */
  isApart(one, other) {
    if (this.strings[one] === this.strings[other]) return false;
    const isTooLong = this.strings[one].length + this.strings[other].length > this.board.largest;
    return isTooLong || (this.laid[one] ?? this.laid[other]) !== undefined || this.wallsBetween(one, other).length > 0;
  }

  /** The piece that lies on the cell, or that its string is said to be. @param {number} cell */
  pieceAt(cell) {
    const place = this.laid[cell];
    if (place !== undefined) return this.board.placements[place][0];
    return this.marks.find(([kind, one]) => kind === "is" && this.strings[cell].includes(one))?.[2];
  }

  /** @param {number} piece */
  left(piece) {
    const used = [...new Set(this.laid)].filter((at) => at !== undefined && this.board.placements[at][0] === piece);
    return this.board.stock[piece][1] - used.length;
  }

  /** @param {Mark} mark */
  holds([kind, one, other]) {
    if (kind === "merge") return this.strings[one] === this.strings[other];
    if (kind === "split") return this.isApart(one, other);
    if (kind === "place") return this.laid.includes(one);
    return this.marks.some((mark) => mark[0] === "is" && this.strings[one].includes(mark[1]) && mark[2] === other);
  }

  /** The name of the words that say why the mark cannot be made. @param {Mark} mark */
  objection(mark) {
    const [kind, one, other] = mark;
    if (kind === "merge" && this.isApart(one, other)) return "apart";
    if (kind === "split" && this.strings[one] === this.strings[other]) return "joined";
    if (kind !== "place" || this.holds(mark)) return "";
    return this.crosses(one) ? "crosses" : this.left(this.board.placements[one][0]) > 0 ? "" : "taken";
  }

  /** Would the placement cross a wall, or cut a string in two? @param {number} place */
  crosses(place) {
    const cells = this.board.placements[place].slice(1);
    const cuts = (/** @type {number} */ cell) =>
      cells.some((near) => this.isApart(cell, near)) || this.strings[cell].some((near) => !cells.includes(near));
    return cells.some(cuts);
  }

  /** The placements of the tiling that its strings, or its walls alone, mark out, if no other agrees with them. */
  get tiling() {
    const { board } = this;
    if (this.marks.every((mark) => board.given.includes(mark)) && this.laid.includes(undefined)) return undefined;
    const open = board.edges.filter(([one, other]) => !this.isApart(one, other)).map(([one, other]) => [one, other]);
    for (const parts of [this.strings, gathered(board.cells.length, open)]) {
      const places = [...new Set(parts)].map((part) => placementOn(board, part) ?? -1);
      if (places.includes(-1) || !agrees(board, places, this.marks)) continue;
      const used = board.stock.map((_, piece) => places.filter((at) => board.placements[at][0] === piece).length);
      if (board.stock.every(([least, most], piece) => least <= used[piece] && used[piece] <= most)) {
        return this.hasTwoTilings ? undefined : places;
      }
    }
    return undefined;
  }

  /** With pieces of several sizes, a string that has a piece's shape may yet grow, and such an area may yet split. */
  get hasTwoTilings() {
    const { board } = this, named = this.marks.filter(([kind]) => kind === "is");
    if (board.placements.every((row) => row.length === board.largest + 1)) return false;
    const fitting = board.placements.filter(([piece, ...cells], at) =>
      !this.crosses(at) && named.every(([, cell, said]) => said === piece || !cells.includes(cell)));
    const used = board.stock.map(() => 0), covered = board.cells.map(() => false);
    /** @returns {number} */
    const tilings = () => {
      const first = covered.indexOf(false);
      if (first < 0) return Number(board.stock.every(([least], piece) => least <= used[piece]));
      let found = 0;
      for (const [piece, ...cells] of fitting.filter((row) => row[1] === first)) {
        if (found > 1 || used[piece] === board.stock[piece][1] || cells.some((cell) => covered[cell])) continue;
        used[piece]++;
        for (const cell of cells) covered[cell] = true;
        found += tilings();
        for (const cell of cells) covered[cell] = false;
        used[piece]--;
      }
      return found;
    };
    return tilings() > 1;
  }
}
