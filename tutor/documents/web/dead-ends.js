// The dead ends that can be seen at one cell, the plainest first. Each gives its picture, or nothing.
import { areasAt, cutOffBy, exitsOf, fewWays, indexOf, sidesOf } from "./areas.js";
import { countRound, lettersOn, wrongCount } from "./clues.js";
import { filled } from "./words.js";

/** @import {Slide} from "./types.js" */
/** @import {Position} from "./position.js" */
/** @typedef {(position: Position, cell: number, words: Record<string, string>) => Slide | undefined} DeadEnd */

const MOST_LISTED = 12; // ways

/** @type {DeadEnd} */
function brokenNumber(position, cell, words) {
  const { wanted, least, most } = countRound(position, cell);
  return least > wanted || most < wanted ? wrongCount(position.board, cell, least > wanted ? least : most, words) : undefined;
}

/** @type {DeadEnd} */
function brokenLetter(position, cell, words) {
  const { board, strings } = position, [own, ...others] = lettersOn(position, cell), mark = board.cells[own]?.mark;
  const other = others.find((it) => board.cells[it].mark !== mark);
  if (other !== undefined) return { text: filled(words["two letters"], mark, board.cells[other].mark), ringed: [own, other] };
  const walled = strings[cell].flatMap((it) => indexOf(board).beside[it]).filter((near) => position.isApart(cell, near));
  const twin = walled.flatMap((near) => lettersOn(position, near)).find((it) => board.cells[it].mark === mark);
  return twin === undefined ? undefined : { text: filled(words["twins apart"], mark), ringed: [own, twin] };
}

/** @type {DeadEnd} */
function pieceTaken(position, cell, words) {
  const { board, laid, strings } = position, place = laid[cell];
  if (place === undefined || !position.isTaken(place)) return undefined;
  return { text: filled(words[board.clashing ? "twins apart" : "too often"], board.names[board.placements[place][0]]), shaded: strings[cell] };
}

/** @type {DeadEnd} */
function closedArea(position, cell, words) {
  const { unit, cells } = position.board, isOdd = (/** @type {number[]} */ area) => area.length % unit > 0;
  if (!areasAt(position, [cell]).some(isOdd)) return undefined;
  // Such an area never comes alone, and the smallest is the easiest to count.
  const [area] = areasAt(position, [...cells.keys()]).filter(isOdd).sort((a, b) => a.length - b.length);
  return { text: filled(words["shut in"], area.length, unit), shaded: area };
}

/** @type {DeadEnd} */
function noRoom(position, cell, words) {
  const { board, strings } = position, sizes = new Map([[strings[cell], strings[cell].length]]);
  for (const waiting = [strings[cell]]; waiting.length; ) {
    const [string] = waiting.splice(0, 1);
    for (const [, near] of exitsOf(position, string[0])) {
      const size = (sizes.get(string) ?? 0) + strings[near].length;
      if (size >= (sizes.get(strings[near]) ?? board.unit + 1) || position.isApart(cell, near)) continue;
      sizes.set(strings[near], size);
      waiting.push(strings[near]);
    }
  }
  const room = [...sizes.keys()].flat();
  return room.length < board.unit ? { text: filled(words["no reach"], "A"), letters: { [cell]: "A" }, shaded: room } : undefined;
}

/** @type {DeadEnd} */
function overfilled(position, cell, words) {
  const { board: { unit }, strings } = position, odd = sidesOf(position, cell).filter((side) => side.length % unit);
  if (!unit || odd.reduce((sum, side) => sum + (side.length % unit), strings[cell].length) <= unit) return undefined;
  const counts = Object.fromEntries(odd.map((side) => [side[0], side.length]));
  return { text: filled(words.overfilled, "A", unit), letters: { [cell]: "A" }, shaded: odd.flat(), counts };
}

/** @type {DeadEnd} */
function noWay(position, cell, words) {
  const { board } = position, ways = position.laid[cell] === undefined ? fewWays(position, cell, MOST_LISTED) : undefined;
  if (!ways?.every((place) => cutOffBy(position, place))) return undefined;
  return {
    text: filled(words[ways.length ? "all cut off" : "nothing fits"], "A"),
    letters: { [cell]: "A" },
    ways: ways.map((place) => {
      const [piece, ...cells] = board.placements[place], area = cutOffBy(position, place);
      return [[cells], area.length < board.unit ? area : [], filled(words["cuts off"], board.names[piece], area.length), true];
    }),
  };
}

export const DEAD_ENDS = [brokenNumber, brokenLetter, pieceTaken, closedArea, noRoom, overfilled, noWay];
