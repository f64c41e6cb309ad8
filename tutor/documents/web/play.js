// A board being played: the marks with their undo, the cursor and the piece in hand.
import { clueBrokenBy } from "./clues.js";
import { drawBoard, drawPosition } from "./drawing.js";
import { all, append, byId, say } from "./page.js";
import { Position, cellsOf, placementOn, touch } from "./position.js";
import { drawSlide, underSlide } from "./slides.js";
import { cellInView, panTo } from "./viewing.js";

/** @import {BoardData, Mark, Page, Slide} from "./types.js" */

/**
 * @typedef {object} Referee
 * @property {(before: Mark[]) => void} changed
 * @property {() => void} looked  the player has turned from a picture back to the board
 * @property {(cells: number[]) => void} [painted]
 * @property {(marks: Mark[]) => void} [judges]  if set, it decides what becomes of a move
 */

export class Play {
  /** @type {{piece: number, form: number, from?: number} | undefined} `from` is where it lay, if it was lifted. */
  hand;
  /** @type {number[]} Cells that have been chosen for the next mark, or painted. */
  chosen = [];
  /** @type {number[]} */
  lit = [];
  /** @type {Slide | undefined} */
  slide;
  /** @type {Slide | undefined} What is drawn while there is no other slide. */
  backdrop;
  /** @type {number | undefined} */
  pointedPiece;
  /** @type {number[][]} The lines that a stroke has followed so far. */
  traced = [];
  isWallPressed = false;
  /** While a question is asked, the board takes no marks. */
  isLocked = false;
  /** "merge", "split", "erase" or "pan"; or in an exercise "point", "paint" or "none". */
  tool = "merge";
  cursor = 0;

  /**
   * @param {Page} page @param {BoardData} board @param {Mark[]} given @param {Referee} referee
   * @param {{past: Mark[][], at: number}} [saved]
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
  }

  get own() {
    return this.past[this.at];
  }

  /** Without a piece that is lifted. That stays among the marks until it is laid again, so moving it is one move. */
  get lying() {
    return this.own.filter(([kind, one]) => kind !== "place" || one !== this.hand?.from);
  }

  get position() {
    return new Position(this.board, [...this.given, ...this.lying]);
  }

  get isMarking() {
    return ["merge", "split", "erase"].includes(this.tool);
  }

  get isTracing() {
    return this.isWallPressed && this.tool === "split" && !this.isLocked;
  }

  get grip() {
    const [row, column] = this.board.cells[this.cursor].at, { hand } = this;
    return hand && this.page.pools[this.board.pool][hand.piece].forms[hand.form].grips[(row + column) % 2];
  }

  draw() {
    const { position, board, grip, page } = this, { tiling } = position, [x, y] = board.cells[this.cursor].centre;
    const isPainting = this.tool === "paint", slide = this.slide ?? { text: "", ...this.backdrop, shaded: isPainting ? this.chosen : [] };
    const chosen = isPainting ? [] : this.chosen;
    const shown = tiling && !this.slide ? new Position(board, tiling.map((place) => ["place", place])) : underSlide(position, this.given, slide);
    drawPosition(page, shown, [...this.lit, ...(slide.ringed ?? []), ...chosen], slide);
    // It may be one that the task rings already.
    append(byId("marks"), "path", { d: chosen.map((it) => board.cells[it].outline).join(""), class: "chosen" });
    drawSlide(page, shown, slide);
    const traced = board.edges.filter(([a, b]) => this.traced.some((cells) => cells[0] === a && cells[1] === b));
    append(byId("marks"), "path", { d: traced.map((edge) => edge[2]).join(""), class: "traced" });
    append(byId("marks"), "path", { d: board.cells[this.cursor].outline, class: "cursor" });
    if (grip && this.hand) {
      const fill = page.pools[board.pool][this.hand.piece].colour;
      append(byId("marks"), "path", { d: grip.outline, class: "ghost", fill, transform: `translate(${x} ${y})` });
    }
    byId("board").setAttribute("aria-activedescendant", `cell-${this.cursor}`);
    byId("play").dataset.tool = this.hand ? "hand" : this.tool;
    byId("play").classList.toggle("tracing", this.isTracing);
    all("button[data-tool]").forEach((tool) => tool.setAttribute("aria-pressed", `${tool.dataset.tool === this.tool}`));
    all("#tray button").forEach((button, at) => button.setAttribute("aria-pressed", `${at === (this.hand?.piece ?? this.pointedPiece)}`));
    byId("undo").toggleAttribute("disabled", this.at === 0);
    byId("redo").toggleAttribute("disabled", this.at + 1 === this.past.length);
  }

