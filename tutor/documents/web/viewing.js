// Fits the board to the screen. A large one keeps cells that a finger can hit, and is panned and zoomed instead.
import { boardScale, drawBearings, partInView } from "./bearings.js";
import { all, byId } from "./page.js";

/** @import {BoardData} from "./types.js" */

const CELL = 20; // units of the board
const LARGE = 128; // cells
const TOUCHABLE = 36, CLICKABLE = 24, LARGEST = 80; // pixels across a cell
const NEARLY = 4; // pixels that a smaller board's cells may lack, before it is offered zooming
const LOWEST = 150; // pixels of height that a board keeps on any screen
const ZOOM = 1.4;

const boardWidth = () => byId("board").getBoundingClientRect().width;
const boxOf = () => (byId("board").getAttribute("viewBox") ?? "").split(" ").map(Number).slice(2);

/** @param {BoardData} board */
export function fitBoard(board) {
  const play = byId("play"), [width] = boxOf();
  play.classList.remove("large");
  play.style.removeProperty("--room");
  byId("board").style.width = "";
  if (document.body.dataset.kind === "booklet") {
    const box = byId("pane").getBoundingClientRect(), isAboveTools = byId("tools").getBoundingClientRect().top >= box.bottom;
    const rows = isAboveTools ? all("#tools > .row:not(.later)").map((row) => row.getBoundingClientRect().bottom) : [];
    const over = Math.max(box.bottom, ...rows) + scrollY - byId("bar").offsetTop + 4;
    if (over > 0) play.style.setProperty("--room", `${Math.max(LOWEST, box.height - over)}px`);
  }
  const least = matchMedia("(pointer: coarse)").matches ? TOUCHABLE : CLICKABLE;
  const across = boardScale() * CELL, { height } = byId("pane").getBoundingClientRect();
  if (across >= (board.cells.length > LARGE ? least : least - NEARLY)) return;
  if (document.body.dataset.kind !== "booklet" && board.cells.length <= LARGE) return;
  play.classList.add("large");
  // A smaller board stays whole for as long as a cell can be hit at all.
  if (board.cells.length <= LARGE) play.style.setProperty("--room", `${height}px`);
  byId("board").style.width = `${Math.floor((width * (board.cells.length > LARGE ? least : Math.max(across, CLICKABLE))) / CELL)}px`;
  drawBearings(board);
}

/** That cell if it is in the pane, or else the one nearest the middle. @param {BoardData} board @param {number} cell */
export function cellInView(board, cell) {
  const view = byId("pane").getBoundingClientRect(), { left, right, top, bottom } = byId(`cell-${cell}`).getBoundingClientRect();
  if (left >= view.left && right <= view.right && top >= view.top && bottom <= view.bottom) return cell;
  const [x, y, width, height] = partInView();
  const distances = board.cells.map(({ centre }) => Math.hypot(centre[0] - x - width / 2, centre[1] - y - height / 2));
  return distances.indexOf(Math.min(...distances));
}

/** @param {number} steps */
export const zoomBy = (steps) => byId("play").classList.contains("large") && zoom(ZOOM ** steps);

/** What is at that point of the screen stays there. @param {number} factor @param {number[]} [point] */
function zoom(factor, point) {
  const pane = byId("pane"), box = pane.getBoundingClientRect(), [width, height] = boxOf(), before = boardWidth();
  const [x, y] = point ? [point[0] - box.left, point[1] - box.top] : [box.width / 2, box.height / 2];
  const whole = Math.min(pane.clientWidth, (pane.clientHeight * width) / height), { scrollLeft, scrollTop } = pane;
  byId("board").style.width = `${Math.max(whole, Math.min((width * LARGEST) / CELL, before * factor))}px`;
  const grown = boardWidth() / before;
  pane.scrollTo((scrollLeft + x) * grown - x, (scrollTop + y) * grown - y);
}

/** Pans to the middle of the cells, unless they are all in view. @param {number[]} cells */
export function panTo(cells) {
  if (!cells.length || !byId("play").classList.contains("large")) return;
  const pane = byId("pane"), view = pane.getBoundingClientRect(), boxes = cells.map((cell) => byId(`cell-${cell}`).getBoundingClientRect());
  const [left, top] = [Math.min(...boxes.map((it) => it.left)), Math.min(...boxes.map((it) => it.top))];
  const [right, bottom] = [Math.max(...boxes.map((it) => it.right)), Math.max(...boxes.map((it) => it.bottom))];
  if (left >= view.left && right <= view.right && top >= view.top && bottom <= view.bottom) return;
  pane.scrollBy((left + right - view.left - view.right) / 2, (top + bottom - view.top - view.bottom) / 2);
}

/** Two fingers pan and zoom. @param {() => BoardData} current @param {() => void} dropStroke  what the first of them began */
export function listenToView(current, dropStroke) {
  /** @type {number[] | undefined} Their middle, and how far apart they are. */
  let grip;
  let width = innerWidth;
  const follow = (/** @type {TouchEvent} */ event) => {
    const [one, other] = event.touches, was = grip;
    grip = undefined;
    if (other) dropStroke();
    if (!other || !byId("play").classList.contains("large")) return;
    if (event.cancelable) event.preventDefault();
    grip = [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)];
    if (!was) return;
    zoom(grip[2] / was[2], was);
    byId("pane").scrollBy(was[0] - grip[0], was[1] - grip[1]);
  };
  for (const kind of /** @type {const} */ (["touchstart", "touchmove", "touchend"])) byId("pane").addEventListener(kind, follow, { passive: false });
  byId("nearer").onclick = () => zoomBy(1);
  byId("further").onclick = () => zoomBy(-1);
  byId("pane").onscroll = () => drawBearings(current());
  new ResizeObserver(() => drawBearings(current())).observe(byId("board"));
  // A phone's height changes whenever its address bar comes or goes, and the board should not jump then.
  addEventListener("resize", () => {
    if (width !== innerWidth) fitBoard(current());
    width = innerWidth;
  });
}
