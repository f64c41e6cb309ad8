"""`tutor soak`."""

from functools import partial
from typing import Annotated

from typer import Option

from tutor.cli import options as shared
from tutor.cli.console import Status, emit
from tutor.english import counted
from tutor.errors import Unmet
from tutor.processes import cores


def soak(
    boards: Annotated[int, Option(min=1, max=10**7, metavar="N", help="How many boards.")] = 10_000,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
) -> None:
    """Explain random boards of every kind, and hold each proof to the checker and the oracle."""
    from tutor.workshop import soak as soaking
    from tutor.workshop.workers import workers

    with workers(cores(threads)) as mapper, Status() as status:
        outcomes, steps, failures = soaking.soak(boards, seed, mapper, partial(status.estimate, "Soaking"))
    if as_json:
        emit({"boards": boards, **outcomes, "steps": steps, "failures": failures})
    else:
        none, one, several = (f"{outcomes[outcome]:,}" for outcome in soaking.OUTCOMES)
        print(
            *failures,
            f"{counted(boards, 'board')}: {none} with no tiling, {one} with one and {several} with several.",
            sep="\n",
        )
        print(f"{counted(steps, 'step')} checked, and {counted(len(failures), 'failure')}.")
    if failures:
        raise Unmet("some proofs failed")
