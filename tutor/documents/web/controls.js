// Turns touch, the mouse and keys into calls on the board that is being played.

import { all, byId, isBrowsersKey } from "./page.js";

/** @import {Play} from "./play.js" */

/** @param {PointerEvent} event */
function under(event) {
  const targets = document.elementsFromPoint(event.clientX, event.clientY);
  const cell = targets.find((target) => target.id.startsWith("cell-"));
  const edge = targets.find((target) => target.hasAttribute("data-edge"))?.getAttribute("data-edge");
  return { cell: cell && Number(cell.id.slice(5)), edge: edge?.split(" ").map(Number) };
}

/** @param {() => Play} current */
function listenToPointer(current) {
  /** @type {{path: number[], edge?: number[], fromTray?: boolean} | undefined} */
  let drag;
  byId("board").onpointerdown = (event) => {
    const play = current(), { cell, edge } = under(event);
    if (cell === undefined || event.button) return;
    // A finger is too broad to tell an edge from a cell, unless it is drawing walls.
    const meansEdge = play.tool === "split" ? !play.chosen.length : play.tool === "merge" && event.pointerType === "mouse";
    drag = { path: [cell], edge: meansEdge && !play.hand && !play.referee.pointed ? edge : undefined };
    play.cursor = cell;
    play.draw();
  };
  byId("tray").onpointerdown = (event) => {
    const piece = all("#tray button").findIndex((button) => button.contains(/** @type {Node} */ (event.target)));
    if (piece < 0 || current().position.left(piece) <= 0) return;
    if (current().hand?.piece !== piece) current().takeUp(piece);
    drag = { path: [], fromTray: true };
  };
  // A touch may move the buttons about, and the click that follows it would then land on one of them.
  for (const id of ["board", "tray"]) byId(id).addEventListener("touchend", (event) => event.preventDefault());
  byId("tray").onclick = (event) => {
    if (event.detail) return; // A real click has been dealt with, and this one came from a key.
    current().takeUp(all("#tray button").findIndex((button) => button.contains(/** @type {Node} */ (event.target))));
    byId("board").focus();
  };
  addEventListener("pointermove", (event) => {
    const play = current(), { cell } = under(event);
    if (cell === undefined || !(drag || play.hand) || cell === (drag ? drag.path.at(-1) : play.cursor)) return;
    if (drag?.path.length === 1 && !play.hand && play.tool === "merge") play.lift();
    const last = drag?.path.at(-1);
    if (!play.hand && !play.board.edges.some(([a, b]) => (a === last && b === cell) || (a === cell && b === last))) return;
    drag?.path.push(cell);
    play.cursor = cell;
    if (drag && !play.hand) play.chosen = drag.path;
    play.draw();
  });
  addEventListener("pointerup", (event) => {
    const play = current(), done = drag;
    drag = undefined;
    if (!done?.path.length || (done.fromTray && !play.hand)) return;
    if (play.hand && under(event).cell === undefined) play.takeUp(undefined);
    else if (done.path.length === 1 && done.edge) play.link(done.edge, "split");
    else if (done.path.length === 1 || play.hand || play.referee.pointed || play.tool === "erase") play.choose();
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
    const button = all("[aria-keyshortcuts]").find((it) => it.getAttribute("aria-keyshortcuts") === key && it.offsetParent);
    readied = "";
    if (was === "p") {
      const free = [...play.page.pools[play.board.pool].entries()].filter(([at]) => play.position.left(at) > 0);
      const alike = free.filter(([, { name }]) => name.toLowerCase().startsWith(key.trim().toLowerCase())).map(([at]) => at);
      play.takeUp(alike[(alike.indexOf(play.hand?.piece ?? -1) + 1) % alike.length]);
    } else if (toward !== undefined && onBoard) {
      const here = play.cursor, tool = event.shiftKey || was === "j" ? "merge" : was === "w" ? "split" : "";
      if (tool !== "split") play.cursor = toward;
      if (tool && toward !== here && !play.referee.pointed) play.link([here, toward], tool);
      play.draw();
    } else if (onBoard && (key === "Enter" || key === " ")) play.choose();
    else if (key === "Escape") play.takeUp(undefined);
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
      current().tool = button.dataset.tool ?? "";
      current().takeUp(undefined);
    };
  }
  byId("turn").onclick = () => current().turn("turned");
  byId("flip").onclick = () => current().turn("flipped");
  byId("drop").onclick = () => current().takeUp(undefined);
  byId("undo").onclick = () => current().goTo(current().at - 1);
  byId("redo").onclick = () => current().goTo(current().at + 1);
}
