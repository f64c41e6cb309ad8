// A board being played: the marks with their undo, the cursor and the piece in hand.

import { drawBoard, drawPosition } from "./drawing.js";
import { all, append, byId, say } from "./page.js";
import { Position, cellsOf, placementOn } from "./position.js";

/** @import {BoardData, Mark, Page} from "./types.js" */

/**
 * @typedef {object} Referee
 * @property {() => void} changed
 * @property {(marks: Mark[]) => boolean} [allows]
 * @property {(name: string) => void} [pointed]  if set, a cell or a piece is pointed at, and not marked
 */

export class Play {
  /** @type {{piece: number, form: number} | undefined} */
  hand;
  /** @type {number[]} Cells that have been chosen for the next mark. */
  chosen = [];
  /** @type {number[]} */
  lit = [];
  tool = "merge";
  cursor = 0;

  /**
   * @param {Page} page @param {BoardData} board @param {Mark[]} given @param {Referee} referee
   * @param {{past: Mark[][], at: number} | null} saved
   */
  constructor(page, board, given, referee, saved) {
    this.page = page;
    this.board = board;
    this.given = given;
    this.referee = referee;
    /** The player's own marks after each move. */
    this.past = saved?.past ?? [[]];
    this.at = saved?.at ?? 0;
    drawBoard(page, board);
    this.draw();
  }

  get saved() {
    return { past: this.past, at: this.at };
  }

  get position() {
    return new Position(this.board, [...this.given, ...this.past[this.at]]);
  }

  get grip() {
    const [row, column] = this.board.cells[this.cursor].at, { hand } = this;
    return hand && this.page.pools[this.board.pool][hand.piece].forms[hand.form].grips[(row + column) % 2];
  }

  draw() {
    const { position, board, grip } = this, { tiling } = position, [x, y] = board.cells[this.cursor].centre;
    const shown = tiling ? new Position(board, tiling.map((place) => ["place", place])) : position;
    drawPosition(this.page, shown, [...this.lit, ...this.chosen]);
    append(byId("marks"), "path", { d: board.cells[this.cursor].outline, class: "cursor" });
    if (grip && this.hand) {
      const fill = this.page.pools[board.pool][this.hand.piece].colour;
      append(byId("marks"), "path", { d: grip.outline, class: "ghost", fill, transform: `translate(${x} ${y})` });
    }
    byId("board").setAttribute("aria-activedescendant", `cell-${this.cursor}`);
    byId("play").dataset.tool = this.referee.pointed ? "point" : this.hand ? "hand" : this.tool;
    all("button[data-tool]").forEach((tool) => tool.setAttribute("aria-pressed", `${tool.dataset.tool === this.tool}`));
    all("#tray button").forEach((button, at) => button.setAttribute("aria-pressed", `${at === this.hand?.piece}`));
    byId("undo").toggleAttribute("disabled", this.at === 0);
    byId("redo").toggleAttribute("disabled", this.at + 1 === this.past.length);
  }

  /** @param {number} at */
  goTo(at) {
    this.at = Math.max(0, Math.min(at, this.past.length - 1));
    this.lit = [];
    this.chosen = [];
    this.draw();
    this.referee.changed();
  }

  /** @param {Mark[]} marks */
  keep(marks) {
    this.past = [...this.past.slice(0, this.at + 1), marks];
    this.goTo(this.at + 1);
  }

  /** @param {Mark[]} marks */
  attempt(marks) {
    let { position } = this;
    const news = [];
    for (const mark of marks) {
      if (position.objection(mark)) return this.refuse(position.objection(mark));
      if (!position.holds(mark)) news.push(mark);
      position = new Position(this.board, [...position.marks, mark]);
    }
    if (!news.length) return this.refuse("known");
    if (this.referee.allows?.(news) === false) return;
    this.hand = undefined;
    this.keep([...this.past[this.at], ...news]);
  }

  /** @param {string} why */
  refuse(why) {
    say(this.page.words[why]);
  }

  /** Joins cells in turn, or walls two off. A wall that is there already comes down. @param {number[]} cells */
  link(cells, tool = this.tool) {
    const own = this.past[this.at], walls = this.position.wallsBetween(cells[0], cells[1]);
    this.chosen = [];
    this.draw();
    if (tool === "split" && own.some((mark) => walls.includes(mark))) this.keep(own.filter((it) => !walls.includes(it)));
    else this.attempt(cells.slice(1, tool === "split" ? 2 : undefined).map((cell, at) => [tool, cells[at], cell]));
  }

  erase() {
    const string = this.position.strings[this.cursor], own = this.past[this.at];
    const left = own.filter((mark) => !cellsOf(this.board, mark).some((cell) => string.includes(cell)));
    if (left.length < own.length) this.keep(left);
    else this.refuse("nothing");
  }

  /** What a tap or Enter does on the cell under the cursor. */
  choose() {
    const { cursor, chosen } = this;
    if (this.referee.pointed) this.referee.pointed(this.board.cells[cursor].name);
    else if (this.hand) this.place();
    else if (this.tool === "erase") this.erase();
    else if (chosen.length && chosen[0] !== cursor) this.link([chosen[0], cursor]);
    else this.chosen = chosen.length ? [] : [cursor];
    this.draw();
  }

  /** @param {number | undefined} piece */
  takeUp(piece) {
    if (piece !== undefined && this.referee.pointed) this.referee.pointed(this.page.pools[this.board.pool][piece].name);
    else this.hand = piece === undefined ? undefined : { piece, form: 0 };
    if (this.hand && !this.chosen.length) this.moveToWhereItFits();
    this.chosen = [];
    this.draw();
  }

  /** So that a piece is first shown whole, on the board. */
  moveToWhereItFits() {
    const { cells } = this.board, start = this.cursor, [x, y] = cells[start].centre;
    const distance = (/** @type {number} */ cell) => Math.hypot(cells[cell].centre[0] - x, cells[cell].centre[1] - y);
    for (this.cursor of [...[...cells.keys()].sort((a, b) => distance(a) - distance(b)), start]) {
      if (this.underHand() !== undefined) return;
    }
  }

  /** Takes a piece that the player has placed back into the hand, as it lies. */
  lift() {
    const own = this.past[this.at], place = this.position.laid[this.cursor];
    const left = own.filter(([kind, one]) => kind !== "place" || one !== place);
    if (place === undefined || left.length === own.length) return false;
    this.keep(left);
    const [piece, ...cells] = this.board.placements[place], { forms } = this.page.pools[this.board.pool][piece];
    for (const form of forms.keys()) {
      for (this.cursor of cells) {
        this.hand = { piece, form };
        if (this.underHand() === place) return true;
      }
    }
    return true;
  }

  /** @param {"turned" | "flipped"} how */
  turn(how) {
    if (this.hand) this.hand.form = this.page.pools[this.board.pool][this.hand.piece].forms[this.hand.form][how];
    this.draw();
  }

  underHand() {
    const { cells } = this.board, [row, column] = cells[this.cursor].at;
    const under = this.grip?.steps.map(([down, right]) => cells.findIndex(({ at }) => at[0] === row + down && at[1] === column + right));
    return placementOn(this.board, under ?? []);
  }

  place() {
    const place = this.underHand();
    if (place === undefined) this.refuse("sticks out");
    else this.attempt([["place", place]]);
  }

  name() {
    if (this.hand) this.attempt([["is", this.cursor, this.hand.piece]]);
  }
}
