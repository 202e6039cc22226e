"""Trials for the rules that read a run's files, which are too many to put under choices."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from ....engine import Report
from ....engine.policy.catalog import SHIPPED
from ....engine.policy.cohorts import shipped_examples
from ....engine.policy.contract import Row
from ....explain.derivation import Derivation
from ....facts import SelectionError, Submission, edits
from ....facts.places import Place, place_of
from ....facts.submission import name_of, natural_order, parent_of
from ....facts.terms import Term
from ...curves.planning import plan
from ...curves.whatif import Edits
from ...drafts.curve_spec import CurveSpec
from ...drafts.hypothetical import hypothetical
from ...runs.entries import Stage
from ..cases import CaseSpec, load_cases, shipped_example, split_key
from .specimens import (
    EXAMPLE_OF_TYPE,
    shape_of,
    specimen,
    stated_fields,
    support,
    target_of,
    with_dedicated_run,
)
from .thresholds import Bound, is_number, telling_values
from .trials import EditedExample, Side, Trial, judge_together

_GUESSES = 6
_Seen = dict[Row, tuple[Term, Bound]]


class Probe:
    """Finds the comparisons that two policies make differently on a model's run, and moves values across."""

    def __init__(self, sides: tuple[Side, Side], model: str, kind: str, reports: Sequence[Report]) -> None:
        """``reports`` holds each side's verdict on the run."""
        self._sides, self.model, self._example = sides, model, EXAMPLE_OF_TYPE[kind]
        self._run, self._reports = reports[0].submission, reports
        self._is_example = self._run is shipped_example(self._example)
        self._derivation = cache(lambda side: Derivation(reports[side].model))
        self.curve = shape_of(self._reports[0], model)
        known = (side.policy.values.models.get(model) for side in sides)
        if any(entry is None or entry["type"] != kind for entry in known):
            self.curve.benchmark_type = "agentic" if kind == "agentic" else "single_turn"
        self.rejecting: list[Side] = []

    def attempts(self, rules: Collection[str]) -> Iterator[tuple[str, Iterator[Trial]]]:
        """Give each rule with trials that may show how it differs. A bound comes once for each direction."""
        seen = [_comparisons(report, rules) for report in self._reports]
        tried = set()
        for key in sorted(seen[0].keys() | seen[1].keys(), key=lambda key: natural_order(str(key))):
            atoms = [(index, side[key][0]) for index, side in enumerate(seen) if key in side]
            bounds = [side[key][1] if key in side else None for side in seen]
            rule, _, named, _ = key
            limits = tuple(bound and (bound.test.args[1:], bound.severity) for bound in bounds)
            likeness = (rule, named.name if isinstance(named, Term) else named, limits)
            if bounds[0] == bounds[1] or likeness in tried:
                continue
            tried.add(likeness)
            if any(bound and bound.test.name != "stated" for bound in bounds):
                found = next(filter(None, bounds)).found
                yield from ((str(rule), self._trials(atoms, found, new)) for new in telling_values(bounds))
            if [atom.name for _, atom in atoms].count("broken") == 1:
                yield str(rule), self._trials(atoms, None, None, as_it_is=True)

    def _trials(
        self, atoms: list[tuple[int, Term]], found: Any, value: Any, as_it_is: bool = False
    ) -> Iterator[Trial]:
        blamed = place_of(atoms[0][1].args[3])
        places = [blamed] if blamed and blamed.field and blamed.path in self._run.files else []
        for index, atom in atoms:
            places += support(self._derivation(index), atom)
        # Where one point is blamed, the others' fields are the bound, and stay as they are.
        own = [place for place in places if blamed and parent_of(place.path) == parent_of(blamed.path)]
        guesses = [{}] if as_it_is else list(islice(self._guesses(own or places, found, value), _GUESSES))
        for guess in guesses:
            run = self._run
            for place, new in guess.items():
                run = edits.set_field(run, place.path, place.field or "", new)
            yield from self._curves(run, places)
        # A rule that rests on a whole file cannot fail while the file is still to come.
        for guess in guesses if self._is_example else ():
            yield EditedExample(self._example, Edits(set={target_of(at): new for at, new in guess.items()}))

    def _guesses(self, places: list[Place], found: Any, value: Any) -> Iterator[dict[Place, Any]]:
        """Give edits that may turn ``found`` into ``value``: of its field, or one that it is linear in."""
        stated = {place: edits.field_at(self._run.data(place.path), place.field or "") for place in places}
        if not is_number(found):
            yield from ({place: value} for place in stated if stated[place] == found or found is None)
            return
        alike = defaultdict[tuple[str, str], dict[Place, float]](dict)
        for place, old in stated.items():
            if (number := _number(old)) is not None and place.field != "concurrency":
                alike[name_of(place.path), (place.field or "").rpartition(".")[2]][place] = number
        for fields in alike.values():
            first = next(iter(fields))
            if fields[first] == found:
                yield {first: value}
                continue
            if found:
                yield {place: _like(old, old * value / found) for place, old in fields.items()}
            if found and value:  # as a rate is to a time
                yield {place: _like(old, old * found / value) for place, old in fields.items()}
            if len(fields) == 1 and isinstance(fields[first], int):
                yield {first: fields[first] + value - found}

    def _curves(self, run: Submission, places: list[Place]) -> Iterator[CurveSpec]:
        fields = stated_fields(run, places)
        for curve in self._sound_curves:
            blank = hypothetical(curve, self._sides[0].options)
            blank = edits.copy(blank, blank.curves[0], run.curves[0])
            new = {
                target_of(place): value
                for place, value in fields.items()
                if value is None or edits.field_at(blank.data(place.path), place.field or "") != value
            }
            yield curve.model_copy(update={"set": new})

    @cached_property
    def _sound_curves(self) -> list[CurveSpec]:
        """These are the example's shape or, where a policy rejects that, the shape that it would plan."""
        curves = dict.fromkeys(self._sides, self.curve)
        for side in self.rejecting:
            with suppress(SelectionError):
                planned = plan(self.model, self.curve.c_max, have=self.curve.points, options=side.options)
                curves[side] = planned.curve.model_copy(update={"cohort": None})
        return list({str(curve): curve for curve in curves.values()}.values())


