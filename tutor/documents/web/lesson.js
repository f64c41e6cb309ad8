// Shows a lesson's exercises. All that is kept is what the learner did, and their place follows from that.
import { Exercising, HINT_STAGES } from "./exercising.js";
import { byId, reveal, say } from "./page.js";
import { Play } from "./play.js";
import { cellNamed, cellsOf, factOf } from "./position.js";
import { workedOut } from "./refuting.js";
import { fitBoard } from "./viewing.js";
import { filled } from "./words.js";

/** @import {Desk} from "./puzzle.js" */
/** @import {LogEvent, Exercises, Slide} from "./types.js" */

const DOUBLE_TAP = 500, FRESH_IN_MIND = 3_600_000; // milliseconds
/** @type {Record<string, string>} */
const TOOLS = { split: "split", paint: "paint", contradiction: "point", piece: "point" };

export class Lesson {
  /** @type {Slide[]} Pictures that are being gone through. */
  strip = [];
  slideAt = 0;
  begun = -Infinity;
  answered = -Infinity;

  /** A log from other exercises cannot be replayed, so just its outcome is kept. @param {Desk} desk @param {Exercises} lesson @param {any} kept */
  constructor(desk, lesson, kept) {
    const isOwn = kept?.edition === lesson.edition;
    this.desk = desk;
    this.words = desk.page.words;
    /** @type {LogEvent[]} */
    this.log = isOwn ? kept.log : [];
    /** @type {Record<number, number>} When each exercise's answer was last shown. */
    this.shownAt = (isOwn && kept.shownAt) || {};
    /** @type {number[]} */
    this.painting = (isOwn && kept.painting) || [];
    this.earlier = (isOwn ? kept.earlier : kept?.clean) % lesson.needed || 0;
    this.state = new Exercising(lesson, this.words, this.earlier);
    this.state.passed = Boolean(kept?.passed);
    for (const logEvent of this.log) this.state.apply(logEvent);
    this.state.reply = undefined;
    this.play = this.begin();
    byId("name").onclick = () => this.play.name();
    byId("claim").onclick = () => this.claim();
    byId("go-on").onclick = () => this.goOn();
  }

  close() {
    byId("claim").hidden = byId("go-on").hidden = true;
    byId("hint").toggleAttribute("disabled", false);
  }

  /** @returns {Play} */
  begin() {
    const { state, words } = this, { stage, exercise: { board }, lesson: { needed } } = state;
    /** @type {import("./play.js").Referee} */
    const referee = {
      changed: () => {},
      looked: () => this.looked(),
      painted: (cells) => this.keep(cells),
      judges: (marks) => this.did({ does: "marks", adds: marks.map((it) => factOf(board, it)) }),
    };
    this.play = new Play(this.desk.page, board, stage.given, referee);
    this.play.tool = TOOLS[stage.kind] ?? "merge";
    this.play.backdrop = { text: "", moves: stage.supposed.map(([a, b]) => [a, b, "supposed"]) };
    // Work that was stored with no painting has one in its log, if that is being counted.
    const judged = state.praise ? this.log.filter((it) => it.does === "paint").at(-1)?.names : undefined;
    if (stage.kind === "paint") this.play.chosen = judged?.map((id) => cellNamed(board, id)) ?? this.painting;
    byId("task").textContent = `${filled(words.exercise, Math.min(state.clean + 1, needed), needed)} ${stage.task}${state.isPractice ? ` ${words.practice}` : ""}`;
    byId("play").dataset.kind = stage.kind;
    this.show();
    fitBoard(board);
    return this.play;
  }

  /** @param {LogEvent} logEvent */
  did(logEvent) {
    const { state, desk } = this, number = () => state.set % state.lesson.exercises.length;
    this.log.push(desk.store.timed(logEvent));
    state.apply(logEvent);
    if (state.hinted >= HINT_STAGES) this.shownAt[number()] = Date.now();
    this.keep(logEvent.does === "on" ? [] : this.painting);
    if (logEvent.does === "on" && !state.at && Date.now() - this.shownAt[number()] < FRESH_IN_MIND) this.did({ does: "practice" });
    if (logEvent.does === "on" || logEvent.does === "practice") return;
    state.reply &&= workedOut(this.play.position, state.reply, state.stage.others, this.words);
    this.play.takeUp(undefined);
    this.show();
    reveal();
  }

  /** @param {number[]} painting */
  keep(painting) {
    const { state, log, earlier, shownAt } = this;
    this.painting = painting;
    this.desk.keep({ edition: state.lesson.edition, log, earlier, passed: state.passed, clean: state.clean, shownAt, painting });
  }

