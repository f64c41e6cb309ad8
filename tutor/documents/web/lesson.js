// A lesson's exercises. Every reply is stored, and a move with none is said to be beyond the page.

import { Hinting, showFrame } from "./hints.js";
import { append, byId, filled, say, tick } from "./page.js";
import { Play } from "./play.js";
import { cellsOf } from "./position.js";

/** @import {Store} from "./page.js" */
/** @import {Exercises, Mark, Page, Question, Reply} from "./types.js" */

const WORST_FIRST = ["wrong", "guess", "unknown", "other", "right"];

export class Lesson {
  /** @type {Hinting | undefined} */
  hinting;

  /** @param {Page} page @param {Store} store @param {number} at @param {Exercises} lesson */
  constructor(page, store, at, lesson) {
    this.lesson = lesson;
    this.page = page;
    this.store = store;
    this.at = at;
    const fresh = { set: 0, clean: 0, spoilt: 0, stage: 0, slipped: false, goal: -1, passed: false, play: null };
    /** @type {Omit<typeof fresh, "play"> & {play: Play["saved"] | null}} */
    this.state = store.read(at) ?? fresh;
    this.play = this.begin();
    byId("name").onclick = () => this.play.name();
    byId("go-on").onclick = () => this.goOn();
    byId("play").classList.add("exercise");
  }

  get exercise() {
    const { exercises } = this.lesson;
    return exercises[this.state.set % exercises.length];
  }

  get stage() {
    return this.exercise.stages[this.state.stage];
  }

  get isOver() {
    return Math.max(this.state.clean, this.state.spoilt) >= this.lesson.needed;
  }

  /** @returns {Play} */
  begin() {
    const { stage, state, page } = this, { needed } = this.lesson;
    const pointed = Object.keys(stage.spots).length ? (/** @type {string} */ name) => this.point(name) : undefined;
    const referee = { changed: () => this.changed(), allows: (/** @type {Mark[]} */ marks) => this.allows(marks), pointed };
    this.play = new Play(page, this.exercise.board, stage.given, referee, state.play);
    byId("task").textContent = `${filled(page.words.exercise, Math.min(state.clean + 1, needed), needed)} ${stage.task}`;
    byId("name").hidden = !stage.goals.some((goal) => goal.marks[0]?.[0] === "is");
    this.show();
    return this.play;
  }

  show() {
    const { state } = this, { words } = this.page, isDone = state.goal >= 0;
    const ending = !this.isOver ? "" : state.clean > state.spoilt ? words.passed : words.failed;
    const counts = state.slipped && state.stage + 1 === this.exercise.stages.length ? words.spoilt : "";
    this.hinting = undefined;
    this.ask();
    showFrame(isDone ? this.stage.goals[state.goal].frames.at(-1) : "");
    byId("play").classList.toggle("done", isDone);
    say(isDone ? [words.done, counts, ending].filter(Boolean).join(" ") : this.play.at ? words.more : "");
    tick(this.at, state.passed);
  }

  save() {
    this.store.write(this.at, this.state);
  }

  changed() {
    const { position } = this.play;
    const goal = this.stage.goals.findIndex(({ marks }) => marks.length && marks.every((mark) => position.holds(mark)));
    this.state.play = this.play.saved;
    if (goal >= 0) return this.finish(goal);
    this.save();
    this.show();
  }

  /** @param {number} goal */
  finish(goal) {
    const { state } = this;
    if (state.goal < 0 && state.stage + 1 === this.exercise.stages.length) state[state.slipped ? "spoilt" : "clean"]++;
    state.goal = goal;
    state.passed ||= state.clean === this.lesson.needed;
    this.save();
    this.show();
    byId("go-on").focus({ preventScroll: true });
  }

  goOn() {
    const { state } = this;
    if (this.isOver) Object.assign(state, { clean: 0, spoilt: 0 });
    if (++state.stage === this.exercise.stages.length) Object.assign(state, { stage: 0, slipped: false, set: state.set + 1 });
    Object.assign(state, { goal: -1, play: null });
    this.save();
    this.begin();
    byId("board").focus({ preventScroll: true });
  }

  /** A piece is judged by the joins in it. @param {Mark[]} marks */
  allows(marks) {
    const { board, position } = this.play, unknown = { verdict: "unknown", text: this.page.words["no reply"] };
    const parts = marks.flatMap((mark) => {
      if (mark[0] !== "place") return [mark[0] === "is" || mark[1] < mark[2] ? mark : [mark[0], mark[2], mark[1]]];
      const inside = board.edges.filter(([a, b]) => [a, b].every((cell) => cellsOf(board, mark).includes(cell)));
      return inside.filter(([a, b]) => !position.holds(["merge", a, b])).map(([a, b]) => ["merge", a, b]);
    });
    const replies = parts.map((part) => this.stage.replies[part.join(" ")] ?? unknown);
    const [worst] = replies.sort((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
    if (worst.verdict !== "right") this.reply(worst);
    return worst.verdict === "right";
  }

  /** @param {Reply} reply */
  reply({ verdict, text }) {
    this.state.slipped ||= verdict === "wrong" || verdict === "guess";
    this.save();
    this.ask();
    say(text);
  }

  /** @param {string} name */
  point(name) {
    if (name in this.stage.spots) this.ask(...this.stage.spots[name]);
    else this.reply(this.stage.replies[name]);
  }

  /** @param {Question} [question] */
  ask(question, goal = 0) {
    byId("options").replaceChildren();
    if (!question) return;
    say(question.prompt);
    for (const option of question.options) {
      const wrong = { verdict: "wrong", text: filled(this.page.words["wrong reason"], option) };
      const button = append(byId("options"), "button", {}, option);
      button.addEventListener("click", () => {
        if (option !== question.answer) this.reply(wrong);
        else if (question.then) this.ask(question.then, goal);
        else this.finish(goal);
      });
    }
  }

  hint() {
    this.hinting ??= new Hinting(this.play, this.stage.goals[0], () => this.finish(0));
    const { hinting } = this;
    hinting.next();
    this.state.slipped ||= hinting.givesReason;
    this.save();
  }
}
