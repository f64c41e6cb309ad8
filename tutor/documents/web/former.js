// Takes over the work that a page of version 2 stored. Its key was a digest of that whole page, which cannot be made
// again, so the work is known by how it fits. It is copied, and never removed.
import { Position, cellsOf, touch } from "./position.js";

/** @import {Mark, Page, Part} from "./types.js" */

/** How well an entry fits a part: below 0 if it cannot be its work. @param {Part | undefined} part @param {any} entry */
function fit(part, entry) {
  if (!part || "exercises" in part !== "set" in entry) return -Infinity;
  if ("exercises" in part) return 1;
  const { board } = part, past = /** @type {Mark[][]} */ (entry.play.past), marks = past[entry.play.at];
  const isOnBoard = (/** @type {Mark} */ mark) =>
    mark[0] === "place" ? mark[1] in board.placements : cellsOf(board, mark).every((cell) => cell in board.cells);
  if (!past.flat().every(isOnBoard)) return -Infinity;
  const upTo = (/** @type {number} */ count) => new Position(board, [...board.given, ...marks.slice(0, count)]);
  if (marks.some((mark, at) => !["", "too far"].includes(upTo(at).objection(mark))) || (entry.passed && !upTo(marks.length).tiling)) return -Infinity;
  return marks.filter(([kind, one, other]) => kind === "place" || touch(board, one, other)).length + 100 * Number(entry.passed);
}

/** The entry for each part, if any. @param {Page} page @returns {any[]} */
export function formerWork(page) {
  /** @type {Map<string, {score: number, entries: any[]}>} */
  const pages = new Map();
  for (const key of Object.keys(localStorage)) {
    const [, digest, place] = /^tutor-([0-9a-f]{16})-(\d+)$/.exec(key) ?? [];
    if (!digest || Boolean(page.isWholeCourse) !== (digest === page.formerCourse)) continue;
    const found = pages.get(digest) ?? { score: 0, entries: [] }, at = page.parts.findIndex((it) => it.former === +place);
    pages.set(digest, found);
    try {
      found.score += fit(page.parts[at], (found.entries[at] = JSON.parse(localStorage[key])));
    } catch {
      found.score = -Infinity;
    }
  }
  return [...pages.values()].filter(({ score }) => score >= 0).sort((a, b) => b.score - a.score)[0]?.entries ?? [];
}
