// Judges the cells that a learner has painted dark, as teaching/painting.py does.
import { filled, listed } from "./words.js";

/** @import {Position} from "./position.js" */
/** @import {Question} from "./types.js" */

const OPTIONS = 6;

/** The numbers of dark cells that so many pieces could cover. @param {Position} position @param {number[][]} sums @param {number} pieces */
function totalsOf(position, sums, pieces) {
  const reached = Array.from({ length: pieces + 1 }, (_, used) => new Set(used ? [] : [0]));
  sums.forEach((own, piece) => {
    for (let copy = 0; copy < Math.min(pieces, position.left(piece)); copy++) {
      for (let used = pieces; used > 0; used--) for (const sum of reached[used - 1]) own.forEach((dark) => reached[used].add(sum + dark));
    }
  });
  return [...reached[pieces]].sort((a, b) => a - b);
}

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
  const sums = names.map((_, piece) => [...new Set(covers.filter((it) => it.piece === piece).map((it) => it.dark))].sort((a, b) => a - b));
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  sums.forEach((own, piece) => own.length && groups.set(listed(own, "or"), [...(groups.get(listed(own, "or")) ?? []), names[piece]]));
  const each = [...groups].map(([own, alike]) => filled(words.covers, listed(alike), own)).join("; ");
  const totals = totalsOf(position, sums, pieces), most = covers.reduce((best, it) => (it.dark > best.dark ? it : best));
  if (totals.includes(total)) {
    const kinds = sums.flatMap((own, piece) => own.map((dark) => covers.filter((it) => it.piece === piece && it.dark === dark)));
    const odd = kinds.sort((a, b) => a.length - b.length || a[0].at - b[0].at).map(([first]) => first).find(({ piece, dark }) => {
      const fewer = sums.map((own, other) => own.filter((it) => other !== piece || it !== dark));
      return fewer[piece].length && !totalsOf(position, fewer, pieces).includes(total);
    });
    return { text: filled(words.defeated, odd ? filled(words["spoilt by"], names[odd.piece], odd.dark) : "", each, total), laid: odd?.at };
  }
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
