// Turns touch, the mouse and keys into calls on the board that is being played.

import { all, byId, isBrowsersKey } from "./page.js";
import { touch } from "./position.js";

/** @import {Play} from "./play.js" */

/** @param {PointerEvent} event */
function under(event) {
  const targets = document.elementsFromPoint(event.clientX, event.clientY);
  const cell = targets.find((target) => target.id.startsWith("cell-"));
  const edge = targets.find((target) => target.hasAttribute("data-edge"))?.getAttribute("data-edge");
  return { cell: cell && Number(cell.id.slice(5)), edge: edge?.split(" ").map(Number) };
}

const TAP = 14; // pixels that a finger may slide

/** A picture gives way to the board at the first touch. @param {Play} play */
function leavePicture(play) {
  if (play.slide && play.tool !== "none") play.referee.looked();
}

/** @param {() => Play} current */
function listenToPointer(current) {
  /** @type {{path: number[], edge?: number[], fromTray?: boolean, tapAt?: number[]} | undefined} */
  let drag;
  byId("board").onpointerdown = (event) => {
    const play = current(), { cell, edge } = under(event), isMouse = event.pointerType === "mouse";
    // In an exercise a stray mark would be a slip, so a finger only taps cells, and its swipes scroll the page.
    const onlyTaps = !isMouse && play.referee.judges && !play.hand && play.tool !== "paint";
    if (cell === undefined || event.button) return;
    if (!onlyTaps) leavePicture(play);
    // A finger is too broad to tell an edge from a cell, unless it is drawing or erasing walls.
    const meansEdge = !onlyTaps && !play.hand && !play.chosen.length && play.isMarking && (isMouse ? !play.referee.judges || play.tool === "split" : play.tool !== "merge");
    drag = { path: [cell], edge: meansEdge ? edge : undefined, tapAt: onlyTaps ? [event.screenX, event.screenY] : undefined };
    play.cursor = cell;
    if (play.tool === "paint") play.choose();
    else play.draw();
  };
  byId("tray").onpointerdown = (event) => {
    const piece = all("#tray button").findIndex((button) => button.contains(/** @type {Node} */ (event.target)));
    if (piece < 0 || current().position.left(piece) <= 0) return;
    leavePicture(current());
    if (current().hand?.piece !== piece) current().takeUp(piece);
    drag = { path: [], fromTray: true };
  };
  // A touch may move the buttons about, and the click that follows it would then land on one of them.
  for (const id of ["board", "tray"]) byId(id).addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  byId("tray").onclick = (event) => {
    if (event.detail) return; // A real click has been dealt with, and this one came from a key.
    current().takeUp(all("#tray button").findIndex((button) => button.contains(/** @type {Node} */ (event.target))));
    byId("board").focus();
  };
  addEventListener("pointermove", (event) => {
    const play = current(), { cell } = under(event), last = drag?.path.at(-1);
    if (cell === undefined || drag?.tapAt || !(drag || play.hand) || cell === (drag ? last : play.cursor)) return;
    if (drag?.path.length === 1 && !play.hand && play.tool === "merge") play.lift();
    if (!play.hand && play.tool !== "paint" && !touch(play.board, last ?? cell, cell)) return;
    drag?.path.push(cell);
    play.cursor = cell;
    if (play.tool === "paint" && play.chosen.includes(cell) !== play.chosen.includes(drag?.path[0] ?? cell)) play.choose();
    else if (drag && !play.hand && play.isMarking) play.chosen = drag.path;
    play.draw();
  });
  addEventListener("pointerup", (event) => {
    const play = current(), done = drag;
    drag = undefined;
    if (!done?.path.length || play.tool === "paint" || (done.fromTray && !play.hand)) return;
    if (done.tapAt && Math.hypot(event.screenX - done.tapAt[0], event.screenY - done.tapAt[1]) > TAP) return;
    leavePicture(play);
    if (play.hand && under(event).cell === undefined) play.putAway();
    else if (done.path.length === 1 && done.edge && play.tool === "erase" && play.takeDown(done.edge)) return;
    else if (done.path.length === 1 && done.edge && play.tool !== "erase") play.link(done.edge, "split");
    else if (done.path.length === 1 || play.hand || !play.isMarking || play.tool === "erase") play.choose();
    else play.link(done.path);
  });
  addEventListener("pointercancel", () => (drag = undefined));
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
    } else if (key === "Escape" || (onBoard && (key === "Enter" || key === " "))) {
      leavePicture(play);
      if (key === "Escape") play.takeUp(undefined);
      else if (play.tool === "none") byId("go-on").click();
      else play.choose();
    } else if (key === "x" || key === "Delete") play.erase();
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
      current().tool = button.dataset.tool ?? "";
      current().takeUp(undefined);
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
