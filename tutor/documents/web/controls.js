// Turns touch, the mouse and keys into calls on the board that is being played.

import { all, byId, isBrowsersKey } from "./page.js";
import { touch } from "./position.js";
import { Stroke, edgeNear } from "./tracing.js";
import { listenToView, panTo, zoomBy } from "./viewing.js";

/** @import {Play} from "./play.js" */

/** @param {PointerEvent} event */
function cellUnder(event) {
  const cell = document.elementsFromPoint(event.clientX, event.clientY).find((target) => target.id.startsWith("cell-"));
  return cell && Number(cell.id.slice(5));
}

const TAP = 14; // pixels that a finger may slide
/** @type {Record<string, number>} How near a tap must be to a line, as a share of the way to the cell's centre. */
const ON_A_LINE = { merge: 0.25, split: 0.55, erase: 0.35 };
const BY_MOUSE = 0.35, IN_EXERCISE = 0.2;

/** A picture gives way to the board at the first touch. @param {Play} play */
function leavePicture(play) {
  if (play.slide && play.tool !== "none") play.referee.looked();
}

/** @param {() => Play} current */
function listenToPointer(current) {
  /** @type {{path: number[], from: number[], edge?: number[], stroke?: Stroke, fromTray?: boolean, onlyTaps?: boolean} | undefined} */
  let drag;
  const drop = () => {
    const play = current();
    if (drag && play.isMarking) Object.assign(play, { chosen: drag.path.length > 1 ? [] : play.chosen, traced: [] }).draw();
    drag = undefined;
  };
  byId("board").onpointerdown = (event) => {
    const play = current(), cell = cellUnder(event), isMouse = event.pointerType === "mouse";
    // In an exercise a stray mark would be a slip, so until Wall is pressed a finger only taps cells, and its swipes scroll.
    const onlyTaps = !isMouse && play.referee.judges && !play.hand && play.tool !== "paint" && !play.isTracing;
    // A finger is too broad to tell an edge from a cell, unless it is drawing or erasing walls.
    const takesLines = !onlyTaps && !play.hand && (play.tool === "split" || play.tool === "erase");
    const meansEdge = takesLines || (isMouse && play.tool === "merge" && !play.hand && !play.chosen.length && !play.referee.judges);
    if ((cell === undefined && !takesLines) || event.button || !event.isPrimary || play.tool === "pan" || play.isLocked) return;
    if (!onlyTaps) leavePicture(play);
    drag = {
      path: cell === undefined ? [] : [cell],
      from: [event.screenX, event.screenY],
      edge: meansEdge ? edgeNear(play.board, event, Math.min(ON_A_LINE[play.tool], isMouse ? BY_MOUSE : play.referee.judges ? IN_EXERCISE : 1)) : undefined,
      stroke: takesLines ? new Stroke(play.board, event) : undefined,
      onlyTaps,
    };
    play.cursor = cell ?? play.cursor;
    if (play.tool === "paint") play.choose();
    else play.draw();
  };
  byId("tray").onpointerdown = (event) => {
    const piece = all("#tray button").findIndex((button) => button.contains(/** @type {Node} */ (event.target)));
    if (piece < 0 || current().position.left(piece) <= 0) return;
    leavePicture(current());
    if (current().hand?.piece !== piece) current().takeUp(piece);
    drag = { path: [], from: [event.screenX, event.screenY], fromTray: true };
  };
  for (const id of ["board", "tray"]) {
    // A touch may move the buttons about, and the click that follows it would then land on one of them.
    byId(id).addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    // A browser takes a brisk drag for a fling, and would spend the next tap on stopping that.
    byId(id).addEventListener("touchmove", (event) => drag && !drag.onlyTaps && event.cancelable && event.preventDefault(), { passive: false });
  }
  byId("tray").onclick = (event) => {
    if (event.detail) return; // A real click has been dealt with, and this one came from a key.
    current().takeUp(all("#tray button").findIndex((button) => button.contains(/** @type {Node} */ (event.target))));
    byId("board").focus();
  };
  addEventListener("pointermove", (event) => {
    const play = current(), cell = cellUnder(event), last = drag?.path.at(-1);
    drag?.stroke?.extend(event);
    if (drag?.stroke && drag.stroke.edges.length !== play.traced.length) Object.assign(play, { traced: drag.stroke.edges }).draw();
    if (cell === undefined || drag?.onlyTaps || !(drag || play.hand) || cell === (drag ? last : play.cursor)) return;
    if (drag?.path.length === 1 && !play.hand && play.tool === "merge") play.lift();
    if (!play.hand && play.tool !== "paint" && !touch(play.board, last ?? cell, cell)) return;
    drag?.path.push(cell);
    play.cursor = cell;
    if (play.tool === "paint" && play.chosen.includes(cell) !== play.chosen.includes(drag?.path[0] ?? cell)) play.choose();
    else if (drag && !drag.stroke && !play.hand && play.isMarking) play.chosen = drag.path;
    play.draw();
  });
  addEventListener("pointerup", (event) => {
    const play = current(), done = drag, { traced } = play;
    drag = undefined;
    play.traced = [];
    if (traced.length && play.tool === "split") return play.trace(traced);
    if (traced.length && play.takeDown(...traced)) return;
    if (!done || play.tool === "paint" || (done.fromTray && !(play.hand && done.path.length))) return;
    const isStill = Math.hypot(event.screenX - done.from[0], event.screenY - done.from[1]) <= TAP;
    if (done.onlyTaps && !isStill) return;
    // A tap on a line may well slide from one of its cells into the other.
    const isTap = done.stroke ? isStill : done.path.length === 1 || (isStill && Boolean(done.edge));
    leavePicture(play);
    if (play.hand && cellUnder(event) === undefined) play.putAway();
    else if (isTap && done.edge && play.tool === "erase" && play.takeDown(done.edge)) return;
    else if (isTap && done.edge && play.tool !== "erase") play.link(done.edge, "split");
    else if (!isTap && done.stroke && play.tool === "split") play.refuse("wall how");
    else if (!isTap && done.stroke) play.erase(done.path, false);
    else if (!done.path.length) return;
    else if (isTap || play.hand || !play.isMarking) play.choose();
    else play.link(done.path);
  });
  addEventListener("pointercancel", drop);
  listenToView(() => current().board, drop);
}

