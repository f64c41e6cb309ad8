// Replays traces through the pages' rules, and prints what they made of each move.
import { readFileSync } from "node:fs";
import { Exercising } from "../../tutor/documents/web/exercising.js";
import { Position, markOf } from "../../tutor/documents/web/position.js";
import { refutation, workedOut } from "../../tutor/documents/web/refuting.js";
import { tilingsOf } from "../../tutor/documents/web/search.js";

const jobs = {
  games: ({ board, traces }) => traces.map((trace) => {
    let position = new Position(board, board.given);
    return trace.map((fact) => {
      const news = position.news([markOf(board, fact)]), isMade = typeof news !== "string";
      if (isMade) position = position.after(...news);
      return [isMade, Boolean(position.tiling), [...tilingsOf(position, 2)].filter(Boolean).length];
    });
  }),
  lessons: ({ lesson, words, traces }) => traces.map((trace) => {
    const state = new Exercising(lesson, words);
    return trace.map((logEvent) => {
      state.apply(logEvent);
      const reply = state.reply?.verdict === "refused" ? undefined : state.reply;
      return [reply?.verdict ?? "", reply?.text ?? "", state.asked?.[0].options ?? [], state.praise, Boolean(state.shown), state.isSpoilt, state.passed];
    });
  }),
  reasons: ({ lesson, words, moves }) => moves.map((facts, set) => facts.map((fact) => {
    const state = Object.assign(new Exercising(lesson, words), { set }), mark = markOf(state.exercise.board, fact);
    const reply = state.replyTo(mark), isRefuted = reply.verdict !== "wrong" && refutation(state.start, [mark], words).length > 0;
    const { slides } = workedOut(state.start, reply, state.stage.others, words);
    return [reply.verdict === "wrong", isRefuted, slides?.at(-1).text ?? ""];
  })),
  timings: ({ board, positions }) => positions.map((places) => {
    const start = performance.now(), marks = places.map((place) => ["place", place]);
    const found = [...tilingsOf(new Position(board, marks), 1)].filter(Boolean).length;
    return [found, (performance.now() - start) / 1000];
  }),
};
console.log(JSON.stringify(jobs[process.argv[2]](JSON.parse(readFileSync(0, "utf8")))));
