// Judges the cells that a learner has painted dark, as coaching/painting.py does.
import { filled, listed } from "./words.js";

/** @import {Position} from "./position.js" */
/** @import {Question} from "./types.js" */

const OPTIONS = 6;

/**
 * @param {Position} position @param {number[]} painted @param {Record<string, string>} words
 * @returns {{text: string, asked?: Question, laid?: number}}
 */
export function judgedPainting(position, painted, words) {
  const { placements, names, cells, largest } = position.board;
  const total = painted.filter((cell) => position.laid[cell] === undefined).length;
  if (!total) return { text: words["paint first"] };
  const free = [...placements.keys()].filter((at) => position.fits(at) && !position.isTaken(at) && !position.laid.includes(at));
  const covers = free.map((at) => ({ at, piece: placements[at][0], dark: placements[at].slice(1).filter((it) => painted.includes(it)).length }));
  const pieces = position.laid.filter((place) => place === undefined).length / largest;
  /** @type {Map<string, string[]>} */
  const groups = new Map(), reached = Array.from({ length: pieces + 1 }, (_, used) => new Set(used ? [] : [0]));
  names.forEach((name, piece) => {
    const sums = [...new Set(covers.filter((it) => it.piece === piece).map((it) => it.dark))].sort((a, b) => a - b);
    if (sums.length) groups.set(listed(sums, "or"), [...(groups.get(listed(sums, "or")) ?? []), name]);
    for (let copy = 0; copy < Math.min(pieces, position.left(piece)); copy++) {
      for (let used = pieces; used > 0; used--) for (const sum of reached[used - 1]) sums.forEach((dark) => reached[used].add(sum + dark));
    }
  });
  const each = [...groups].map(([sums, alike]) => filled(words.covers, listed(alike), sums)).join("; ");
  if (reached[pieces].has(total)) {
    const times = covers.map((one) => covers.filter((it) => it.piece === one.piece && it.dark === one.dark).length);
    const odd = covers[times.indexOf(Math.min(...times))];
    return { text: filled(words.defeated, names[odd.piece], odd.dark, each, total), laid: odd.at };
  }
  const totals = [...reached[pieces]].sort((a, b) => a - b), most = covers.reduce((best, it) => (it.dark > best.dark ? it : best));
  const [least, greatest] = [totals[0], totals[totals.length - 1]];
  const bound = total > greatest ? filled(words["at most"], greatest) : filled(words["at least"], least);
  const possible = (least < total && total < greatest) || least === greatest ? listed(totals, "or") : bound;
  /** @type {(prompt: string, first: number, answer: number, why: string, then: Question | null) => Question} */
  const asking = (prompt, first, answer, why, then) => {
    const options = Array.from({ length: OPTIONS }, (_, at) => `${first + at}`);
    return { prompt: words[prompt], options, answer: `${answer}`, reasons: Object.fromEntries(options.map((it) => [it, why])), then };
  };
  const where = placements[most.at].slice(1).map((cell) => cells[cell].id).join(" ");
  const then = asking("most dark", 0, most.dark, filled(words["most are"], names[most.piece], most.dark, where), null);
  const first = Math.max(0, total - ((total + placements.length) % OPTIONS));
  const asked = asking("how many dark", first, total, filled(words["dark are"], total), then);
  return { text: filled(words.painted, total, each, possible), asked };
}
