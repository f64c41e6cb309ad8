// Names the clue that some marks, or a piece, would break.
import { areasAt, indexOf } from "./areas.js";
import { filled } from "./words.js";

/** @import {BoardData, Slide} from "./types.js" */
/** @import {Position} from "./position.js" */

const SIDES = 4;

/** The walls that a number wants, the least and the most that it can still have, and its open sides. @param {Position} position @param {number} cell */
export function countRound(position, cell) {
  const { board, strings } = position, wanted = board.hasNumbers ? parseInt(board.cells[cell].mark) : NaN;
  const unwalled = indexOf(board).beside[cell].filter((near) => !position.isApart(cell, near));
  const open = unwalled.filter((near) => strings[near] !== strings[cell]), least = SIDES - unwalled.length;
  return { wanted, least, most: least + open.length, open };
}

/** @param {BoardData} board @param {number} cell @param {number} walls @param {Record<string, string>} words @returns {Slide} */
export function wrongCount(board, cell, walls, words) {
  const { mark, id } = board.cells[cell], counted = filled(words[walls === 1 ? "one wall" : "walls"], walls);
  return { text: filled(words["walls of"], mark, id, counted), ringed: [cell] };
}

/** The cells of its string that bear a piece's letter. @param {Position} position @param {number} cell */
export const lettersOn = ({ board, strings }, cell) => strings[cell].filter((it) => board.clashing && board.names.includes(board.cells[it].mark));

/** The name of the piece that has the cells' shape. @param {BoardData} board @param {number[]} cells */
function shapeOf(board, cells) {
  const form = (/** @type {number[]} */ some) => `${some.map((it) => board.cells[it].at.map((length, axis) => length - board.cells[some[0]].at[axis]))}`;
  const own = form([...cells].sort((a, b) => a - b));
  return board.names[board.placements.find((row) => form(row.slice(1)) === own)?.[0] ?? -1];
}

/** What is wrong with one piece on just those cells. @param {BoardData} board @param {number[]} cells @param {Record<string, string>} words @returns {Slide | undefined} */
export function clueBrokenBy(board, cells, words) {
  const { beside } = indexOf(board), band = cells.map((it) => board.cells[it].outline).join("");
  const shape = board.clashing && shapeOf(board, cells);
  for (const cell of cells) {
    const { mark, id } = board.cells[cell], walls = SIDES - beside[cell].filter((near) => cells.includes(near)).length;
    if (board.hasNumbers && /\d/.test(mark) && +mark !== walls) return { ...wrongCount(board, cell, walls, words), band };
    if (board.clashing && board.names.includes(mark) && mark !== shape) return { text: filled(words["letter says"], id, mark), ringed: [cell], band };
  }
  const twin = cells.flatMap((cell) => beside[cell]).find((near) => !cells.includes(near) && board.cells[near].mark === shape);
  return twin === undefined ? undefined : { text: filled(words["twin clue"], `${shape}`, board.cells[twin].id), ringed: [twin], band };
}

/** If joins or walls have cut the whole board into parts no larger than a piece. @param {Position} position @param {Record<string, string>} words */
export function faultOfFullBoard(position, words) {
  const { board } = position, parts = board.unit ? areasAt(position, [...board.cells.keys()]) : [];
  if (!parts.length || parts.some((part) => part.length > board.unit)) return undefined;
  const small = parts.find((part) => part.length < board.unit);
  if (small) return { text: filled(words["shut in"], small.length, board.unit), shaded: small };
  return parts.map((part) => clueBrokenBy(board, part, words)).find(Boolean);
}
