// The routine moves that can be seen at one cell, the plainest first.
import { cutOffBy, exitsOf, fewWays, sidesOf } from "./areas.js";
import { countRound, lettersOn } from "./clues.js";
import { filled } from "./words.js";

/** @import {Mark} from "./types.js" */
/** @import {Position} from "./position.js" */
/** @typedef {(position: Position, cell: number, words: Record<string, string>) => {text: string, marks: Mark[]} | undefined} Routine */

const FEW = 12; // ways

/** @param {string} kind @param {number[][]} pairs @returns {Mark[]} */
const marked = (kind, pairs) => pairs.map(([one, other]) => [kind, one, other]);

/** @type {Routine} */
function byNumber(position, cell, words) {
  const { wanted, least, most, open } = countRound(position, cell), { mark, id } = position.board.cells[cell];
  if (!open.length || (least !== wanted && most !== wanted)) return undefined;
  return { text: filled(words["by number"], mark, id), marks: marked(least === wanted ? "merge" : "split", open.map((near) => [cell, near])) };
}

/** @type {Routine} */
function byLetters(position, cell, words) {
  const { cells } = position.board, letter = (/** @type {number} */ at) => cells[lettersOn(position, at)[0]]?.mark;
  const pair = letter(cell) ? exitsOf(position, cell).find(([, near]) => letter(near)) : undefined;
  const kind = pair && letter(pair[1]) === letter(cell) ? "merge" : "split";
  return pair && { text: filled(words[`letters ${kind}`], cells[pair[0]].id), marks: marked(kind, [pair]) };
}

/** @type {Routine} */
function byOnlyExit(position, cell, words) {
  const { board, strings } = position, exits = strings[cell].length < board.unit ? exitsOf(position, cell) : [];
  return exits.length === 1 ? { text: filled(words["by exit"], board.cells[exits[0][0]].id), marks: marked("merge", exits) } : undefined;
}

/** @type {Routine} */
function byPocket(position, cell, words) {
  const { board } = position, pocket = sidesOf(position, cell).find((side) => side.length < board.unit);
  return pocket && { text: filled(words["by pocket"], board.cells[cell].id), marks: marked("merge", pocket.map((it) => [cell, it])) };
}

/** @type {Routine} */
function byFewWays(position, cell, words) {
  const { board, strings } = position, few = position.laid[cell] === undefined ? fewWays(position, cell, FEW) : [];
  const ways = few?.filter((place) => !cutOffBy(position, place)) ?? [], { id } = board.cells[cell];
  if (ways.length === 1) return { text: filled(words["by way"], id), marks: [["place", ways[0]]] };
  const [first = [], ...rest] = ways.map((place) => board.placements[place].slice(1));
  const shared = first.filter((it) => strings[it] !== strings[cell] && rest.every((cells) => cells.includes(it)));
  if (shared.length) return { text: filled(words["by sharing"], id), marks: marked("merge", shared.map((it) => [cell, it])) };
  const [piece, other] = new Set(ways.map((place) => board.placements[place][0]));
  const isNews = ways.length && other === undefined && position.pieceAt(cell) === undefined && (board.clashing ? !lettersOn(position, cell).length : board.stock[piece][1] === 1);
  return isNews ? { text: filled(words["by shape"], board.names[piece], id), marks: [["is", cell, piece]] } : undefined;
}

export const ROUTINE = [byNumber, byLetters, byOnlyExit, byPocket, byFewWays];
