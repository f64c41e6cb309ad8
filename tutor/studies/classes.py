"""Classes of linked solutions, and their forms."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

from tutor.studies.links import Link
from tutor.support.english import counted, listed
from tutor.support.flooding import components

RINGS = {3: "triangle", 4: "square", 5: "pentagon", 6: "hexagon"}

Links = dict[tuple[int, int], list[Link]]
Graph = dict[int, set[int]]


@dataclass(frozen=True)
class SolutionClass:
    members: list[int]
    links: Links  # both ways round

    @cached_property
    def graph(self) -> Graph:
        graph: Graph = {member: set() for member in self.members}
        for one, other in self.links:
            graph[one].add(other)
        return graph

    @property
    def form(self) -> str:
        return form_of(self.graph)

    @cached_property
    def moves(self) -> dict[int, dict[object, set[int]]]:
        """Where each move leads from each solution."""
        moves: dict[int, dict[object, set[int]]] = {member: {} for member in self.members}
        for (one, other), found in self.links.items():
            for identity in (identity for move in found for identity in move.identities):
                moves[one].setdefault(identity, set()).add(other)
        return moves

    @property
    def is_group(self) -> bool:
        """Can each link be made by a move that applies to every solution?"""
        first = self.moves[self.members[0]]
        everywhere = [move for move in first if all(self._alike(self.members[0], at, move) for at in self.members)]
        return all(any(other in self.moves[one][move] for move in everywhere) for one, other in self.links)

    @cached_property
    def made_of(self) -> list[str]:
        """A compound's largest groups, then the rings and the single links that those leave."""
        if self.form != "compound" or self.is_group:
            return []
        orbits = {orbit for member in self.members for orbit in self._groups_at(member) if len(orbit) > 2}
        groups = sorted((orbit for orbit in orbits if not any(orbit < other for other in orbits)), key=sorted)
        names = [form_of({member: self.graph[member] & group for member in group}) for group in groups]
        names = [
            f"group of {len(group)}" if name == "compound" else name for name, group in zip(names, groups, strict=True)
        ]
        left = {frozenset(link) for link in self.links} - {
            frozenset(pair) for group in groups for pair in combinations(group, 2)
        }
        for ring in sorted((self._ring_through(*sorted(link)) for link in left), key=lambda ring: (len(ring), ring)):
            sides = set(map(frozenset, pairwise(ring + ring[:1])))
            names += [RINGS.get(len(ring), f"ring of {len(ring)}")] if sides & left else []
            left -= sides
        return names + ["single link"] * len(left)

    def described(self) -> str:
        form = (
            f"{self.form} of {len(self.members)}" if self.form in ("chain", "ring", "prism", "compound") else self.form
        )
        parts = [f"{times} x {name}" if times > 1 else f"a {name}" for name, times in Counter(self.made_of).items()]
        group = "" if len(self.members) == 1 else ", a group" if self.is_group else ", no group"
        return (
            form
            + group
            + (f": {listed(parts)}" if parts else "")
            + ("" if len(self.members) < 5 else f" ({counted(len(self.links) // 2, 'link')})")
        )

    def _ring_through(self, one: int, other: int) -> list[int]:
        """The shortest, or nothing if the link lies on no ring."""
        paths = {one: [one]}
        for at in (waiting := [one]):
            for onward in sorted(self.graph[at] - paths.keys() - ({other} if at == one else set())):
                paths[onward] = [*paths[at], onward]
                waiting.append(onward)
        return paths.get(other, [])

    def _groups_at(self, member: int) -> Iterator[frozenset[int]]:
        """From each move, adds others for as long as all of them apply throughout."""
        for seed in self.moves[member]:
            chosen, best = list[object](), frozenset[int]()
            for move in [seed, *self.moves[member]]:
                if orbit := self._orbit(member, [*chosen, move]):
                    chosen, best = [*chosen, move], orbit
            yield best

    def _alike(self, member: int, other: int, move: object) -> bool:
        """Does a move of one solution apply to the other, and in as many ways?"""
        return len(self.moves[member][move]) == len(self.moves[other].get(move, ()))

    def _orbit(self, member: int, moves: list[object]) -> frozenset[int] | None:
        reached, seen = [member], {member}
        for at in reached:
            if not all(self._alike(member, at, move) for move in moves):
                return None
            fresh = set().union(*(self.moves[at][move] for move in moves)) - seen
            reached += fresh
            seen |= fresh
        return frozenset(seen)


def classes_of(solutions: int, links: Links) -> list[SolutionClass]:
    """The largest first."""
    beside: Graph = {number: set() for number in range(solutions)}
    for one, other in links:
        beside[one].add(other)
    parts = sorted(map(sorted, components(beside, beside.__getitem__)), key=lambda part: (-len(part), part))
    return [SolutionClass(part, {(a, b): links[a, b] for a in part for b in sorted(beside[a])}) for part in parts]


def form_of(graph: Graph) -> str:
    size, degrees = len(graph), Counter(map(len, graph.values()))
    if size <= 2:
        return "pair" if size == 2 else "single"
    if degrees == {1: 2, 2: size - 2}:
        return "chain"
    if degrees == {2: size}:
        return RINGS.get(size, "ring")
    if degrees == {3: size} and size == 4:
        return "tetrahedron"
    if degrees == {3: size} and _is_prism(graph):
        return "cube" if size == 8 else "prism"
    return "compound"


def _is_prism(graph: Graph) -> bool:
    """Walks round it rung by rung, from each link of one corner in turn."""
    first = min(graph)
    for partner in graph[first]:
        rungs, seen = [(first, partner)], {first, partner}
        for top, bottom in rungs:
            onward = [(a, b) for a in sorted(graph[top] - seen) for b in graph[a] & graph[bottom] - seen]
            rungs += onward[:1]
            seen.update(*onward[:1])
        if len(seen) == len(graph) and first in graph[rungs[-1][0]] and partner in graph[rungs[-1][1]]:
            return True
    return False
