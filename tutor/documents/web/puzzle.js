// A whole puzzle. The page's own search says what is right, and Python's proof gives the reasons.
import { faultOfFullBoard } from "./clues.js";
import { byId, reveal, say } from "./page.js";
import { Play } from "./play.js";
import { Position, agrees, cellsOf, factOf } from "./position.js";
import { drawnMoves, refutation } from "./refuting.js";
import { someTilings } from "./search.js";
import { fitBoard } from "./viewing.js";
import { filled } from "./words.js";

/** @import {Store} from "./store.js" */
/** @import {BoardData, LogEvent, Hint, Mark, Page, Puzzle, Slide} from "./types.js" */
/** @typedef {{page: Page, store: Store, keep: (entry: unknown) => void, ending: () => string}} Desk */

/** Work that a page of version 2 kept has no log, and counts as one logEvent. @param {BoardData} board @param {any} kept @returns {LogEvent[]} */
export const logOf = (board, kept) => kept?.log ?? (kept ? [changeOf(board, [], kept.play.past[kept.play.at])] : []);

/** @param {BoardData} board @param {Mark[]} before @param {Mark[]} after @returns {LogEvent} */
function changeOf(board, before, after) {
  const only = (/** @type {Mark[]} */ these, /** @type {Mark[]} */ those) =>
    these.filter((mark) => !those.some((it) => `${it}` === `${mark}`)).map((mark) => factOf(board, mark));
  return { does: "marks", adds: only(after, before), removes: only(before, after) };
}

export class WholePuzzle {
  /** @type {Hint | undefined} */
  hinted;
  stage = 0;
  isRoutineShown = false;
  /** It grows whenever the answer to a search is no longer wanted. */
  turn = 0;

  /** @param {Desk} desk @param {Puzzle} puzzle @param {any} kept */
  constructor(desk, puzzle, kept) {
    this.desk = desk;
    this.words = desk.page.words;
    this.puzzle = puzzle;
    this.log = logOf(puzzle.board, kept);
    this.passed = Boolean(kept?.passed);
    this.play = new Play(desk.page, puzzle.board, puzzle.board.given, { changed: (before) => this.changed(before), looked: () => this.show() }, kept?.play);
    byId("task").textContent = "";
    byId("play").dataset.kind = "puzzle";
    byId("check").onclick = () => this.check();
    byId("clear").onclick = () => this.play.own.length && this.play.keep([]);
    byId("idea").onclick = () => this.idea();
    this.show();
    fitBoard(puzzle.board);
  }

  close() {
    this.turn++;
  }

  /** @param {LogEvent} logEvent */
  note(logEvent) {
    this.log.push(this.desk.store.timed(logEvent));
    this.passed ||= Boolean(this.play.position.tiling);
    this.desk.keep({ play: { past: this.play.past, at: this.play.at }, passed: this.passed, log: this.log });
  }

  /** @param {Mark[]} before */
  changed(before) {
    this.note(changeOf(this.puzzle.board, before, this.play.own));
    this.show();
  }

  show() {
    const { play, words } = this, { position, board } = play, over = board.names.find((_, piece) => position.left(piece) < 0);
    const clash = position.laid.find((place) => place !== undefined && position.isTaken(place));
    const fault = over ? filled(words["too often"], over) : clash === undefined ? "" : filled(words.touching, board.names[board.placements[clash][0]]);
    const { tiling } = position, broken = tiling || fault ? undefined : faultOfFullBoard(position, words);
    Object.assign(this, { hinted: undefined, stage: 0, isRoutineShown: false, turn: this.turn + 1 });
    play.look(broken);
    say(tiling ? `${words.solved} ${this.desk.ending()}`.trim() : fault || broken?.text || (play.at ? "" : words.begin));
  }

  /** Null if the player has moved on. @param {Mark[]} own @param {number} most */
  search(own, most) {
    const { board, proved, isUnique } = this.puzzle, turn = this.turn, isRight = proved.length && agrees(board, proved, own);
    if (!proved.length || isUnique || (most === 1 && isRight)) return Promise.resolve(isRight ? [proved] : []);
    say(this.words.searching);
    return someTilings(new Position(board, [...board.given, ...own]), most, () => turn === this.turn);
  }

  async check() {
    this.show();
    this.note({ does: "check" });
    const found = await this.search(this.play.own, 1), { words } = this;
    if (!found) return;
    say(found.length ? words.right : this.puzzle.proved.length ? words.wrong : words.none);
    reveal();
  }

