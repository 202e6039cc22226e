"""Decide which requests have a curve under one policy, a class of like requests at a time."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from enum import IntEnum

import numpy as np

from ....engine.policy.in_effect import Policy
from ....engine.solve.search import Deadline
from ...curves.frames import Frame
from ...drafts.curve_spec import CurveSpec
from ...drafts.hypothetical import model_type
from .arrays import Mask
from .finder import Finder, Refusal
from .layouts import C_MAX, C_MIN, Layout, Outset, Request, Shapes
from .requests import Requests, both
from .trace import Trace

# A layout that has failed costs a tenth of a search, so this many are tried before the solver is asked.
_LAYOUTS_TRIED = 6


class Status(IntEnum):
    """``UNFOUND``: a search among some concurrencies found no curve. ``BEYOND``: it is no request."""

    OPEN = 0
    CURVE = 1
    NONE = 2
    UNFOUND = 3
    BEYOND = 4


class RequestSurvey:
    """``status[model][c_min, c_max]`` says what is known. ``classes`` counts the runs that settled it."""

    def __init__(
        self, policy: Policy, models: Iterable[str], c_min: int, c_max: int, deadline: Deadline
    ) -> None:
        self.policy, self._deadline = policy, deadline
        self.shapes = Shapes(policy)
        self._finder = Finder(self.shapes, deadline)
        is_reversed = np.tri(c_min + 1, c_max + 1, dtype=bool)
        blank = np.where(is_reversed, np.int8(Status.BEYOND), np.int8(Status.OPEN))
        blank[0] = Status.BEYOND
        self.status = {model: blank.copy() for model in models}
        self.classes = 0
        self.conflict_everywhere: dict[str, list[str]] = {}
        self._conflicts: dict[Request, list[str]] = {}
        self._layouts = defaultdict[str, list[Layout]](list)
        for model in self.status.keys() - policy.values.models.keys():
            self.status[model][blank == Status.OPEN] = Status.NONE

    def where(self, *statuses: Status) -> Requests:
        wanted = np.isin(list(Status), statuses)
        return {model: wanted[status] for model, status in self.status.items()}

    def without_curve(self) -> Requests:
        return self.where(Status.NONE, Status.UNFOUND)

    def explore_at(self, frame: Frame) -> None:
        open_ = self.where(Status.OPEN)
        rows, columns = next(iter(open_.values())).shape
        self._decide(min(frame.c_max, columns - 1), min(frame.c_min, rows - 1), open_)

    def explore(self, refusals: int, wanted: Requests | None = None, spread: bool = False) -> bool:
        """Decide open requests, the smallest first or else ``spread`` evenly. Return whether any was open.

        It stops once the solver has found no curve for ``refusals`` of them.
        """
        open_ = both(self.where(Status.OPEN), wanted) if wanted else self.where(Status.OPEN)
        turn = 0
        while refusals > 0 and not self._deadline.passed() and (at := _next(open_, (turn + 1) * spread)):
            turn += 1
            refusals -= self._decide(*at, open_)
        return turn > 0

    def _decide(self, c_max: int, c_min: int, open_: Requests) -> bool:
        """Decide this request and its class for each model. Return whether the solver refused one."""
        alike = defaultdict[tuple[Status, Hashable], list[tuple[str, Trace]]](list)
        refused = False
        for model in (model for model, mask in open_.items() if mask[c_min, c_max]):
            outset = self.shapes.outset(Request(c_max, c_min, model))
            if outset.errors:
                alike[Status.NONE, outset.trace.key].append((model, outset.trace))
            elif isinstance(found := self._lay_out(outset), Refusal):
                self._refuse(outset.request, found, open_[model])
                refused = True
            elif found:
                alike[Status.CURVE, found[1].key].append((model, found[1]))
        for (status, _), traces in alike.items():
            self.classes += 1
            members = _members(traces[0][1], np.logical_or.reduce([open_[model] for model, _ in traces]))
            members[c_min, c_max] = True
            for model, _ in traces:
                self.status[model][members & open_[model]] = status
                open_[model] &= ~members
        return refused

    def _refuse(self, request: Request, refusal: Refusal, open_: Mask) -> None:
        (c_max, c_min, model), status = request, self.status[request.model]
        self._conflicts[request] = refusal.rules
        status[c_min, c_max] = Status.NONE if refusal.is_proven else Status.UNFOUND
        open_[c_min, c_max] = False
        if model not in self.conflict_everywhere and not (status == Status.CURVE).any():
            self.conflict_everywhere[model] = self._finder.conflict_everywhere(model)
            if self.conflict_everywhere[model]:
                status[status != Status.BEYOND], open_[:] = Status.NONE, False

    def _lay_out(self, outset: Outset) -> tuple[CurveSpec, Trace] | Refusal | None:
        layouts = self._layouts[model_type(self.policy, outset.request.model)]
        for layout in layouts[:_LAYOUTS_TRIED]:
            if fitted := self.shapes.fit(layout, outset):
                break
        else:
            found = self._finder.find(outset)
            if found is None or isinstance(found, Refusal):
                return found
            layout, fitted = found, self.shapes.fit(found, outset)
            assert fitted, f"the solver and the traced run disagree on {outset.request}"
        layouts[:] = dict.fromkeys([layout, *layouts])
        return fitted

    def curve(self, request: Request) -> CurveSpec | None:
        """Return a curve that the rules of shape accept, for a request that is known to have one."""
        found = self._lay_out(self.shapes.outset(request))
        return None if found is None or isinstance(found, Refusal) else found[0]

    def conflict(self, request: Request) -> list[str]:
        """Return the rules that leave this request no curve. A model that the policy lacks has none."""
        if request.model not in self.policy.values.models:
            return []
        known = self.conflict_everywhere.get(request.model) or self._conflicts.get(request)
        return known or self.shapes.outset(request).errors


def _members(trace: Trace, among: Mask) -> Mask:
    # Neighbours in C_max have most of their arithmetic in common.
    c_max, c_min = np.nonzero(among.T)
    among[c_min, c_max] = trace.holds_for({C_MIN: c_min.astype(float), C_MAX: c_max.astype(float)})
    return among


def _next(open_: Requests, turn: int) -> tuple[int, int] | None:
    """Return the C_max and C_min of the next open request. Turn 0 gives the smallest."""
    anywhere = np.logical_or.reduce(list(open_.values()))
    if not len(columns := np.flatnonzero(anywhere.any(axis=0))):
        return None
    # Multiples of the golden ratio fall evenly, however many are taken.
    share = turn * 0.618034 % 1
    c_max = int(columns[int(len(columns) ** share) - 1])
    rows = np.flatnonzero(anywhere[:, c_max])
    return c_max, int(rows[int(len(rows) * (turn * 0.414214 % 1))])