  /** Shows a picture on the board, or with none the board as it is. @param {Slide} [slide] @param {number[]} lit */
  look(slide, lit = []) {
    this.slide = slide;
    this.lit = lit;
    this.draw();
    const marked = [...(slide?.ringed ?? []), ...Object.keys(slide?.letters ?? {}).map(Number)];
    panTo([...lit, ...marked, ...(slide?.moves ?? []).map(([cell]) => cell)]);
  }

  /** @param {number} at */
  goTo(at, before = this.own) {
    if (at < 0 || at >= this.past.length) return;
    Object.assign(this, { at, chosen: [], hand: undefined });
    this.referee.changed(before);
  }

  /** @param {Mark[]} marks */
  keep(marks) {
    this.past = [...this.past.slice(0, this.at + 1), marks];
    this.goTo(this.at + 1);
  }

  /** @param {Mark[]} marks */
  attempt(marks) {
    const news = this.position.news(marks);
    if (typeof news === "string") this.refuse(news);
    else if (this.referee.judges) this.referee.judges(news);
    else if (news[0][0] === "place" && news[0][1] === this.hand?.from) this.takeUp(undefined);
    else this.keep([...this.lying, ...news]);
  }

  /** @param {string} why */
  refuse(why) {
    say(this.page.words[why]);
  }

  /** Joins cells in turn, or walls two off. A wall that is there already comes down. @param {number[]} cells */
  link(cells, tool = this.tool) {
    this.chosen = [];
    this.draw();
    if (tool === "split" && !touch(this.board, cells[0], cells[1])) this.refuse("no neighbour");
    else if (tool !== "split" || !this.takeDown(cells)) {
      this.attempt(cells.slice(1, tool === "split" ? 2 : undefined).map((cell, at) => [tool, cells[at], cell]));
    }
  }

  /** Draws the walls along a stroke, as one move. @param {number[][]} edges */
  trace(edges) {
    this.chosen = [];
    this.draw();
    this.attempt(edges.map(([one, other]) => ["split", one, other]));
  }

  /** The player's own walls between pairs of cells, if there are any. @param {number[][]} edges */
  takeDown(...edges) {
    const { position } = this, walls = this.referee.judges ? [] : edges.flatMap(([one, other]) => position.wallsBetween(one, other));
    const left = this.own.filter((it) => !walls.includes(it));
    if (left.length < this.own.length) this.keep(left);
    else return false;
    return true;
  }

  /** The strings on those cells go first, and their walls only once they have gone. */
  erase(cells = [this.cursor], wallsToo = true) {
    const { strings } = this.position, erased = cells.flatMap((cell) => strings[cell]);
    const there = this.own.filter((mark) => cellsOf(this.board, mark).some((cell) => erased.includes(cell)));
    const joins = there.filter(([kind]) => kind !== "split"), gone = joins.length || !wallsToo ? joins : there;
    this.draw();
    if (gone.length && !this.referee.judges) this.keep(this.own.filter((mark) => !gone.includes(mark)));
    else this.refuse("nothing");
  }

