"""Draws a race as an SVG bar chart."""

from dataclasses import dataclass

WIDTH, LEFT, RIGHT, TOP, ROW = 800, 200, 90, 64, 20
# Slowest first, so that each bar is drawn over the one before.
BARS = (("tuned", "tuned C++"), ("upruns", "upruns"), ("floor", "copying the input"))
STYLE = """
svg { font: 13px system-ui, sans-serif; fill: #222 }
.paper { fill: #fff } .tuned { fill: #e69f00 } .upruns { fill: #0072b2 } .floor { fill: #bbb }
@media (prefers-color-scheme: dark) { svg { fill: #eee } .paper { fill: #16181d } }
"""


@dataclass
class Row:
    name: str
    floor: float
    tuned: float
    upruns: float

    def speed_up(self) -> float:
        return self.tuned / self.upruns


def milliseconds(ms: float) -> str:
    return f"{ms:.1f}" if ms < 30 else f"{ms:.0f}"


def bar(kind: str, x: float, y: float, width: float, height: float) -> str:
    return f'<rect class="{kind}" x="{x}" y="{y}" width="{width:.1f}" height="{height}"/>'


def text(words: str, x: float, y: float, attributes: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y}" {attributes}>{words}</text>'


def draw(title: str, rows: list[Row]) -> str:
    height = TOP + ROW * len(rows) + 12
    scale = (WIDTH - LEFT - RIGHT) / max(max(row.tuned, row.upruns) for row in rows)
    parts = [bar("paper", 0, 0, WIDTH, height), text(title, 16, 24, 'font-weight="bold"')]
    for i, (kind, label) in enumerate(BARS):
        parts += [bar(kind, LEFT + 120 * i, 38, 12, 12), text(label, LEFT + 120 * i + 18, 49)]
    for i, row in enumerate(rows):
        y = TOP + ROW * i
        parts.append(text(row.name, LEFT - 8, y + 12, 'text-anchor="end"'))
        parts += [bar(kind, LEFT, y, getattr(row, kind) * scale, ROW - 5) for kind, _ in BARS]
        end = LEFT + max(row.tuned, row.upruns) * scale
        label = f"{milliseconds(row.upruns)} / {milliseconds(row.tuned)}"
        parts.append(text(label, end + 6, y + 12))
    body = "\n".join(parts)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" '
        f'width="{WIDTH}" role="img"><title>{title}</title><style>{STYLE}</style>\n{body}\n</svg>\n'
    )
