"""Trials for the rules that read a run's files, which are too many to put under choices."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from ....engine import Report
from ....engine.findings import natural_order
from ....engine.policy.cohorts import shipped_examples
from ....engine.policy.contract import Row
from ....explain.derivation import Derivation
from ....facts import SelectionError, Submission, edits
from ....facts.places import Place, place_of
from ....facts.submission import name_of, parent_of
from ....facts.terms import Term
from ...curves.planning import plan
from ...drafts.curve_spec import CurveSpec
from ...drafts.hypothetical import hypothetical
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

_GUESSES = 4
_Seen = dict[Row, tuple[Term, Bound]]


class Probe:
    """Finds the comparisons that two policies make differently on a model's run, and moves values across."""

    def __init__(self, sides: tuple[Side, Side], model: str, kind: str, reports: Sequence[Report]) -> None:
        """``reports`` are each side's on the run."""
        self._sides, self.model, self._example = sides, model, EXAMPLE_OF_TYPE[kind]
        self._run, self._reports = reports[0].submission, reports
        self._is_example = self._run is shipped_example(self._example)
        self._derivations: dict[int, Derivation] = {}
        self.curve = shape_of(self._reports[0], model)
        if any(
            model not in side.policy.values.models or side.policy.values.models[model]["type"] != kind
            for side in sides
        ):
            self.curve.benchmark_type = "agentic" if kind == "agentic" else "single_turn"
        self.rejecting: list[Side] = []
        self._sound_curves: dict[Side, CurveSpec] = {}

    def attempts(self, rules: Collection[str]) -> Iterator[tuple[str, Iterator[Trial]]]:
        """A rule, and trials of which one may show how it differs. A bound comes once for each direction."""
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
            for value in (
                telling_values(bounds)
                if any(bound and bound.test.name != "stated" for bound in bounds)
                else ()
            ):
                yield str(rule), self._trials(atoms, next(filter(None, bounds)).found, value)
            if [atom.name for _, atom in atoms].count("broken") == 1:
                yield str(rule), self._trials(atoms, None, None, as_it_is=True)

    def _trials(
        self, atoms: list[tuple[int, Term]], found: Any, value: Any, as_it_is: bool = False
    ) -> Iterator[Trial]:
        blamed = place_of(atoms[0][1].args[3])
        places = [blamed] if blamed and blamed.field and blamed.path in self._run.files else []
        for index, atom in atoms:
            if index not in self._derivations:
                self._derivations[index] = Derivation(self._reports[index].model)
            places += support(self._derivations[index], atom)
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
            yield EditedExample(self._example, {target_of(place): new for place, new in guess.items()})

    def _guesses(self, places: list[Place], found: Any, value: Any) -> Iterator[dict[Place, Any]]:
        """Edits that may turn ``found`` into ``value``: the field itself, or one that it is linear in."""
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
            if len(fields) == 1 and isinstance(fields[first], int):
                yield {first: fields[first] + value - found}

    def _curves(self, run: Submission, places: list[Place]) -> Iterator[CurveSpec]:
        """The example's shape or, where a policy rejects that, the shape that it would plan instead."""
        fields = stated_fields(run, places)
        for curve in {str(spec): spec for spec in map(self._sound_curve, self._sides)}.values():
            blank = hypothetical(curve, self._sides[0].options)
            blank = edits.copy(blank, blank.curves[0], run.curves[0])
            new = {
                target_of(place): value
                for place, value in fields.items()
                if value is None or edits.field_at(blank.data(place.path), place.field or "") != value
            }
            yield curve.model_copy(update={"set": new})

    def _sound_curve(self, side: Side) -> CurveSpec:
        if side not in self._sound_curves:
            curve = self.curve
            if side in self.rejecting:
                try:
                    curve = plan(self.model, curve.c_max, have=curve.points, options=side.options).curve
                except SelectionError:
                    curve = self.curve
            self._sound_curves[side] = curve.model_copy(update={"cohort": None})
        return self._sound_curves[side]


def probes_of(sides: tuple[Side, Side], models: Mapping[str, str], dedicated: bool) -> list[Probe]:
    """One for each model, given with its type. With ``dedicated``, the runs have such an Offline point."""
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
    solution, policy, seen = report.model, report.model.policy, {}
    applying = set(solution.applies)
    for name in ("met", "broken"):
        for row in solution.rows(name, 5):
            rule, _, named, _, test = row
            if rule in rules and row[:2] in applying and isinstance(named, Term) and isinstance(test, Term):
                known = policy.rules[str(rule)].checks.get(named.name)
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


def case_trials(sides: tuple[Side, Side], inherited: bool) -> Iterator[tuple[set[str], Iterator[Trial]]]:
    """The cases that ``what-if`` can state, with the rules that each is about.

    They are those of the folders that both policies have if ``inherited``, and else those of the others.
    """
    ours, theirs = ({folder.path.resolve() for folder in side.policy.folders} for side in sides)
    for folder in sorted(ours & theirs if inherited else ours ^ theirs):
        for case in load_cases(folder):
            if trial := _as_trial(case.spec):
                expected = case.spec.expect.items()
                failing = {
                    split_key(key)[0] for key, outcome in expected if outcome in ("error", "warning", "fail")
                }
                about = failing if inherited else {split_key(key)[0] for key, _ in expected}
                yield about, _variants(trial, sides[0])


def _variants(trial: Trial, side: Side) -> Iterator[Trial]:
    """The example may fail for another change. A curve with no files yet, and a single edit, seldom do."""
    yield trial
    if isinstance(trial, EditedExample) and trial.set:
        example = side.example(trial.example)
        curve = shape_of(example, name_of(example.submission.curves[0]))
        singly = [{target: value} for target, value in trial.set.items()][:_GUESSES]
        yield from (curve.model_copy(update={"set": dict(each)}) for each in (trial.set, *singly))


def _as_trial(spec: CaseSpec) -> Trial | None:
    stated = spec.model_fields_set - {"name", "expect", "passed", "gate_passed"}
    if spec.curve and stated <= {"curve", "set"}:
        return spec.curve.model_copy(update={"set": spec.curve.set | spec.set})
    if stated <= {"example", "set", "unset", "remove"} and spec.example in shipped_examples():
        return EditedExample(spec.example, spec.set, tuple(spec.unset), tuple(spec.remove))
    return None