  async hint() {
    const { play, words } = this;
    if (play.position.tiling) return say(words.solved);
    if (!this.hinted) {
      this.show();
      if (this.log.at(-1)?.does !== "hint") this.note({ does: "hint" });
      if (!(this.hinted = await this.nextHint())) return reveal();
    }
    const { spot, slides, look, technique, marks } = this.hinted, stage = ++this.stage, slide = slides[stage - 3];
    play.takeUp(undefined);
    if (stage > 2 && !slide) return marks.length ? play.attempt(marks) : this.show();
    play.look(slide, slide ? [] : spot);
    const onward = stage < 2 + slides.length ? words["next stage"] : marks.length ? words["last stage"] : "";
    say(`${slide?.text ?? [look, technique][stage - 1]} ${onward}`);
    reveal();
  }

  /** The steps of the proof that are still to be marked. @param {Position} position */
  unmadeIn(position) {
    return this.puzzle.hints.filter((it) => !it.marks.every((mark) => position.holds(mark)));
  }

  /** Shows the routine that comes before the next idea in one picture. Pressed again, it plays that and hints at the idea. */
  idea() {
    const { puzzle, play, words } = this, { position, board } = play;
    const unmade = this.unmadeIn(position);
    const count = [...unmade, undefined].findIndex((it) => !it?.isRoutine), marks = unmade.slice(0, count).flatMap((it) => it.marks);
    if (!count || !puzzle.proved.length || !agrees(board, puzzle.proved, play.own)) return this.hint();
    if (this.isRoutineShown) {
      play.attempt(marks);
      return this.hint();
    }
    this.show();
    this.note({ does: "hint" });
    this.isRoutineShown = count < unmade.length;
    play.takeUp(undefined);
    if (this.isRoutineShown) play.look({ text: "", adds: marks, moves: drawnMoves(position, marks, "concluded") });
    say(this.isRoutineShown ? filled(words.missed, count) : words["all routine"]);
    return reveal();
  }

  /** Nothing if it has said what is wrong instead. @returns {Promise<Hint | undefined>} */
  async nextHint() {
    const { puzzle, play, words } = this, { position, board } = play;
    if (!puzzle.proved.length) return puzzle.hints[0];
    const unmade = agrees(board, puzzle.proved, play.own) ? this.unmadeIn(position)[0] : undefined;
    if (unmade && !unmade.isChoice) return unmade;
    const found = await this.search(play.own, 2);
    if (!found?.length) return found ? this.offerWayBack() : undefined;
    if (unmade && found[1]) return unmade;
    const place = found[0].find((at) => !position.holds(["place", at])) ?? found[0][0];
    const spot = cellsOf(board, ["place", place]).slice(0, 1), look = filled(words.look, board.cells[spot[0]].name);
    return { look, technique: words[found[1] ? "several left" : "one left"], spot, slides: [], marks: [["place", place]], isChoice: false };
  }

  /** Only its own button takes moves back. */
  async offerWayBack() {
    const { play, words } = this;
    for (let at = play.at - 1; at >= 0; at--) {
      const found = await this.search(play.past[at], 1);
      if (found?.length) say(filled(words["go back"], at + 1, play.at), [this.wayBack(at), [words["show why"], () => this.showWhy(at, this.whyNot(at))]]);
      if (found?.length !== 0) break;
    }
    return undefined;
  }

  /** @param {number} at @returns {[string, () => void]} */
  wayBack(at) {
    return [filled(this.words["take back"], at + 1), () => this.play.goTo(at)];
  }

  /** The routine refutes the move, or else the proof's step that was open at the time. @param {number} at @returns {Slide[]} */
  whyNot(at) {
    const { board, past } = this.play, { proved } = this.puzzle, old = past[at].map(String);
    const made = past[at + 1].filter((mark) => !old.includes(`${mark}`));
    const before = new Position(board, [...board.given, ...past[at + 1].filter((mark) => !made.includes(mark))]);
    const played = refutation(before, made, this.words), [open] = this.unmadeIn(before);
    if (played.length || !open || open.isChoice || !agrees(board, proved, before.marks)) return played;
    const isAgainst = typeof before.after(...open.marks).news(made) === "string";
    return isAgainst ? open.slides.map((slide) => ({ ...slide, whole: [...before.marks, ...(slide.adds ?? [])] })) : [];
  }

  /** @param {number} at @param {Slide[]} slides */
  showWhy(at, [slide, ...rest]) {
    /** @type {[string, () => void][]} */
    const onward = rest.length ? [[this.words["next picture"], () => this.showWhy(at, rest)]] : [];
    this.play.look(slide);
    say(slide?.text ?? this.words["long reason"], [this.wayBack(at), ...onward]);
    reveal();
  }
}
