// Gives a hint away in stages: where to look, the technique, each picture of the reason, and then the move.

import { byId, say } from "./page.js";

/** @import {Hint} from "./types.js" */
/** @import {Play} from "./play.js" */

/** Shows a frame in place of the board, or with none the board again. */
export function showFrame(frame = "") {
  byId("frame").innerHTML = frame;
  byId("play").classList.toggle("framed", Boolean(frame));
}

export class Hinting {
  stage = 0;

  /** @param {Play} play @param {Hint} hint @param {() => void} played */
  constructor(play, hint, played) {
    this.play = play;
    this.hint = hint;
    this.played = played;
  }

  get givesReason() {
    return this.stage > 2;
  }

  next() {
    const { hint, play } = this, { words } = play.page, stage = ++this.stage;
    const frame = hint.frames[stage - 3], isLast = stage >= 2 + hint.frames.length;
    showFrame(frame);
    play.lit = hint.spot;
    play.takeUp(undefined);
    if (stage > 2 && !frame) this.played();
    else say(`${[hint.look, hint.technique][stage - 1] ?? ""} ${isLast ? words["last stage"] : words["next stage"]}`);
  }
}