  /** The next question's options take the place of the last's, so a second tap is not meant for them. @param {string} option @param {MouseEvent} event */
  answer(option, event) {
    if (event.detail && performance.now() - this.answered < DOUBLE_TAP) return;
    const { asked } = this.state;
    this.did({ does: "answer", names: [option] });
    if (this.state.asked !== asked) this.answered = performance.now();
  }

  /** Back from a refutation, or from a hint's picture. */
  looked() {
    this.state.reply = undefined;
    this.show(false);
  }

  show(withHint = true) {
    const { state } = this, [goal] = state.stage.goals;
    this.strip = state.reply?.slides ?? (state.shown && !state.praise ? state.shown.slides : withHint && state.hinted === HINT_STAGES ? goal.slides : []);
    this.slideAt = 0;
    this.play.past = [state.own];
    this.play.isLocked = Boolean(state.asked || state.praise);
    if (state.shown && !state.praise) this.play.tool = "none";
    this.turnTo(withHint && !state.reply && !state.shown ? state.hinted : 0);
  }

  /** Draws the picture that is due, and says what goes with it. */
  turnTo(hinted = 0) {
    const { state, play, words, strip, slideAt } = this, { stage, reply, shown, asked } = state, [goal] = stage.goals;
    const outlined = asked?.[0].outlined?.map((id) => cellNamed(play.board, id)) ?? [];
    const cells = typeof reply?.laid === "number" ? cellsOf(play.board, ["place", reply.laid]) : outlined;
    const piece = cells.length ? { text: "", band: cells.map((it) => play.board.cells[it].outline).join(""), shaded: play.tool === "paint" ? play.chosen : [] } : undefined;
    play.look(strip[slideAt] ?? piece, hinted === 2 ? goal.spot : strip.length || shown ? [] : stage.ringed);
    const isLast = slideAt + 1 >= strip.length, isEnd = shown && state.isLastStage;
    const hints = ["", `${goal.technique} ${state.isSpoilt ? "" : words["costly hint"]}`, `${goal.look} ${words["next stage"]}`];
    const ending = !state.isOver ? "" : state.clean > state.spoilt ? words.passed : filled(words.failed, state.lesson.needed);
    const said = [
      !slideAt && (shown ? words.done : reply?.text),
      strip.length > 1 && filled(words.picture, slideAt + 1, strip.length),
      shown && state.praise ? state.praise : (strip[slideAt]?.text ?? hints[hinted]),
      hinted === HINT_STAGES && words["last stage"],
      isEnd && isLast && [state.exercise.kept && filled(words.kept, state.exercise.kept), state.isSpoilt && !state.isPractice && words.spoilt, ending],
      asked?.[0].prompt,
    ].flat().filter(Boolean).join(" ");
    say(said || (state.own.length ? words.more : ""), asked?.[0].options.map((it) => [it, (event) => this.answer(it, event)]));
    const onward = !isLast ? "next picture" : !shown ? "back" : isEnd && state.clean === state.lesson.needed && !byId("onward").hidden ? "next lesson" : "go on";
    byId("go-on").textContent = words[onward];
    byId("go-on").hidden = !shown && !strip.length;
    byId("claim").textContent = words[stage.kind === "paint" ? "judge" : "here"];
    byId("claim").hidden = !state.isDeadEnd || !byId("go-on").hidden || Boolean(asked);
    byId("hint").toggleAttribute("disabled", Boolean(shown));
  }

  goOn() {
    const { state } = this, isPassed = state.isLastStage && state.clean === state.lesson.needed;
    if (performance.now() - this.begun < DOUBLE_TAP) return;
    if (++this.slideAt < this.strip.length) this.turnTo();
    else if (!state.shown) this.looked();
    else {
      this.did({ does: "on" });
      this.begun = performance.now();
      if (isPassed && !byId("onward").hidden) return byId("onward").click();
      this.begin();
      byId("board").focus({ preventScroll: true });
      return byId("task").scrollIntoView({ block: "start" });
    }
    reveal();
  }

  claim() {
    const { chosen, pointedPiece, board, tool } = this.play;
    const names = pointedPiece === undefined ? chosen.map((it) => board.cells[it].id) : [board.names[pointedPiece]];
    if (names.length || tool === "paint") this.did({ does: tool === "paint" ? "paint" : "point", names });
    else say(this.words["point first"]);
  }

  hint() {
    this.did({ does: "hint" });
  }
}