  /** What a tap or Enter does on the cell under the cursor. */
  choose() {
    const { cursor, chosen, tool } = this, isAgain = chosen.includes(cursor);
    const mayReach = tool === "merge" && !this.referee.judges;
    if (this.isLocked) return;
    this.pointedPiece = undefined;
    if (this.hand) this.place();
    else if (tool === "erase") this.erase();
    else if (tool === "paint") this.chosen = isAgain ? chosen.filter((it) => it !== cursor) : [...chosen, cursor];
    else if (this.isMarking && chosen.length && !isAgain && (mayReach || touch(this.board, chosen[0], cursor))) this.link([chosen[0], cursor]);
    else if (tool !== "none" && tool !== "pan") this.chosen = isAgain && this.isMarking ? [] : [cursor];
    if (this.isMarking && chosen.length && this.chosen.length) this.refuse("not beside");
    else if (tool === "split" && this.chosen.length && !this.referee.judges) this.refuse("wall ringed");
    if (tool === "paint") this.referee.painted?.(this.chosen);
    this.draw();
  }

  /** With none, a piece in hand goes back to where it came from. @param {number | undefined} piece */
  takeUp(piece) {
    if (this.tool === "point") this.pointedPiece = piece;
    if (this.tool === "pan" && piece !== undefined) this.tool = "merge";
    this.hand = piece === undefined || !this.isMarking ? undefined : { piece, form: 0 };
    if (this.hand && !this.chosen.length) this.moveToWhereItFits();
    if (this.tool !== "paint") this.chosen = [];
    const { begin, holding, "wall how": wallHow } = this.page.words, prompts = this.referee.judges ? [] : ["", begin, holding, wallHow];
    const prompt = this.hand ? holding : this.tool === "split" ? wallHow : this.at ? "" : begin;
    if (prompts.includes(byId("said").textContent ?? "")) say(prompt);
    this.draw();
  }

  /** So that a piece is first shown whole, on the board. */
  moveToWhereItFits() {
    const { cells } = this.board, start = cellInView(this.board, this.cursor), [x, y] = cells[start].centre;
    const distance = (/** @type {number} */ cell) => Math.hypot(cells[cell].centre[0] - x, cells[cell].centre[1] - y);
    for (this.cursor of [...[...cells.keys()].sort((a, b) => distance(a) - distance(b)), start]) {
      if (this.underHand() !== undefined) break;
    }
    panTo(this.cellsUnderHand().filter((cell) => cell >= 0));
  }

  /** Takes a piece that the player has placed back into the hand, as it lies. */
  lift() {
    const from = this.position.laid[this.cursor];
    if (from === undefined || this.referee.judges || !this.own.some(([kind, one]) => kind === "place" && one === from)) return;
    const [piece, ...cells] = this.board.placements[from];
    for (const form of this.page.pools[this.board.pool][piece]?.forms.keys() ?? []) {
      for (this.cursor of cells) {
        this.hand = { piece, form, from };
        if (this.underHand() === from) return;
      }
    }
  }

  /** Back to the tray, even from the board. */
  putAway() {
    if (this.hand?.from === undefined) this.takeUp(undefined);
    else this.keep(this.lying);
  }

  /** @param {"turned" | "flipped"} how */
  turn(how) {
    if (this.hand) this.hand.form = this.page.pools[this.board.pool][this.hand.piece].forms[this.hand.form][how];
    this.draw();
  }

  /** With -1 for each part of the piece that is off the board. */
  cellsUnderHand() {
    const { cells } = this.board, [row, column] = cells[this.cursor].at;
    return this.grip?.steps.map(([down, right]) => cells.findIndex(({ at }) => at[0] === row + down && at[1] === column + right)) ?? [];
  }

  underHand() {
    return placementOn(this.board, this.cellsUnderHand());
  }

  place() {
    const place = this.underHand(), cells = this.cellsUnderHand();
    if (place !== undefined) return this.attempt([["place", place]]);
    const broken = cells.includes(-1) ? undefined : clueBrokenBy(this.board, cells, this.page.words);
    this.look(broken && { text: "", ringed: broken.ringed });
    say(broken?.text ?? this.page.words["sticks out"]);
  }

  name() {
    if (this.hand) this.attempt([["is", this.cursor, this.hand.piece]]);
  }
}
