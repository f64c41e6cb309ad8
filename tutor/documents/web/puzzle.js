// A whole puzzle. The page's own search says what is right, and Python's proof gives the reasons.
import { byId, reveal, say } from "./page.js";
import { Play } from "./play.js";
import { Position, agrees, cellsOf, factOf } from "./position.js";
import { someTilings } from "./search.js";
import { filled } from "./words.js";

/** @import {Store} from "./store.js" */
/** @import {BoardData, LogEvent, Hint, Mark, Page, Puzzle} from "./types.js" */
/** @typedef {{page: Page, store: Store, keep: (entry: unknown) => void}} Desk */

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
    this.show();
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
    Object.assign(this, { hinted: undefined, stage: 0, turn: this.turn + 1 });
    play.look();
    say(position.tiling ? words.solved : fault || (play.at ? "" : words.begin));
  }

  /** Null if the player has moved on. @param {Mark[]} own @param {number} most */
  search(own, most) {
    const { board, proved } = this.puzzle, turn = this.turn;
    if (!proved.length || (most === 1 && agrees(board, proved, own))) return Promise.resolve(proved.length ? [proved] : []);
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

  /** Nothing if it has said what is wrong instead. @returns {Promise<Hint | undefined>} */
  async nextHint() {
    const { puzzle, play, words } = this, { position, board } = play;
    if (!puzzle.proved.length) return puzzle.hints[0];
    const unmade = agrees(board, puzzle.proved, play.own) ? puzzle.hints.find((it) => !it.marks.every((mark) => position.holds(mark))) : undefined;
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
      if (found?.length) say(filled(words["go back"], at + 1, play.at), [[filled(words["take back"], at + 1), () => play.goTo(at)]]);
      if (found?.length !== 0) break;
    }
    return undefined;
  }
}
