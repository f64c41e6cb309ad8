// Finds the lines between cells that a finger taps, or follows as a pencil would.
import { toScreen } from "./bearings.js";
import { all, byId } from "./page.js";

/** @import {BoardData} from "./types.js" */

const STRIDE = 2; // units of the board between the points of a stroke that are looked at
const PARALLEL = 0.75; // the least cosine between a stroke and the line that it follows
const BESIDE = 0.6; // how far from a line it may run, as a share of the way to the cell's centre
const ENOUGH = 0.4; // of a line, to draw all of it

/** @param {{clientX: number, clientY: number}} event */
const pointOf = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen().inverse());

/** @type {WeakMap<BoardData, {cells: number[], from: DOMPoint, x: number, y: number, length: number, depth: number}[]>} */
const measured = new WeakMap();

/** Each with its direction, and its distance from its cells' centres. @param {BoardData} board which is drawn */
function linesOf(board) {
  const lines = measured.get(board) ?? all("[data-edge]").map((element, at) => {
    const path = /** @type {SVGPathElement} */ (/** @type {unknown} */ (element)), length = path.getTotalLength();
    const from = path.getPointAtLength(0), to = path.getPointAtLength(length), [a, b] = board.edges[at];
    const [[ax, ay], [bx, by]] = [a, b].map((cell) => board.cells[cell].centre);
    return { cells: [a, b], from, x: (to.x - from.x) / length, y: (to.y - from.y) / length, length, depth: Math.hypot(ax - bx, ay - by) / 2 };
  });
  measured.set(board, lines);
  return lines;
}

/** How far along each line a point is, and how far off it, as shares. @param {BoardData} board @param {{x: number, y: number}} point */
const placesOf = (board, point) => linesOf(board).map((line) => {
  const x = point.x - line.from.x, y = point.y - line.from.y;
  return { line, along: (x * line.x + y * line.y) / line.length, off: Math.abs(x * line.y - y * line.x) / line.depth };
}).filter(({ along }) => along >= 0 && along <= 1);

/** The cells on each side of the nearest line, if it is within that share of the way to their centres. @param {BoardData} board @param {PointerEvent} event @param {number} share */
export const edgeNear = (board, event, share) =>
  placesOf(board, pointOf(event)).filter(({ off }) => off <= share).sort((a, b) => a.off - b.off)[0]?.line.cells;

export class Stroke {
  /** @type {Map<number[], number[]>} How far along each line it has been. */
  followed = new Map();

  /** @param {BoardData} board @param {PointerEvent} event */
  constructor(board, event) {
    this.board = board;
    this.last = pointOf(event);
  }

  /** @param {PointerEvent} event */
  extend(event) {
    const { last } = this, next = pointOf(event), x = next.x - last.x, y = next.y - last.y, length = Math.hypot(x, y);
    if (length < STRIDE) return;
    const pane = byId("pane").getBoundingClientRect();
    const corner = pointOf({ clientX: pane.left, clientY: pane.top }), farCorner = pointOf({ clientX: pane.right, clientY: pane.bottom });
    for (let step = 0, steps = Math.ceil(length / STRIDE); step <= steps; step++) {
      const point = { x: last.x + (x * step) / steps, y: last.y + (y * step) / steps };
      const isInView = point.x >= corner.x && point.x <= farCorner.x && point.y >= corner.y && point.y <= farCorner.y;
      for (const { line, along, off } of isInView ? placesOf(this.board, point) : []) {
        const isAlong = off <= BESIDE && Math.abs(x * line.x + y * line.y) >= PARALLEL * length;
        if (isAlong) this.followed.set(line.cells, [...(this.followed.get(line.cells) ?? []), along]);
      }
    }
    this.last = next;
  }

  get edges() {
    return [...this.followed].filter(([, been]) => Math.max(...been) - Math.min(...been) >= ENOUGH).map(([cells]) => cells);
  }
}
