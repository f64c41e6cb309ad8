"""Lists the ways of a step by ways, and says what became of each."""

from typing import Literal, NamedTuple

from tutor.proof.clues import needed_clues
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import Step
from tutor.proof.ways import Way, ways_of
from tutor.story.names import Names
from tutor.support.bits import has, lowest, members, size
from tutor.support.english import counted, listed, sentence

Fate = Literal["open", "taken", "excluded", "twins", "strands", "stuck"]


class ListedWay(NamedTuple):
    placements: tuple[int, ...]
    piece: str  # of the first
    fate: Fate
    stranded: int
    culprit: int  # the placement that is taken or excluded, or else the first


class WayWords:
    def __init__(self, known: Knowledge, step: Step, say: Names) -> None:
        self.known, self.index, self.say = known, known.index, say
        self.clues, self.dismissed, _ = needed_clues(known, step)
        self.ways = list(map(self._listed, ways_of(known, step)))
        self.twins_clash = say.puzzle.table.twins_clash
        self.piece = step.focus[0] if step.focus[0] in self.index.homes else ""  # whose homes are listed
        cells = [] if self.piece else list(map(self.index.cell, step.focus))
        cells.sort(key=lambda cell: size(known.fitting & self.index.over[cell]))  # as they are laid
        self.strings, self.is_pair = [known.string[cell] for cell in cells], len(cells) > 1

    def _listed(self, way: Way) -> ListedWay:
        out = [number for number in way.placements if not has(self.known.usable, number)]
        fate: Fate
        if way.fate in ("stuck", "strands"):
            fate = "stuck" if way.fate == "stuck" else "strands"
        elif out:
            fate = "taken" if has(self.known.taken, out[0]) else "excluded"
        else:
            fate = "open" if way.fate == "stands" else "twins"
        return ListedWay(
            way.placements, self.index.piece[way.placements[0]], fate, way.stranded, (out or way.placements)[0]
        )

    @property
    def open_count(self) -> int:
        return len(self.with_fate("open"))

    @property
    def room(self) -> int:
        """The cells of all the ways that its walls allow. If there are none, those that it could get to."""
        barred = [number for string in self.strings for number in self.known.barred(lowest(string))]
        laid = [
            self.index.footprint[it] for it in (*barred, *(number for way in self.ways for number in way.placements))
        ]
        return union([*laid, *(cells for cells, _ in self.dismissed)]) or union(
            self.known.reach(lowest(string)) for string in self.strings
        )

    def text(self) -> str:
        if not self.clues:
            return self._listing()
        return (
            f"Heed the {'clues' if size(self.clues) > 1 else 'clue'} at {self.say.cells(self.clues)}. {self._listing()}"
        )

    def dismissals(self) -> str:
        """For a step by cases, whose own ways count as excluded here."""
        heed = (
            [f"heed the {'clues' if size(self.clues) > 1 else 'clue'} at {self.say.cells(self.clues)}."]
            if self.clues
            else []
        )
        return " ".join(map(sentence, [*heed, *self._taken(), *self._stranding()]))

    def _listing(self) -> str:
        if len(self.ways) == 1 and not (self.piece or self.is_pair):
            return sentence(self._single(self.ways[0]))
        dismissals = [*self._taken(), *self._excluded(), *self._stuck(), *self._twins(), *self._stranding()]
        opening, still = self._opening(), listed(map(self._way, self.with_fate("open")), "or")
        if not dismissals:
            return sentence(f"{opening}: {still}." if still else f"{opening}.")
        return " ".join(map(sentence, [f"{opening}.", *dismissals, *([f"That leaves {still}."] if still else [])]))

    def _opening(self) -> str:
        say, count = self.say, len(self.ways)
        if self.piece:
            places = f"fits in {counted(count, 'place')}" if count else "fits nowhere"
            return f"the {self.piece} must be used, and it {places}"
        if self.is_pair:
            return f"take {listed(map(say.string, self.strings))} together, in {counted(count, 'case')}"
        if not count and size(self.room) < say.unit:
            return f"{say.string(self.strings[0])} has room only in {say.region(self.room)}"
        if not count:
            return f"no {say.puzzle.game.allowed_piece} fits over {say.string(self.strings[0])}"
        return f"{say.string(self.strings[0])} can become a {say.piece} in {count} ways"

    def _single(self, way: ListedWay) -> str:
        say = self.say
        whole = self.index.footprint[way.culprit] == self.strings[0]
        start = f"{say.string(self.strings[0])} {'is' if whole else 'can only become'} {self._way(way)}"
        if way.fate == "taken":
            return f"{start}, but the {way.piece} is {self._where_taken(way.culprit)}."
        if way.fate == "strands":
            return f"{start}, but that closes off {say.region(way.stranded)}, which is no multiple of {say.unit}."
        return f"{start}, but that was ruled out above." if way.fate == "excluded" else f"{start}."

    def with_fate(self, fate: Fate) -> list[ListedWay]:
        return [way for way in self.ways if way.fate == fate]

    def _cells(self, placement: int) -> str:
        """A way of one string is told by the cells that it adds."""
        cells = self.index.footprint[placement]
        if len(self.strings) != 1:
            return f"on {' '.join(self.say.of(cells))}"
        return f"with {' '.join(added)}" if (added := self.say.of(cells & ~self.strings[0])) else ""

    def _placement(self, placement: int) -> str:
        return f"{self.say.the(self.index.piece[placement])} {self._cells(placement)}".strip()

    def _way(self, way: ListedWay) -> str:
        return " plus ".join(map(self._placement, way.placements))

    def _where_taken(self, placement: int) -> str:
        index, known = self.index, self.known
        piece, own = index.piece[placement], index.footprint[placement]
        for twin in known.twins_beside(own, piece):
            return f"barred by its twin at {self.say.of(twin & index.border(own))[0]}"
        if index.supply[piece] != 1:
            return "used up"
        if laid := union(index.footprint[number] for number in members(known.finished & index.homes[piece])) & ~own:
            return f"already taken at {self.say.of(laid)[0]}"
        holders = [cell for cell, name in known.named if name == piece and not has(own, cell)]
        return f"needed at {self.say.cell(min(holders))}" if holders else "needed elsewhere"

    def _taken(self) -> list[str]:
        by_piece: dict[tuple[str, str], list[ListedWay]] = {}
        for way in self.with_fate("taken"):
            by_piece.setdefault((self.index.piece[way.culprit], self._where_taken(way.culprit)), []).append(way)
        sentences = []
        for (piece, where), ways in by_piece.items():
            reason = f"the {piece} is {where}"
            if self.is_pair:
                sentences.append(f"{reason}, which rules out {listed(map(self._way, ways))}.")
            else:
                places = listed((self._cells(way.culprit) for way in ways), "or")
                sentences.append(f"the {piece} {places} is out, as {reason}.")
        return sentences

    def _excluded(self) -> list[str]:
        ways = self.with_fate("excluded")
        culprits = list(dict.fromkeys(self._placement(way.culprit) for way in ways))
        ending = f", which ends {counted(len(ways), 'case')}" if self.is_pair else ""
        return (
            [f"{listed(culprits)} {'was' if len(culprits) == 1 else 'were'} ruled out above{ending}."] if ways else []
        )

    def _stuck(self) -> list[str]:
        ways = self.with_fate("stuck")
        if not ways:
            return []
        return [f"beside {listed(map(self._way, ways), 'or')}, nothing fits over {self.say.string(self.strings[1])}."]

    def _twins(self) -> list[str]:
        fault = "makes two of one shape touch" if self.twins_clash else "needs one {} too many"
        return [f"{self._way(way)} {fault.format(way.piece)}." for way in self.with_fate("twins")]

    def _stranding(self) -> list[str]:
        by_area: dict[int, list[ListedWay]] = {}
        for way in self.with_fate("strands"):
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
