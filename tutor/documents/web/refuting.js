// Follows a false move through the routine to a dead end, and tells that in pictures.
import { indexOf } from "./areas.js";
import { DEAD_ENDS } from "./dead-ends.js";
import { cellsOf } from "./position.js";
import { ROUTINE } from "./routine.js";
import { filled } from "./words.js";

/** @import {Mark, Reply, Slide} from "./types.js" */
/** @import {Position} from "./position.js" */
/** @import {Routine} from "./routine.js" */

const REACH = 3, FURTHEST = 12; // cells from a mark, within which it looks first, and then
const MOST_TRIED = 40, MOST_SHOWN = 15, IN_A_PICTURE = 5; // routine moves

/** The edges that the marks decide, as a slide draws them. @param {Position} before @param {Mark[]} marks @param {string} tone @returns {[number, number, string][]} */
export function drawnMoves(before, marks, tone) {
  const after = before.after(...marks), walls = marks.filter(([kind]) => kind === "split").map(([, a, b]) => after.pair(a, b));
  const isNew = (/** @type {number} */ a, /** @type {number} */ b) =>
    after.strings[a] === after.strings[b] ? before.strings[a] !== before.strings[b] : walls.includes(after.pair(a, b)) && !before.isApart(a, b);
  return before.board.edges.filter(([a, b]) => isNew(a, b)).map(([a, b]) => [a, b, tone]);
}

/** The nearest first. @param {Position} position @param {Mark[]} marks @param {number} reach */
function cellsNear({ board, strings }, marks, reach) {
  const near = new Set(marks.flatMap((mark) => cellsOf(board, mark)).flatMap((cell) => strings[cell]));
  for (let ring = 0; ring < reach; ring++) for (const cell of [...near]) indexOf(board).beside[cell].forEach((it) => near.add(it));
  return [...near];
}

/**
 * @template {(position: Position, cell: number, words: Record<string, string>) => unknown} Rule
 * @param {Rule[]} rules @param {number[]} cells @param {Position} position @param {Record<string, string>} words @returns {[Rule, number] | undefined}
 */
function firstToApply(rules, cells, position, words) {
  for (const rule of rules) for (const cell of cells) if (rule(position, cell, words)) return [rule, cell];
  return undefined;
}

/** Any that no longer applies is passed over. @param {Position} start @param {[Routine, number][]} looks @param {Record<string, string>} words */
function followed(start, looks, words) {
  const moves = [];
  let position = start;
  for (const [rule, cell] of looks) {
    const move = rule(position, cell, words);
    if (move) moves.push({ ...move, cell, before: position });
    if (move) position = position.after(...move.marks);
  }
  return { moves, position };
}

/**
 * Nothing if the reason is long. Each picture has all of its marks, so it can be shown on a board that has gone further.
 * Under a false supposition the routine may reach a dead end without the marks, and that says nothing of them.
 * @param {Position} before @param {Mark[]} marks @param {Record<string, string>} words @returns {Slide[]}
 */
export function refutation(before, marks, words) {
  const start = before.after(...marks);
  /** @type {[Routine, number][]} */
  let looks = [], position = start, end;
  const near = (/** @type {number} */ reach) => cellsNear(position, position.marks.slice(before.marks.length), reach);
  while (!(end = firstToApply(DEAD_ENDS, near(REACH), position, words))) {
    let look = firstToApply(ROUTINE, near(REACH), position, words);
    // A piece that is used up here may be needed far away.
    if (!look && (end = firstToApply(DEAD_ENDS, near(FURTHEST), position, words))) break;
    look ??= firstToApply(ROUTINE, near(FURTHEST), position, words);
    if (!look || looks.push(look) > MOST_TRIED) return [];
    position = followed(position, [look], words).position;
  }
  const [deadEnd, spot] = end;
  for (const look of [...looks].reverse()) {
    const fewer = looks.filter((it) => it !== look);
    if (deadEnd(followed(start, fewer, words).position, spot, words)) looks = fewer;
  }
  const { moves, position: last } = followed(start, looks, words), kind = words[marks[0][0]];
  if (moves.length > MOST_SHOWN || deadEnd(followed(before, looks, words).position, spot, words)) return [];
  const supposed = drawnMoves(before, marks, "supposed"), ending = /** @type {Slide} */ (deadEnd(last, spot, words));
  /** @type {Slide[]} */
  const slides = [];
  for (let first = 0; first < moves.length; first += IN_A_PICTURE) {
    const some = moves.slice(first, first + IN_A_PICTURE), made = some.flatMap((move) => move.marks);
    slides.push({
      text: some.map((move, at) => `${first + at + 1}: ${move.text}.`).join(" "),
      whole: [...some[0].before.marks, ...made],
      moves: [...supposed, ...drawnMoves(some[0].before, made, "forced")],
      counts: Object.fromEntries(some.map((move, at) => [move.cell, first + at + 1]).reverse()),
    });
  }
  slides.push({ ...ending, text: `${ending.text} ${filled(words["cannot be"], kind)}`, whole: last.marks, moves: supposed });
  slides[0].text = `${filled(words.yours, kind)} ${slides[0].text}`;
  return slides;
}

/**
 * The reply to a move in an exercise, if no pictures are stored against it. A guess stays one unless it is refuted.
 * @param {Position} position @param {Reply} reply @param {[string, Mark[]][]} others  what each technique shows there
 * @param {Record<string, string>} words @returns {Reply}
 */
export function workedOut(position, reply, others, words) {
  const mark = reply.unexplained, verdict = "wrong";
  if (!mark) return reply;
  const slides = refutation(position, [mark], words);
  if (slides.length) return { verdict, text: words["played out"], slides };
  const [technique, marks] = others.find(([, shown]) => !["", "too far"].includes(position.after(...shown).objection(mark))) ?? [];
  if (!technique || !marks) return reply.verdict === verdict ? { verdict, text: words.far } : reply;
  return { verdict, text: "", slides: [{ text: filled(words["shown by"], technique), adds: marks, moves: drawnMoves(position, marks, "concluded") }] };
}
