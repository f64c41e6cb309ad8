// Turns a hand-in back into the work that a page stores.
import { Exercising } from "./exercising.js";
import { Position, cellsOf, markOf } from "./position.js";

/** @import {Exercises, LogEvent, Mark, Page, Puzzle} from "./types.js" */

// What a page that is made again may say otherwise of one puzzle.
const INCIDENTAL = ["format", "title", "source", "grade", "load", "seal"];

/** @param {object} puzzle */
const essenceOf = (puzzle) => JSON.stringify(Object.entries(puzzle).filter(([key]) => !INCIDENTAL.includes(key)).sort());

/** @param {Puzzle} part @param {LogEvent[]} log */
function puzzleEntry({ board }, log) {
  /** @type {Mark[][]} */
  let past = [[]];
  let at = 0, passed = false, keys = [""];
  for (const { does, adds = [], removes = [] } of log) {
    if (does !== "marks") continue;
    const gone = removes.map((fact) => `${markOf(board, fact)}`), added = adds.map((fact) => markOf(board, fact));
    if (added.flatMap((mark) => cellsOf(board, mark)).some((cell) => !(cell in board.cells))) throw new RangeError();
    const marks = [...past[at].filter((mark) => !gone.includes(`${mark}`)), ...added];
    // A log does not say which changes were Undo and Redo. They are those that lead to a position already seen.
    const key = `${marks.map(String).sort()}`, seen = keys.lastIndexOf(key, at + 1);
    if (seen < 0) [past, keys] = [[...past.slice(0, at + 1), marks], [...keys.slice(0, at + 1), key]];
    at = seen < 0 ? at + 1 : seen;
    passed ||= Boolean(new Position(board, [...board.given, ...marks]).tiling);
  }
  return { play: { past, at }, passed, log };
}

/** A log of other exercises is kept, to be handed in again. @param {Page} page @param {Exercises} part @param {LogEvent[]} log @param {string} edition */
function lessonEntry({ words }, part, log, edition) {
  const state = new Exercising(part, words);
  for (const logEvent of edition === part.edition ? log : []) state.apply(logEvent);
  return { edition, log, earlier: 0, passed: state.passed, clean: state.clean };
}

/** It throws on anything else. @param {Page} page @param {string} text @returns {{name: string, entries: [string, unknown][]}} */
export function workIn(page, text) {
  const { format, name, parts } = JSON.parse(text);
  if (!/^tutor-hand-in\/[12]$/.test(format) || !name.trim()) throw new RangeError();
  /** @type {[string, unknown][]} */
  const entries = [];
  for (const { lesson, puzzle, log, edition } of parts) {
    const part = page.parts.find((it) => ("exercises" in it ? it.key === lesson : puzzle && essenceOf(it.puzzle) === essenceOf(puzzle)));
    if (part && log.length) entries.push([part.key, "exercises" in part ? lessonEntry(page, part, log, edition) : puzzleEntry(part, log)]);
  }
  return { name: name.trim(), entries };
}
