"""How long the pages' search takes to say whether a player is still right. It needs Node.js."""

import json
import random
import subprocess
from pathlib import Path

import tutor
from benchmarks.measure import in_x, report
from tutor.documents.playable import PlayableBoards
from tutor.support.reporting import no_report

REPLAY = Path(__file__).parent.parent / "tests" / "documents" / "replay.js"


def run() -> None:
    board, chance, positions = PlayableBoards(no_report).board(tutor.load("6x10")), random.Random(0), []
    for number in range(300):
        places, used, covered = list[int](), set[int](), set[int]()
        for place, (piece, *cells) in chance.sample(list(enumerate(board["placements"])), len(board["placements"])):
            if len(places) <= number % 6 and piece not in used and covered.isdisjoint(cells):
                places, used, covered = [*places, place], used | {piece}, covered | {*cells}
        positions.append(places)
    job = json.dumps({"board": board, "positions": positions})
    done = subprocess.run(["node", REPLAY, "timings"], input=job, capture_output=True, text=True, check=True)
    times = sorted(seconds for _, seconds in json.loads(done.stdout))
    report("95% of checks on 6x10, with 1 to 6 random pieces laid", in_x(times[len(times) * 95 // 100]), "X/10")
