"""The TikZ back end, and text as LaTeX."""

from collections.abc import Iterator

from tutor.drawing.primitives import MILLIMETRES_PER_UNIT, Drawing, Inset, Labels, Path, Rings, Spot

LARGEST_MILLIMETRES = 5000  # TeX's lengths end at 5.7 metres.
POINTS_PER_MILLIMETRE = 72.27 / 25.4
PREAMBLE = r"""\usepackage{iftex}
\ifPDFTeX
  \usepackage[T1]{fontenc}
  \usepackage{lmodern}
  % A character that pdfLaTeX lacks is shown by its number. LuaLaTeX and XeLaTeX take them all.
  \newcommand\unicode[2]{\ifcsname u8:\detokenize{#2}\endcsname#2\else[U+#1]\fi}
\else
  \newcommand\unicode[2]{#2}
\fi
\usepackage{tikz}"""
SPECIAL = {mark: f"\\{mark}" for mark in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "[": "{[}",
    "]": "{]}",
    "★": r"$\star$",
    "●": r"$\bullet$",
    "×": r"$\times$",
    "▲": r"\tikz\fill(0,0)to(.6em,0)to(.3em,.55em);",
    "▼": r"\tikz\fill(0,.55em)to(.6em,.55em)to(.3em,0);",
    "■": r"\rule{.5em}{.5em}",
    "◆": r"\tikz\fill(0,.3em)to(.25em,0)to(.5em,.3em)to(.25em,.6em);",
}


def latex(text: str) -> str:
    """Comes out as typed: no command, comment or ligature is left in it."""
    marks = (
        SPECIAL.get(mark, mark) if mark.isascii() or mark in SPECIAL else f"\\unicode{{{ord(mark):04X}}}{{{mark}}}"
        for mark in text
    )
    return "".join(marks).replace("--", "-{}-{}").replace(",,", ",{},{}")


def tikz_picture(drawing: Drawing, millimetres_per_unit: float = MILLIMETRES_PER_UNIT) -> str:
    width, height = (length * millimetres_per_unit for length in drawing[:2])
    lines = [r"\begin{tikzpicture}[x=1mm,y=-1mm,line cap=round,line join=round,even odd rule,inner sep=0]"]
    lines += [rf"\useasboundingbox (0,0) rectangle ({width:.2f},{height:.2f});"]
    return "\n".join([*lines, *_commands(drawing, (0, 0), millimetres_per_unit), r"\end{tikzpicture}"])


def tikz_document(drawing: Drawing) -> str:
    """A page just large enough. The picture in it can be copied into any document with this preamble."""
    scale = min(MILLIMETRES_PER_UNIT, LARGEST_MILLIMETRES / max(drawing[:2]))
    paper = f"paperwidth={drawing.width * scale + 1:.1f}mm,paperheight={drawing.height * scale + 1:.1f}mm,margin=0mm"
    opening = [r"\documentclass{article}", rf"\usepackage[{paper}]{{geometry}}", PREAMBLE, r"\pagestyle{empty}"]
    return "\n".join([*opening, r"\begin{document}\noindent", tikz_picture(drawing, scale), "\\end{document}\n"])


def _commands(drawing: Drawing, origin: Spot, scale: float) -> Iterator[str]:
    def at(spot: Spot) -> str:
        return f"({origin[0] + spot[0] * scale:.2f},{origin[1] + spot[1] * scale:.2f})"

    for part in drawing.parts:
        if isinstance(part, Inset):
            corner = origin[0] + part.corner[0] * scale, origin[1] + part.corner[1] * scale
            yield from _commands(part.drawing, corner, scale * part.scale)
        elif isinstance(part, Path) and part.lines:
            lines = (
                "--".join([*map(at, line[:-1]), "cycle" if line[0] == line[-1] else at(line[-1])])
                for line in part.lines
            )
            yield rf"\path[{_style(part, scale)}] " + "\n".join(lines) + ";"
        elif isinstance(part, Rings):
            circles = " ".join(f"{at(spot)} circle ({part.radius * scale:.2f}mm)" for spot in part.centres)
            fill = f",fill={_colour(part.fill)}" if part.fill else ""
            yield rf"\draw[line width={part.width * scale:.3f}mm{fill}] {circles};"
        elif isinstance(part, Labels):
            size, bold = part.size * scale * POINTS_PER_MILLIMETRE, r"\bfseries" if part.weight == "bold" else ""
            font = rf"text={_colour(part.colour)},font=\fontsize{{{size:.1f}}}{{0}}\selectfont{bold}"
            nodes = (f"{at((x, y + part.size / 3))} node{{{latex(text)}}}" for (x, y), text in part.texts)
            yield rf"\path[anchor={'base' if part.is_centred else 'base west'},{font}] " + "\n".join(nodes) + ";"


def _style(path: Path, scale: float) -> str:
    words = [f"fill={_colour(path.fill)}"] if path.fill else []
    words += [f"draw={_colour(path.stroke)},line width={path.width * scale:.3f}mm"] if path.stroke else []
    words += [f"dash pattern=on {path.dash * scale:.2f}mm off {path.dash * scale:.2f}mm"] if path.dash else []
    return ",".join(words + ([f"opacity={path.opacity:g}"] if path.opacity < 1 else []))


def _colour(colour: str) -> str:
    return "{{rgb,255:red,{};green,{};blue,{}}}".format(*bytes.fromhex(colour[1:]))
