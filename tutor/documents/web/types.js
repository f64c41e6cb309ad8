// What Python puts in a page. Cells, pieces and placements go by their numbers.

/**
 * ["merge", cell, cell], ["split", cell, cell], ["place", placement] or ["is", cell, piece].
 * @typedef {[string, ...number[]]} Mark
 * The same by names, as in a proof.
 * @typedef {(string | string[])[]} Fact
 *
 * @typedef {object} Cell
 * @property {string} id  such as a1
 * @property {string} name  with any label, to be spoken
 * @property {[number, number]} at  row and column
 * @property {[number, number]} centre
 * @property {string} outline
 * @property {string} printed  the label that the board has there
 * @property {string} mark  the game's own, which nothing may hide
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
 * @property {string} rim
 * @property {Cell[]} cells
 * @property {[number, number, string][]} edges  two cells, and the line between them
 * @property {number} pool
 * @property {string[]} names  of the pieces
 * @property {number} largest
 * @property {number} unit  the size of every piece, or 0
 * @property {boolean} [clashing]  two of one piece may not share an edge
 * @property {boolean} hasNumbers  a digit counts the walls round its cell
 * @property {[number, number][]} stock  the least and the most of each piece
 * @property {number[][]} placements  the piece, and then the cells
 * @property {string[]} paints  of each placement, in a game that has its own
 * @property {Mark[]} given
 *
 * One picture of an argument, as what it adds to the player's board.
 * @typedef {object} Slide
 * @property {string} text
 * @property {Mark[]} [adds]
 * @property {Mark[]} [whole]  the marks to show in place of the player's
 * @property {[number, number, string][]} [moves]  two cells, and a tone
 * @property {Record<number, string>} [labels]
 * @property {Record<number, string>} [letters]
 * @property {Record<number, number>} [counts]
 * @property {number[][]} [open]  edges whose walls are left to the next picture
 * @property {number[]} [ringed]  clues
 * @property {number[]} [shaded]
 * @property {number[]} [crossed]
 * @property {string} [band]  round a pattern
 * @property {[number[][], number[], string, boolean][]} [ways]  its pieces, what it cuts off, its fate, whether it is out
 * @property {string} [free]
 *
 * @typedef {{look: string, technique: string, spot: number[], slides: Slide[], marks: Mark[], isChoice: boolean, isRoutine?: boolean}} Hint
 * @typedef {{puzzle: object, board: BoardData, proved: number[], isUnique: boolean, hints: Hint[]}} Puzzle
 *
 * @typedef {{verdict: string, text: string, slides?: Slide[], laid?: number | null, unexplained?: Mark}} Reply
 * @typedef {object} Question
 * @property {string} prompt
 * @property {string[]} options
 * @property {string} answer
 * @property {Record<string, string>} reasons
 * @property {Question | null} then
 * @property {string[]} [outlined]  the cells that it speaks of
 * @property {string | null} [former_answer]
 * @typedef {Hint & {question: Question | null, shows: Mark[]}} Goal
 * @typedef {object} Stage
 * @property {string} task
 * @property {string} kind  of answer
 * @property {number[]} ringed
 * @property {Mark[]} given
 * @property {number[][]} supposed  the cells of each
 * @property {Goal[]} goals  any one of which ends it
 * @property {[string, Mark[]][]} others  what each other technique shows
 * @property {[Mark, boolean, Slide[]][]} objections  a wrong move, whether it is played out, and the pictures
 * @property {Record<string, number>} spots  the goal at each cell or piece that is a dead end
 * @property {Record<string, Reply>} replies  to pointing at any other
 * @typedef {{board: BoardData, tiling: Mark[], stages: Stage[], kept: string}} Exercise
 * @typedef {{edition: string, needed: number, exercises: Exercise[]}} Exercises
 *
 * What a player did, as it is handed in.
 * @typedef {{does: string, seconds?: number, adds?: Fact[], removes?: Fact[], names?: string[]}} LogEvent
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
