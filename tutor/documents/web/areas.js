// What lies round a string: its ways out, the closed areas, and the pieces that fit over it.

/** @import {BoardData} from "./types.js" */
/** @import {Position} from "./position.js" */

/** @type {WeakMap<BoardData, {beside: number[][], over: number[][]}>} */
const indexes = new WeakMap();

/** For each cell, its neighbours and the placements over it. @param {BoardData} board */
export function indexOf(board) {
  let index = indexes.get(board);
  if (!index) {
    index = { beside: board.cells.map(() => []), over: board.cells.map(() => []) };
    for (const [a, b] of board.edges) {
      index.beside[a].push(b);
      index.beside[b].push(a);
    }
    for (const [place, row] of board.placements.entries()) for (const cell of row.slice(1)) index.over[cell].push(place);
    indexes.set(board, index);
  }
  return index;
}

/** For each string that the cell's could join next, a pair of cells where the two touch. @param {Position} position @param {number} cell */
export function exitsOf(position, cell) {
  const { strings } = position, { beside } = indexOf(position.board);
  const pairs = strings[cell].flatMap((own) => beside[own].map((near) => [own, near]));
  const open = pairs.filter(([own, near]) => strings[near] !== strings[own] && !position.isApart(own, near));
  return [...new Map(open.map((pair) => [strings[pair[1]], pair])).values()];
}

/** The closed areas that hold those cells. @param {Position} position @param {number[]} cells @param {number[]} blocked */
export function areasAt(position, cells, blocked = []) {
  const { beside } = indexOf(position.board), seen = new Set(blocked), found = [];
  for (const first of cells) {
    const area = seen.has(first) ? [] : [first];
    seen.add(first);
    for (const cell of area) {
      for (const near of [...beside[cell], ...position.strings[cell]]) {
        if (seen.has(near) || position.isApart(cell, near)) continue;
        seen.add(near);
        area.push(near);
      }
    }
    if (area.length) found.push(area);
  }
  return found;
}

/** The parts into which the cell's string divides its area. @param {Position} position @param {number} cell */
export const sidesOf = (position, cell) => areasAt(position, exitsOf(position, cell).map(([, near]) => near), position.strings[cell]);

/** The smallest area that the placement would cut off and no pieces could fill. @param {Position} position @param {number} place */
export function cutOffBy(position, place) {
  const { board } = position, cells = board.placements[place].slice(1);
  const areas = board.unit ? areasAt(position, cells.flatMap((cell) => indexOf(board).beside[cell]), cells) : [];
  return areas.filter((area) => area.length % board.unit).sort((a, b) => a.length - b.length)[0];
}

/** The free placements that fit over a cell; nothing if they are more than `most`. @param {Position} position @param {number} cell @param {number} most */
export function fewWays(position, cell, most) {
  const { board, strings } = position, ways = [];
  for (const place of indexOf(board).over[cell]) {
    if (!strings[cell].every((it) => board.placements[place].includes(it, 1))) continue;
    if (position.fits(place) && !position.isTaken(place) && ways.push(place) > most) return undefined;
  }
  return ways;
}
