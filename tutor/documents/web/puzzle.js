// A whole puzzle. Its checks and hints are looked up in the stored tilings and proof.

import { Hinting, showFrame } from "./hints.js";
import { byId, filled, say, tick } from "./page.js";
import { Play } from "./play.js";
import { agrees, cellsOf } from "./position.js";

/** @import {Store} from "./page.js" */
/** @import {Hint, Mark, Page, Puzzle} from "./types.js" */

/** @param {Puzzle} puzzle @param {Mark[]} marks */
const agreeing = (puzzle, marks) => puzzle.tilings.find((tiling) => agrees(puzzle.board, tiling, marks));

/** @param {Puzzle} puzzle @param {Play} play @returns {Hint | undefined} */
function nextHint(puzzle, play) {
  const { position, board } = play, { words } = play.page, [proved] = puzzle.tilings;
  if (!proved) return puzzle.hints[0];
  if (agrees(board, proved, position.marks)) {
    const unmade = puzzle.hints.find((hint) => !hint.marks.every((mark) => position.holds(mark)));
    if (unmade) return unmade;
  }
  const place = agreeing(puzzle, position.marks)?.find((at) => !position.holds(["place", at]));
  if (place === undefined) return undefined;
  const spot = cellsOf(board, ["place", place]).slice(0, 1), look = filled(words.look, board.cells[spot[0]].name);
  return { look, technique: words["no proof"], spot, frames: [], marks: [["place", place]] };
}

export class WholePuzzle {
  /** @type {{next: () => void} | undefined} */
  hinting;

  /** @param {Page} page @param {Store} store @param {number} at @param {Puzzle} puzzle */
  constructor(page, store, at, puzzle) {
    this.words = page.words;
    this.at = at;
    this.puzzle = puzzle;
    const changed = () => {
      store.write(at, { play: this.play.saved, passed: Boolean(this.play.position.tiling) });
      this.show();
    };
    this.play = new Play(page, puzzle.board, puzzle.board.given, { changed }, store.read(at)?.play);
    byId("task").textContent = "";
    byId("name").hidden = true;
    byId("check").onclick = () => this.check();
    byId("clear").onclick = () => this.play.keep([]);
    byId("play").classList.remove("done", "exercise");
    this.show();
  }

  show() {
    const { play, words } = this;
    this.hinting = undefined;
    byId("options").replaceChildren();
    showFrame();
    say(play.position.tiling ? words.solved : play.at ? "" : words.begin);
    tick(this.at, Boolean(play.position.tiling));
  }

  check() {
    const { puzzle, play, words } = this, isRight = agreeing(puzzle, play.position.marks) || play.position.tiling;
    say(isRight ? words.right : !puzzle.complete ? words.unknown : puzzle.tilings.length ? words.wrong : words.none);
  }

  hint() {
    const { puzzle, play, words } = this;
    if (this.hinting) return this.hinting.next();
    if (play.position.tiling) return say(words.solved);
    const found = nextHint(puzzle, play);
    if (found) {
      this.hinting = new Hinting(play, found, () => (found.marks.length ? play.attempt(found.marks) : play.goTo(play.at)));
      return this.hinting.next();
    }
    if (!puzzle.tilings.length) return this.check();
    const sound = play.past.slice(0, play.at).findLastIndex((marks) => agreeing(puzzle, marks));
    say(filled(puzzle.complete ? words["go back"] : words["go back anyway"], sound + 1));
    this.hinting = { next: () => play.goTo(sound) };
  }
}