def probes_of(sides: tuple[Side, Side], models: Mapping[str, str], dedicated: bool) -> list[Probe]:
    """Return a probe for each model and its type. ``dedicated`` gives each run such an Offline point."""
    runs = [specimen(model, kind, (side.policy for side in sides)) for model, kind in models.items()]
    runs = [with_dedicated_run(run, sides[0].policy) for run in runs] if dedicated else runs
    probes = []
    judged = judge_together([dict.fromkeys(sides, run) for run in runs])
    for (model, kind), run, reports in zip(models.items(), runs, judged, strict=True):
        for side in sides if run is shipped_example(EXAMPLE_OF_TYPE[kind]) else ():
            side.examples.setdefault(EXAMPLE_OF_TYPE[kind], reports[side])
        probes.append(Probe(sides, model, kind, [reports[side] for side in sides]))
    known = [probe for probe in probes if probe.curve.benchmark_type is None]
    curves = [{side: side.as_submission(probe.curve) for side in sides} for probe in known]
    for probe, reports in zip(known, judge_together(curves), strict=True):
        probe.rejecting = [side for side in sides if not reports[side].passed]
    return probes


def _comparisons(report: Report, rules: Collection[str]) -> _Seen:
    solution, policy, seen = report.model, report.model.policy, _Seen()
    applying = set(solution.applies)
    for name, rows in (("met", solution.met), ("broken", solution.broken)):
        for row in rows:
            rule, _, named, _, test = row
            if rule in rules and row[:2] in applying and isinstance(named, Term) and isinstance(test, Term):
                known = policy.rules[rule].checks.get(named.name)
                if known and known.severity != "info":
                    seen[row[:4]] = (Term(name, row), Bound.of(test, known.severity, policy))
    return seen


