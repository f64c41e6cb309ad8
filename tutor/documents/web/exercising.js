// The rules of passing a lesson, with no screen. Tests replay the same events through this and through Python's sitting.
import { judgedPainting } from "./painting.js";
import { Position, cellNamed, cellsOf, markOf } from "./position.js";
import { filled } from "./words.js";

/** @import {LogEvent, Exercises, Goal, Mark, Question, Reply} from "./types.js" */

const WORST_LAST = ["right", "other", "guess", "wrong"];
export const HINT_STAGES = 3;

export class Exercising {
  set = 0;
  spoilt = 0;
  at = 0;
  isSpoilt = false;
  isPractice = false;
  passed = false;
  hinted = 0;
  praise = "";
  /** @type {Mark[]} */
  own = [];
  /** @type {Goal | undefined} once it is reached */
  shown;
  /** @type {[Question, Goal] | undefined} */
  asked;
  /** @type {Reply | undefined} */
  reply;

  /** @param {Exercises} lesson @param {Record<string, string>} words @param {number} clean exercises that are done already */
  constructor(lesson, words, clean = 0) {
    this.lesson = lesson;
    this.words = words;
    this.clean = clean;
  }

  get exercise() {
    return this.lesson.exercises[this.set % this.lesson.exercises.length];
  }

  get stage() {
    return this.exercise.stages[this.at];
  }

  get isLastStage() {
    return this.at + 1 === this.exercise.stages.length;
  }

  get isOver() {
    return Math.max(this.clean, this.spoilt) >= this.lesson.needed;
  }

  get start() {
    return new Position(this.exercise.board, this.stage.given);
  }

  get isDeadEnd() {
    return !this.stage.goals[0].marks.length;
  }

  /** @param {LogEvent} logEvent */
  apply({ does, adds = [], names = [] }) {
    const { board } = this.exercise;
    this.reply = undefined;
    if (this.shown) return does === "on" && this.goOn();
    if (does === "practice") return (this.isSpoilt = this.isPractice = true);
    if (does === "hint") return this.hint();
    if (this.asked) return does === "answer" && this.answer(names[0], ...this.asked);
    if (does === "marks" && !this.isDeadEnd) return this.mark(adds.map((fact) => markOf(board, fact)));
    if (does === "paint" && this.stage.kind === "paint") return this.paint(names.map((id) => cellNamed(board, id)));
    if (does !== "point") return;
    if (names[0] in this.stage.spots) this.reached(this.stage.goals[this.stage.spots[names[0]]]);
    else this.answered(this.stage.replies[names[0]]);
  }

  goOn() {
    if (this.isLastStage && this.isOver) this.clean = this.spoilt = 0;
    Object.assign(this, this.isLastStage ? { set: this.set + 1, at: 0, isSpoilt: false, isPractice: false } : { at: this.at + 1 });
    Object.assign(this, { own: [], hinted: 0, praise: "", shown: undefined });
  }

  /** The technique is free, and where to look is not. */
  hint() {
    if (++this.hinted > 1) this.isSpoilt = true;
    if (this.hinted <= HINT_STAGES) return;
    this.praise = "";
    this.finish(this.stage.goals[0]);
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    const { start } = this, { board } = start, news = start.after(...this.own).news(marks);
    if (typeof news === "string") return this.answered({ verdict: "refused", text: this.words[news] });
    // A piece is judged by the joins in it.
    const joinsIn = (/** @type {number[]} */ cells) => board.edges
      .filter(([a, b]) => cells.includes(a) && cells.includes(b) && !start.holds(["merge", a, b]))
      .map(([a, b]) => /** @type {Mark} */ (["merge", a, b]));
    const replies = news.flatMap((mark) => (mark[0] === "place" ? joinsIn(cellsOf(board, mark)) : [mark])).map((it) => this.replyTo(it));
    const worst = replies.reduce((one, other) => (WORST_LAST.indexOf(other.verdict) > WORST_LAST.indexOf(one.verdict) ? other : one));
    if (worst.verdict !== "right") return this.answered(worst);
    this.own = [...this.own, ...news];
    this.hinted = 0;
    const position = start.after(...this.own), goal = this.stage.goals.find((it) => it.marks.every((mark) => position.holds(mark)));
    if (goal) this.reached(goal);
  }

  /** @param {Mark} mark @returns {Reply} */
  replyTo(mark) {
    const { start, stage, words, exercise } = this, after = start.after(mark);
    const shows = (/** @type {Mark[]} */ marks) => start.after(...marks).holds(mark);
    if (shows(stage.goals.flatMap((goal) => goal.shows))) return { verdict: "right", text: "" };
    const objection = stage.objections.find(([it]) => it[0] === mark[0] && after.holds(it));
    if (objection) return { verdict: "wrong", text: words[objection[1] ? "played out" : "opposite"], slides: objection[2] };
    const against = stage.goals.find((goal) => !["", "too far"].includes(start.after(...goal.shows).objection(mark)));
    if (against) return { verdict: "wrong", text: words.opposite, slides: against.slides };
    if (exercise.tiling.length && !shows(exercise.tiling)) return { verdict: "wrong", text: words.false, unexplained: mark };
    const other = stage.others.find(([, marks]) => shows(marks));
    return other ? { verdict: "other", text: filled(words.other, other[0]) } : { verdict: "guess", text: words.guess, unexplained: exercise.tiling.length ? undefined : mark };
  }

  /** @param {number[]} cells */
  paint(cells) {
    const { text, asked, laid } = judgedPainting(this.start, cells, this.words);
    if (!asked) return this.answered({ verdict: "other", text, laid });
    this.asked = [asked, this.stage.goals[0]];
    this.praise = text;
  }

  /** After a wrong option, the question stays. @param {string} option @param {Question} question @param {Goal} goal */
  answer(option, question, goal) {
    if (option !== question.answer && option !== question.former_answer) this.answered({ verdict: "wrong", text: question.reasons[option] });
    else if (question.then) this.asked = [question.then, goal];
    else this.finish(goal);
  }

  /** @param {Goal} goal */
  reached(goal) {
    if (goal.question) this.asked = [goal.question, goal];
    else this.finish(goal);
  }

  /** @param {Reply | undefined} reply */
  answered(reply) {
    this.reply = reply;
    this.isSpoilt ||= reply?.verdict === "wrong" || reply?.verdict === "guess";
  }

  /** @param {Goal} goal */
  finish(goal) {
    if (this.isLastStage) this[this.isSpoilt ? "spoilt" : "clean"]++;
    this.passed ||= this.clean === this.lesson.needed;
    this.shown = goal;
    this.asked = undefined;
  }
}
