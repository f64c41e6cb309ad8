// Exact cover over Python's placements: each cell once, each piece within its stock, and no two that clash.

/** @import {Position} from "./position.js" */

const WORK_BETWEEN_PAUSES = 50_000; // placements looked at
const MANY = 150; // live placements, above which it pays to count closed areas first
const SLICE = 12; // milliseconds

/**
 * Tilings that agree with a position, each with its tightest piece first. Now and then it yields null, as a pause.
 * @param {Position} position @param {number} most @returns {Generator<number[] | null>}
 */
export function* tilingsOf(position, most) {
  const { cells, edges, stock, placements: rows, unit, clashing } = position.board, count = cells.length;
  /** @type {number[][]} */
  const near = cells.map(() => []);
  for (const [a, b] of edges.filter(([one, other]) => !position.isApart(one, other))) {
    near[a].push(b);
    near[b].push(a);
  }
  const rim = (/** @type {number[]} */ own) =>
    edges.flatMap(([a, b]) => (own.includes(a) === own.includes(b) ? [] : [own.includes(a) ? b : a]));
  const covered = new Uint8Array(count), beside = new Uint8Array(count), used = stock.map(() => 0);
  const ways = new Int32Array(count + stock.length);
  /** @type {number[]} */
  const laid = [];
  let work = 0, found = 0;

  function hasOddArea() {
    const seen = covered.slice();
    for (let first = seen.indexOf(0); first >= 0; first = seen.indexOf(0, first)) {
      const area = [first];
      seen[first] = 1;
      for (const cell of area) for (const next of near[cell]) if (!seen[next]) seen[next] = Math.sign(area.push(next));
      if (area.length % unit) return true;
    }
    return false;
  }

  /** The cell, or the piece after all the cells, that has fewest ways; -1 if nothing is needed. @param {number[]} live */
  function tightest(live) {
    ways.fill(0);
    for (const place of live) {
      const row = rows[place];
      ways[count + row[0]]++;
      for (let at = 1; at < row.length; at++) ways[row[at]]++;
    }
    let best = -1;
    for (let item = 0; item < ways.length; item++) {
      // Two copies of a piece could be laid in either order, and one tiling would be found twice.
      const isDue = item < count ? !covered[item] : used[item - count] < stock[item - count][0] && (stock[item - count][1] === 1 || !ways[item]);
      if (isDue && (best < 0 || ways[item] < ways[best])) best = item;
    }
    return best;
  }

  /** @param {number[]} live @param {number} piece that was laid last */
  function leftOf(live, piece) {
    const isSpent = used[piece] === stock[piece][1], left = [];
    for (const place of live) {
      const row = rows[place], isTwin = row[0] === piece;
      let at = isTwin && isSpent ? 0 : 1;
      while (at && at < row.length && !covered[row[at]] && !(isTwin && beside[row[at]])) at++;
      if (at === row.length) left.push(place);
    }
    return left;
  }

  /** @param {number[]} live @returns {Generator<number[] | null>} */
  function* extend(live) {
    work += live.length + count;
    if (work > WORK_BETWEEN_PAUSES) {
      work = 0;
      yield null;
    }
    if (unit && (live.length > MANY || !laid.length) && hasOddArea()) return;
    const item = tightest(live);
    if (item < 0 && stock.every(([least], piece) => least <= used[piece]) && ++found) yield [...laid];
    for (const place of item < 0 ? [] : live) {
      if (item < count ? !rows[place].includes(item, 1) : rows[place][0] !== item - count) continue;
      const [piece, ...own] = rows[place];
      for (const cell of own) covered[cell] = 1;
      if (clashing) for (const cell of rim(own)) beside[cell] = 1;
      used[piece]++;
      laid.push(place);
      const left = leftOf(live, piece);
      if (clashing) beside.fill(0);
      yield* extend(left);
      if (found >= most) return;
      laid.pop();
      used[piece]--;
      for (const cell of own) covered[cell] = 0;
    }
  }

  yield* extend([...rows.keys()].filter((place) => position.fits(place)));
}

/**
 * The same, without ever holding the page up. It gives null if the answer is no longer wanted.
 * @param {Position} position @param {number} most @param {() => boolean} isWanted
 */
export async function someTilings(position, most, isWanted) {
  const found = [];
  let since = performance.now();
  for (const tiling of tilingsOf(position, most)) {
    if (tiling) found.push(tiling);
    if (performance.now() - since < SLICE) continue;
    await new Promise((go) => setTimeout(go));
    if (!isWanted()) return null;
    since = performance.now();
  }
  return found;
}
