// Shows a lesson's exercises. All that is kept is what the learner did, and their place follows from that.
import { Exercising, HINT_STAGES } from "./exercising.js";
import { byId, reveal, say } from "./page.js";
import { Play } from "./play.js";
import { cellsOf, factOf } from "./position.js";
import { filled } from "./words.js";

/** @import {Desk} from "./puzzle.js" */
/** @import {LogEvent, Exercises, Slide} from "./types.js" */

const DOUBLE_TAP = 500; // milliseconds
/** @type {Record<string, string>} */
const TOOLS = { split: "split", paint: "paint", contradiction: "point", piece: "point" };

export class Lesson {
  /** @type {Slide[]} Pictures that are being gone through. */
  strip = [];
  slideAt = 0;
  begun = -Infinity;

  /** A log from other exercises cannot be replayed, so just its outcome is kept. @param {Desk} desk @param {Exercises} lesson @param {any} kept */
  constructor(desk, lesson, kept) {
    const isOwn = kept?.edition === lesson.edition;
    this.desk = desk;
    this.words = desk.page.words;
    /** @type {LogEvent[]} */
    this.log = isOwn ? kept.log : [];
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
    const referee = { changed: () => {}, looked: () => this.looked(), judges: (marks) => this.did({ does: "marks", adds: marks.map((it) => factOf(board, it)) }) };
    this.play = new Play(this.desk.page, board, stage.given, referee);
    this.play.tool = TOOLS[stage.kind] ?? "merge";
    this.play.backdrop = { text: "", moves: stage.supposed.map(([a, b]) => [a, b, "supposed"]) };
    byId("task").textContent = `${filled(words.exercise, Math.min(state.clean + 1, needed), needed)} ${stage.task}`;
    byId("play").dataset.kind = stage.kind;
    this.show();
    return this.play;
  }

  /** @param {LogEvent} logEvent */
  did(logEvent) {
    const { state, desk } = this;
    this.log.push(desk.store.timed(logEvent));
    state.apply(logEvent);
    desk.keep({ edition: state.lesson.edition, log: this.log, earlier: this.earlier, passed: state.passed, clean: state.clean });
    if (logEvent.does === "on") return;
    this.play.takeUp(undefined);
    this.show();
    reveal();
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
    if (state.shown && !state.praise) this.play.tool = "none";
    this.turnTo(withHint && !state.reply && !state.shown ? state.hinted : 0);
  }

  /** Draws the picture that is due, and says what goes with it. */
  turnTo(hinted = 0) {
    const { state, play, words, strip, slideAt } = this, { stage, reply, shown, asked } = state, [goal] = stage.goals;
    const cells = typeof reply?.laid === "number" ? cellsOf(play.board, ["place", reply.laid]) : [];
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
      isEnd && isLast && [state.exercise.kept && filled(words.kept, state.exercise.kept), state.isSpoilt && words.spoilt, ending],
      asked?.[0].prompt,
    ].flat().filter(Boolean).join(" ");
    say(said || (state.own.length ? words.more : ""), asked?.[0].options.map((it) => [it, () => this.did({ does: "answer", names: [it] })]));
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
