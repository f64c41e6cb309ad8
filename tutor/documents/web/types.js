// What Python puts in a page. Cells, pieces and placements go by their numbers.

/**
 * ["merge", cell, cell], ["split", cell, cell], ["place", placement] or ["is", cell, piece].
 * @typedef {[string, ...number[]]} Mark
 *
 * @typedef {object} Cell
 * @property {string} name
 * @property {[number, number]} at  row and column
 * @property {[number, number]} centre
 * @property {string} outline
 * @property {string} label  while it is bare
 * @property {string} mark  whatever lies on it
 * @property {Record<string, number>} toward  where each arrow key leads
 *
 * A piece as it lies with one cell under the cursor.
 * @typedef {{steps: [number, number][], outline: string}} Grip
 * @typedef {{turned: number, flipped: number, grips: Grip[]}} Form
 * @typedef {{name: string, colour: string, picture: string, forms: Form[]}} Piece
 *
 * @typedef {object} BoardData
 * @property {string} box
 * @property {string} ground  the empty board, drawn
 * @property {Cell[]} cells
 * @property {[number, number, string][]} edges  two cells, and the line between them
 * @property {number} pool
 * @property {number} largest
 * @property {[number, number][]} stock  the least and the most of each piece
 * @property {number[][]} placements  the piece, and then the cells
 * @property {string[]} paints  of each placement, in a game that has its own
 * @property {Mark[]} given
 *
 * @typedef {{look: string, technique: string, spot: number[], frames: string[], marks: Mark[]}} Hint
 * @typedef {{board: BoardData, tilings: number[][], complete: boolean, hints: Hint[]}} Puzzle
 *
 * @typedef {{verdict: string, text: string}} Reply
 * @typedef {{prompt: string, options: string[], answer: string, then: Question | null}} Question
 * @typedef {object} Stage
 * @property {string} task
 * @property {Mark[]} given
 * @property {Hint[]} goals  any one of which ends it
 * @property {Record<string, Reply>} replies  to a mark, or to pointing at a cell or a piece
 * @property {Record<string, [Question, number]>} spots  the dead ends, each with its goal
 * @typedef {{board: BoardData, stages: Stage[]}} Exercise
 * @typedef {{needed: number, exercises: Exercise[]}} Exercises
 *
 * Its work is kept under its key. `former` was its place on a page of version 2.
 * @typedef {(Puzzle | Exercises) & {key: string, former: number | null}} Part
 *
 * @typedef {object} Page
 * @property {string} formerCourse  the digest under which the whole course of version 2 kept its work
 * @property {boolean} [isWholeCourse]
 * @property {string} shapes  that the pictures share
 * @property {Record<string, string>} words
 * @property {string[]} palette
 * @property {Piece[][]} pools
 * @property {Part[]} parts
 */

export {};
