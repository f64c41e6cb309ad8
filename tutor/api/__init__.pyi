from .answers import count, count_by_pieces, export, solve, tilings
from .catalogue import bundled, rules
from .classroom import results
from .coaching import hint, open_steps, why
from .covers import count_cover, solve_cover
from .elections import districtings, election_census, new_elections, voters
from .heuristics import advice, compare, mine, patterns, soak, tune
from .making import boards, generate
from .pictures import draw, paint, tree
from .printing import handout, print_puzzles
from .proofs import check, explain, grade, load_proofs, proof_json, proofs_of, transcript
from .puzzles import load, subjects
from .studies import census, class_link, classes, draw_classes, index, rectangles, twins

__all__ = [
    "advice",
    "boards",
    "bundled",
    "census",
    "check",
    "class_link",
    "classes",
    "compare",
    "count",
    "count_by_pieces",
    "count_cover",
    "districtings",
    "draw",
    "draw_classes",
    "election_census",
    "explain",
    "export",
    "generate",
    "grade",
    "handout",
    "hint",
    "index",
    "load",
    "load_proofs",
    "mine",
    "new_elections",
    "open_steps",
    "paint",
    "patterns",
    "print_puzzles",
    "proof_json",
    "proofs_of",
    "rectangles",
    "results",
    "rules",
    "soak",
    "solve",
    "solve_cover",
    "subjects",
    "tilings",
    "transcript",
    "tree",
    "tune",
    "twins",
    "voters",
    "why",
]