def _number(value: Any) -> float | None:
    try:
        number = float(value) if isinstance(value, str) else value
    except ValueError:
        return None
    return number if is_number(number) else None


def _like(old: float, new: float) -> float:
    return round(new) if isinstance(old, int) else float(f"{new:.8g}")


def staged_trials(side: Side) -> Iterator[Trial]:
    """Give each example as one run, as one config, and as all its configs."""
    for name in EXAMPLE_OF_TYPE.values():
        example = shipped_example(name)
        first, *_ = points = list(map(name_of, example.points(example.curves[0])))
        stages: list[dict[str, Stage]] = [{first: "run"}, {first: "config"}, dict.fromkeys(points, "config")]
        yield from (_startable(EditedExample(name, Edits(judged_as=each)), side) for each in stages)


def case_trials(sides: tuple[Side, Side], inherited: bool) -> Iterator[tuple[set[str], Iterator[Trial]]]:
    """Give the cases that ``what-if`` can state, with the rules that each is about.

    ``inherited`` takes them from the folders that both policies have, and not from those that only one has.
    """
    ours, theirs = ({folder.path.resolve() for folder in side.policy.folders} for side in sides)
    for folder in sorted(ours & theirs if inherited else ours ^ theirs):
        for case in sorted(_cases_in(folder), key=lambda case: not case.passed):
            if trial := _as_trial(case):
                yield {split_key(key)[0] for key in case.expect}, _variants(trial, sides[0])


def _cases_in(folder: Path) -> Sequence[CaseSpec]:
    return _shipped_cases(folder) if folder.is_relative_to(SHIPPED) else [c.spec for c in load_cases(folder)]


@cache
def _shipped_cases(folder: Path) -> Sequence[CaseSpec]:
    return [case.spec for case in load_cases(folder)]


def _startable(trial: EditedExample, side: Side) -> EditedExample:
    """An example's configs lack what only a live system has. A passing case of the cohort supplies that."""
    if "config" not in trial.edits.judged_as.values():
        return trial
    cases = _cases_in(side.policy.folders[0].path.resolve())
    ready = (
        c.set for c in cases if c.passed and c.example == trial.example and "config" in c.judged_as.values()
    )
    fewest = min(ready, key=lambda edits: len(str(edits)), default={})
    return replace(trial, edits=replace(trial.edits, set={**fewest, **trial.edits.set}))


def _variants(trial: Trial, side: Side) -> Iterator[Trial]:
    """Give the trial, then its edits on a curve with no files, which another change seldom fails."""
    yield _startable(trial, side) if isinstance(trial, EditedExample) else trial
    if isinstance(trial, EditedExample) and not trial.edits.judged_as and (fields := trial.edits.set):
        example = side.example(trial.example)
        curve = shape_of(example, name_of(example.submission.curves[0]))
        singly = [{target: value} for target, value in fields.items()][:_GUESSES]
        yield from (curve.model_copy(update={"set": dict(each)}) for each in (fields, *singly))


def _as_trial(spec: CaseSpec) -> Trial | None:
    stated = spec.model_fields_set - {"name", "expect", "passed", "gate_passed"}
    if spec.curve and stated <= {"curve", "set"}:
        return spec.curve.model_copy(update={"set": spec.curve.set | spec.set})
    if stated <= {"example", "set", "unset", "remove", "judged_as", "declare"}:
        typed = Edits(set=spec.set, unset=tuple(spec.unset), remove=tuple(spec.remove))
        trial = EditedExample(spec.example, replace(typed, judged_as=spec.judged_as), tuple(spec.declare))
        return trial if spec.example in shipped_examples() else None
    return None
