"""Lists the ways of a step by ways, and says what became of each."""

from tutor.native.cells import unpack
from tutor.reasoning.state.steps import HOMES, PAIR
from tutor.reasoning.state.view import EXCLUDED, OPEN, STRANDS, STUCK, TAKEN, TWINS, View, WayRow
from tutor.reasoning.telling.position_copy import PositionCopy
from tutor.support.bits import members, size
from tutor.support.english import counted, listed, sentence


class WayWords:
    def __init__(self, view: View, before: PositionCopy) -> None:
        self.before, self.board, self.say = before, view.board, view.board.names
        self.look, self.focus, self.clues = view.look, view.focus, view.clues
        self.ways = [WayRow.viewing(row) for row in view.array("ways")[: view.way_count].copy()]
        subjects = view.array("subjects")[: view.subject_count, 0].tolist()
        self.strings = [] if view.look == HOMES else [before.string(cell) for cell in subjects]

    @property
    def open_count(self) -> int:
        return len(self.with_fate(OPEN))

    def text(self) -> str:
        heeded = f"Heed the {'clues' if size(self.clues) > 1 else 'clue'} at {self.say.cells(self.clues)}. "
        return heeded * bool(self.clues) + self._listing()

    def _listing(self) -> str:
        if len(self.ways) == 1 and self.look not in (HOMES, PAIR):
            return sentence(self._single(self.ways[0]))
        dismissals = [*self._taken(), *self._excluded(), *self._stuck(), *self._twins(), *self._stranding()]
        opening, still = self._opening(), listed(map(self._way, self.with_fate(OPEN)), "or")
        if not dismissals:
            return sentence(f"{opening}: {still}." if still else f"{opening}.")
        return " ".join(map(sentence, [f"{opening}.", *dismissals, *([f"That leaves {still}."] if still else [])]))

    def _opening(self) -> str:
        say, count = self.say, len(self.ways)
        if self.look == HOMES:
            places = f"fits in {counted(count, 'place')}" if count else "fits nowhere"
            return f"the {self.board.piece_names[self.focus]} must be used, and it {places}"
        if self.look == PAIR:
            return f"take {listed(map(say.string, self.strings))} together, in {counted(count, 'case')}"
        if not count:
            return f"no {say.puzzle.game.allowed_piece} fits over {say.string(self.strings[0])}"
        return f"{say.string(self.strings[0])} can become a {say.piece} in {count} ways"

    def _single(self, way: WayRow) -> str:
        say = self.say
        whole = self.board.cells_of(way.first) == self.strings[0]
        start = f"{say.string(self.strings[0])} {'is' if whole else 'can only become'} {self._way(way)}"
        if way.fate == TAKEN:
            return f"{start}, but the {self.board.piece_on(way.first)} is {self._where_taken(way.first)}."
        if way.fate == STRANDS:
            return f"{start}, but that closes off {say.region(way.stranded)}, which is no multiple of {say.unit}."
        return f"{start}, but that was ruled out above." if way.fate == EXCLUDED else f"{start}."

    def with_fate(self, fate: int) -> list[WayRow]:
        return [way for way in self.ways if way.fate == fate]

    def _cells(self, placement: int) -> str:
        """A way of one string is told by the cells that it adds."""
        cells = self.board.cells_of(placement)
        if len(self.strings) != 1:
            return f"on {' '.join(self.say.of(cells))}"
        return f"with {' '.join(added)}" if (added := self.say.of(cells & ~self.strings[0])) else ""

    def _placement(self, placement: int) -> str:
        return f"{self.say.the(self.board.piece_on(placement))} {self._cells(placement)}".strip()

    def _way(self, way: WayRow) -> str:
        beside = f" plus {self._placement(way.second)}" if way.second != way.first and way.fate != STUCK else ""
        return self._placement(way.first) + beside

    def _where_taken(self, placement: int) -> str:
        board, own = self.board, self.board.cells_of(placement)
        piece = int(board.array("piece")[placement])
        holder = self.before.holder(piece) & ~own
        if board.twins_clash:
            beside = (unpack(board.array("adjacent")[cell]) & holder for cell in members(own))
            return f"barred by its twin at {self.say.of(next(filter(None, beside)))[0]}"
        if board.stock_of(piece).most > 1:
            return "used up"
        name = self.say.of(holder)[0]
        is_whole = self.before.string(self.say.number[name]) & ~holder == 0 and size(holder) > 2
        return f"{'already taken' if is_whole else 'needed'} at {name}"

    def _culprit(self, way: WayRow) -> int:
        """The placement that is out, in a way that is taken or excluded."""
        return (
            way.second if way.first in self.before.ways(self.board.cells_of(way.first).bit_length() - 1) else way.first
        )

    def _taken(self) -> list[str]:
        by_piece: dict[tuple[str, str], list[WayRow]] = {}
        for way in self.with_fate(TAKEN):
            culprit = self._culprit(way)
            by_piece.setdefault((self.board.piece_on(culprit), self._where_taken(culprit)), []).append(way)
        sentences = []
        for (piece, where), ways in by_piece.items():
            reason = f"the {piece} is {where}"
            if self.look == PAIR:
                sentences.append(f"{reason}, which rules out {listed(map(self._way, ways))}.")
            else:
                places = listed((self._cells(way.first) for way in ways), "or")
                sentences.append(f"the {piece} {places} is out, as {reason}.")
        return sentences

    def _excluded(self) -> list[str]:
        ways = self.with_fate(EXCLUDED)
        culprits = list(dict.fromkeys(map(self._placement, map(self._culprit, ways))))
        ending = f", which ends {counted(len(ways), 'case')}" if self.look == PAIR else ""
        return (
            [f"{listed(culprits)} {'was' if len(culprits) == 1 else 'were'} ruled out above{ending}."] if ways else []
        )

    def _stuck(self) -> list[str]:
        ways = self.with_fate(STUCK)
        if not ways:
            return []
        return [f"beside {listed(map(self._way, ways), 'or')}, nothing fits over {self.say.string(self.strings[1])}."]

    def _twins(self) -> list[str]:
        fault = "makes two of one shape touch" if self.board.twins_clash else "needs one {} too many"
        return [f"{self._way(way)} {fault.format(self.board.piece_on(way.first))}." for way in self.with_fate(TWINS)]

    def _stranding(self) -> list[str]:
        by_area: dict[int, list[WayRow]] = {}
        for way in self.with_fate(STRANDS):
            by_area.setdefault(way.stranded, []).append(way)
        say = self.say
        return [
            f"{listed(map(self._way, ways), 'or')} would close off {say.region(area)}"
            + (
                f", and {size(area)} is no multiple of {say.unit}."
                if size(area) > say.unit
                else f", too few for a {say.piece}."
            )
            for area, ways in by_area.items()
        ]
