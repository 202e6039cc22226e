"""Sets of requests, as a mask over C_min and C_max for each model."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from .arrays import Mask
from .layouts import Request

Requests = dict[str, Mask]


class Block(NamedTuple):
    """The requests of these models whose C_min and C_max lie within these bounds."""

    c_max: tuple[int, int]
    c_min: tuple[int, int]
    models: tuple[str, ...]


def size(requests: Requests) -> int:
    return sum(int(np.count_nonzero(mask)) for mask in requests.values())


def both(one: Requests, other: Requests) -> Requests:
    return {model: mask & other[model] for model, mask in one.items()}


def smallest(requests: Requests) -> Iterator[Request]:
    """Give the requests by rising C_max, and then by rising C_min."""
    anywhere = np.logical_or.reduce(list(requests.values()))
    for c_max in np.flatnonzero(anywhere.any(axis=0)).tolist():
        for c_min in np.flatnonzero(anywhere[:, c_max]).tolist():
            yield from (Request(c_max, c_min, model) for model in requests if requests[model][c_min, c_max])


def blocks(requests: Requests, most: int) -> list[Block]:
    """Cover the requests with blocks, and return at ``most`` the lowest ones."""
    models = defaultdict(list)
    for model, mask in requests.items():
        rows = defaultdict(list)
        for c_min, row in enumerate(mask):
            edges = np.flatnonzero(np.diff(row, prepend=False, append=False)).reshape(-1, 2)[:most].tolist()
            for first, beyond in edges:
                rows[first if first > c_min + 1 else 0, beyond - 1].append(c_min)
        for (first, last), starts in rows.items():
            for _, pairs in groupby(enumerate(starts), lambda pair: pair[1] - pair[0]):
                run = [c_min for _, c_min in pairs]
                models[(first or run[0] + 1, last), (run[0], run[-1])].append(model)
    found = (Block(*bounds, tuple(names)) for bounds, names in models.items())
    return sorted(found, key=lambda block: (block.c_max[1], block.c_min))[:most]
