"""Finds each label of a chart a spot of its own, near its point, whatever font the reader has."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

Position = tuple[float, float]
Box = tuple[float, float, float, float]

# The browser fits an 11 px label to this width. The height allows 1.5 em, as tall as the lines of CJK fonts.
CHARACTER_WIDTH, _HEIGHT = 6.6, 16.5
_MARK_RADIUS = 8
_CELL = 3
_DISTANCES = (11, 18, 28, 40, 54, 70, 90, 115, 145, 180, 220, 270)
# A label goes this much further out for each cell of a line that it would cover.
_COST_OF_COVERING = 3


@dataclass(frozen=True)
class Label:
    """``x`` and ``y`` are its centre. One that could be taken for another point's has a ``leader``."""

    text: str
    x: float
    y: float
    leader: tuple[Position, Position] | None

    @property
    def width(self) -> float:
        return round(len(self.text) * CHARACTER_WIDTH, 1)


def place_labels(
    named: Sequence[tuple[str, Position]], lines: Sequence[Sequence[Position]], frame: Box
) -> list[Label | None]:
    """The first named get the best spots. A label is None where the frame is full."""
    spots = [spot for _, spot in named]
    taken = {cell for x, y in spots for cell in _cells(_around(x, y, _MARK_RADIUS, _MARK_RADIUS))}
    crossed = {cell for line in lines for ends in pairwise(line) for cell in _along(*ends)}
    labels: list[Label | None] = []
    for text, spot in named:
        half_width = len(text) * CHARACTER_WIDTH / 2 + 1
        least, best = math.inf, None
        for distance, edge, centre in _candidates(spot, half_width):
            if distance >= least:
                break
            box = _around(*centre, half_width, _HEIGHT / 2)
            if _is_inside(box, frame) and taken.isdisjoint(cells := _cells(box)):
                leader = _along(spot, edge)[_MARK_RADIUS // 2 :]
                cost = distance + _COST_OF_COVERING * len(
                    crossed.intersection(cells) | taken.intersection(leader)
                )
                if cost < least:
                    least, best = cost, (distance, edge, centre, cells, leader)
        if best is None:
            labels.append(None)
            continue
        distance, edge, centre, cells, leader = best
        taken.update(cells)
        crossed.update(leader)
        plain = (
            sum(math.dist(other, edge) < 2 * distance for other in spots) == 1 and distance == _DISTANCES[0]
        )
        labels.append(Label(text, *_tidy(centre), None if plain else (spot, _tidy(edge))))
    return labels


def _candidates(spot: Position, half_width: float) -> Iterator[tuple[float, Position, Position]]:
    """Yield a distance, the leader's end and the label's centre: nearest first, clockwise from the top."""
    for distance in _DISTANCES:
        turns = 8 if distance < 20 else 24
        for turn in range(turns):
            right, down = math.sin(math.tau * turn / turns), -math.cos(math.tau * turn / turns)
            x, y = spot[0] + distance * right, spot[1] + distance * down
            reach = max(abs(right), abs(down))
            yield distance, (x, y), (x + half_width * right / reach, y + _HEIGHT / 2 * down / reach)


def _around(x: float, y: float, half_width: float, half_height: float) -> Box:
    return x - half_width, y - half_height, x + half_width, y + half_height


def _is_inside(box: Box, frame: Box) -> bool:
    return box[0] >= frame[0] and box[1] >= frame[1] and box[2] <= frame[2] and box[3] <= frame[3]


def _cells(box: Box) -> list[tuple[int, int]]:
    left, top, right, bottom = (int(side // _CELL) for side in box)
    return list(product(range(left, right + 1), range(top, bottom + 1)))


def _along(start: Position, end: Position) -> list[tuple[int, int]]:
    steps = int(math.dist(start, end) // _CELL) + 1
    right, down = (end[0] - start[0]) / steps, (end[1] - start[1]) / steps
    return [(int((start[0] + right * i) // _CELL), int((start[1] + down * i) // _CELL)) for i in range(steps)]


def _tidy(position: Position) -> Position:
    return round(position[0], 1), round(position[1], 1)
