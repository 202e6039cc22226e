"""Complete each point's files with what the policy's `assemble` layer derives."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ....engine import PolicyOptions
from ....engine.judge import policy_for
from ....engine.policy.in_effect import LAYERS
from ....engine.solve.grounding import Solution
from ....facts import submission_facts
from ....facts.client.events import read_log
from ....facts.edits import field_at
from ....facts.kinds import KIND_OF, KINDS
from ....facts.places import place_of
from ....facts.submission import name_of, parent_of
from ....facts.terms import Term, Value, fact, to_python, to_term
from .contents import BundleLayout
from .runs import Point, Run, points_of


@dataclass
class Filler:
    """``notes`` gives the runs that each remark is about. ``obstacles`` would stop the official builder."""

    layout: BundleLayout
    options: PolicyOptions
    notes: dict[str, list[Run]] = field(default_factory=lambda: defaultdict(list))
    obstacles: list[str] = field(default_factory=list)

    def points(self, runs: Sequence[Run]) -> list[Point]:
        # A run's folder in the bundle follows from its values, so at first each stands in a curve of its own.
        self._fill([Point(f"results/{n}/alone/r1", run) for n, run in enumerate(runs)], assembled=False)
        self._fill(points := points_of(runs, self.layout.shared), assembled=True)
        return points

    def _fill(self, points: Sequence[Point], *, assembled: bool) -> None:
        """One value leads to another, so this solves until none is added."""
        given = [fact("assembled")] if assembled else list(_warmup_facts(points))
        runs = {point.folder: point.run for point in points}
        # The power file is a whole system's.
        runs |= self.layout.power_owners(points) if assembled else {}
        while True:
            submission = self.layout.draft(points)
            policy = policy_for(submission, self.options)
            facts = [*submission_facts(submission, policy.sought), *given]
            solution = Solution(policy, facts, (*LAYERS, "assemble"))
            added = [self._add(runs[folder], *rest) for folder, *rest in _claims(solution) if folder in runs]
            for folder, text in solution.remarks:
                self._note(text, runs[folder])
            if not any(added):
                self.obstacles = [f"{runs[folder].path}: {why}" for folder, why in solution.stops_upload]
                return

    def _note(self, text: str, run: Run) -> None:
        if run not in self.notes[text]:
            self.notes[text].append(run)

    def _add(self, run: Run, claim: str, kind: str, key: str, value: object) -> bool:
        stated, own = field_at(run.stated(self.layout.shared, kind), key), field_at(run.own.get(kind), key)
        gives_way = {"implies": stated is not None, "records": own is not None, "settles": False}[claim]
        if gives_way or (kind, key) in run.derived or stated == value:
            return False
        if claim == "records" and stated is not None:
            name = KINDS[kind].file_name
            self._note(f"{key} is as the run recorded it, not as the shared {name} says", run)
        run.derived[kind, key] = value
        return True


def _claims(solution: Solution) -> Iterator[tuple[str, str, str, str, Any]]:
    """Where the policy offers several values for a key, none is chosen."""
    claims = {"settles": solution.settles, "records": solution.records, "implies": solution.implies}
    for claim, rows in claims.items():  # the strongest first
        offers: dict[tuple[str, str, str], list[Value]] = defaultdict(list)
        for node, key, value in rows:
            if (place := place_of(Term("at", (node, key)))) and place.field:
                offers[parent_of(place.path), KIND_OF[name_of(place.path)], place.field].append(value)
        for (folder, kind, key), values in sorted(offers.items()):
            if len(values) == 1:
                yield folder, claim, kind, key, to_python(values[0])


def _warmup_facts(points: Sequence[Point]) -> Iterator[str]:
    for point in points:
        if log := point.run.folder.events:
            figures = read_log(point.run.folder.stored(log), warmup=True).figures.items()
            yield from (fact("logged_warmup", point.folder, name, to_term(value)) for name, value in figures)