/** @param {() => Play} current */
function listenToKeys(current) {
  let readied = "";
  addEventListener("keydown", (event) => {
    const play = current(), { key } = event, was = readied;
    if (isBrowsersKey(event) || key === "Shift" || key === "Tab" || byId("play").hidden) return;
    const onBoard = event.target === byId("board"), toward = play.board.cells[play.cursor].toward[key];
    const button = all("[aria-keyshortcuts]").find((it) => it.getAttribute("aria-keyshortcuts") === key && it.getClientRects().length);
    readied = "";
    if (was === "p") {
      const free = [...play.page.pools[play.board.pool].entries()].filter(([at]) => play.position.left(at) > 0);
      const alike = free.filter(([, { name }]) => name.toLowerCase().startsWith(key.trim().toLowerCase())).map(([at]) => at);
      play.takeUp(alike[(alike.indexOf(play.hand?.piece ?? -1) + 1) % alike.length]);
    } else if (toward !== undefined && onBoard) {
      const here = play.cursor, tool = event.shiftKey || was === "j" ? "merge" : was === "w" ? "split" : "";
      if (tool) leavePicture(play);
      if (tool && !touch(play.board, here, toward)) play.refuse("no neighbour");
      else if (tool !== "split") play.cursor = toward;
      if (tool && touch(play.board, here, toward) && play.isMarking) play.link([here, toward], tool);
      play.draw();
      panTo([play.cursor]);
    } else if (key === "Escape" || (onBoard && (key === "Enter" || key === " "))) {
      leavePicture(play);
      if (key === "Escape") play.takeUp(undefined);
      else if (play.tool === "none") byId("go-on").click();
      else play.choose();
    } else if (key === "+" || key === "-") zoomBy(key === "+" ? 1 : -1);
    else if (key === "x" || key === "Delete") play.erase();
    else if (key === "j" || key === "w" || key === "p") {
      readied = key;
      byId("board").focus();
    } else if (button) button.click();
    else return;
    event.preventDefault();
  });
}

/** @param {() => Play} current */
export function listen(current) {
  listenToPointer(current);
  listenToKeys(current);
  for (const button of all("button[data-tool]")) {
    button.onclick = () => {
      leavePicture(current());
      Object.assign(current(), { tool: button.dataset.tool, isWallPressed: button.dataset.tool === "split" });
      current().takeUp(undefined);
      if (current().isTracing && current().referee.judges) current().refuse("wall how");
    };
  }
  // The keys go on working on the board after a button has been pressed.
  byId("bar").addEventListener("click", () => byId("board").focus({ preventScroll: true }));
  byId("turn").onclick = () => current().turn("turned");
  byId("flip").onclick = () => current().turn("flipped");
  byId("lay").onclick = () => current().place();
  byId("drop").onclick = () => current().putAway();
  byId("undo").onclick = () => current().goTo(current().at - 1);
  byId("redo").onclick = () => current().goTo(current().at + 1);
}
