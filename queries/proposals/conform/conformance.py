"""Where a policy and the official checker disagree, each time reduced to a small case."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from ....engine import PolicyOptions
from ....engine.load import load_policy
from ....engine.policy.cohorts import LATEST, shipped_examples
from ....engine.policy.in_effect import Policy
from ....facts.submission import is_within, parent_of
from ..cases import Case, CaseSpec, load_cases
from .inventory import one_sided
from .official import LISTS, OfficialChecker
from .side_by_side import Discrepancy, SideBySide, Sign

_EDITS = ("copies", "remove", "write", "set", "unset")
# With these, a case is no folder of files.
_NOT_ON_DISK = ("curve", "judged_as", "refuse", "link")


class Disagreement(NamedTuple):
    """``found`` is how the two differ on the subject, and ``on_case`` on a small case with its ``signs``."""

    subject: str
    found: Discrepancy
    signs: set[Sign]
    case: Case
    on_case: Discrepancy

    @property
    def as_saved(self) -> dict[str, Any]:
        rules = ", ".join(sorted(rule for side, rule in self.signs if side != "verdict")) or "the verdict"
        return {"name": f"as the official checker: {rules}", **_stated(self.case), **self.on_case.expected}


@dataclass(frozen=True)
class Conformance:
    """``compared`` counts each kind of subject. ``not_compared`` gives the reason for a given submission."""

    policy: Policy
    checker_version: str
    only_official: list[str]
    only_ours: list[str]
    disagreements: list[Disagreement]
    compared: dict[str, int]
    not_compared: dict[str, str]
    cases_left_out: int

    @property
    def cases(self) -> list[dict[str, Any]]:
        """Each disagreement's case, once."""
        return list({repr(each.as_saved): each.as_saved for each in self.disagreements}.values())

    @property
    def agrees(self) -> bool:
        return not (self.only_official or self.only_ours or self.disagreements)


def conform(paths: Sequence[Path], options: PolicyOptions, python: str) -> Conformance:
    policy = load_policy(options, LATEST)
    checker = OfficialChecker(python, policy, options)
    both = SideBySide(checker, replace(options, cohort=policy.cohort))
    own = [case for folder in policy.folders for case in load_cases(folder.path)]
    on_disk = [each for each in own if not any(getattr(each.spec, key) for key in _NOT_ON_DISK)]
    distinct = {repr(_stated(each)): each for each in on_disk}
    subjects = {
        "submissions": {str(path): _whole(str(path.absolute())) for path in paths},
        "examples": {f"the example {name}": _whole(name) for name in shipped_examples()},
        "cases": {f"{each.where}: {each.spec.name}": each for each in distinct.values()},
    }
    differing: dict[str, list[Disagreement]] = {kind: [] for kind in subjects}
    unknown: dict[str, dict[str, str]] = {kind: {} for kind in subjects}
    for kind, cases in subjects.items():
        for name, found in zip(cases, both.compare([*cases.values()]), strict=True):
            if isinstance(found, str):
                unknown[kind][name] = found
            elif found.signs:
                differing[kind].append(Disagreement(name, found, found.signs, cases[name], found))
    return Conformance(
        policy,
        checker.version,
        *one_sided(policy, checker),
        _shrunk(list(_distinct(**differing)), both),
        {kind: len(subjects[kind]) - len(unknown[kind]) for kind in subjects},
        unknown["submissions"],
        len(own) - len(on_disk) + len(unknown["cases"]),
    )


def _whole(example: str) -> Case:
    return Case(Path(), CaseSpec.model_validate({"name": example, "example": example}))


def _stated(case: Case) -> dict[str, Any]:
    """Return what makes the submission, with paths that hold wherever the case is saved."""
    stated = case.spec.model_dump(by_alias=True, exclude_defaults=True, include={"example", *_EDITS, *LISTS})
    paths = (key for key in ("example", *LISTS) if key in stated and stated[key] not in shipped_examples())
    return stated | {key: str((case.path.parent / stated[key]).absolute()) for key in paths}


def _distinct(
    submissions: list[Disagreement], examples: list[Disagreement], cases: list[Disagreement]
) -> Iterator[Disagreement]:
    """The cases start from the examples, so most repeat a difference that is known by then."""
    cases = sorted(cases, key=lambda each: (each.found.official == each.found.ours, _size(each.case)))
    for each in submissions:
        alike = (other for other in (*examples, *cases) if other.found.shows(each.signs, each.found))
        yield next((each._replace(case=other.case, on_case=other.found) for other in alike), each)
    yield from examples
    seen = {sign for each in examples for sign in each.signs}
    for each in cases:
        if new := each.signs - seen:
            seen |= new
            yield each._replace(signs=new)


def _size(case: Case) -> int:
    return sum(len(getattr(case.spec, kind)) for kind in _EDITS)


def _shrunk(found: list[Disagreement], both: SideBySide) -> list[Disagreement]:
    """Take away one thing after another, while the signs and both verdicts stay."""
    shrinking = set(range(len(found)))
    while tried := [(index, less) for index in sorted(shrinking) for less in _smaller(found[index].case)]:
        shrinking = set()
        for (index, case), now in zip(tried, both.compare([case for _, case in tried]), strict=True):
            old = found[index]
            if index not in shrinking and isinstance(now, Discrepancy) and now.shows(old.signs, old.found):
                found[index] = old._replace(case=case, on_case=now)
                shrinking.add(index)
    return found


def _smaller(case: Case) -> Iterator[Case]:
    """Give a case without each of its edits, or a whole submission without each of its curves."""
    updates = _without_a_curve(case) if case.path == Path() else _without_an_edit(case.spec)
    return (replace(case, spec=case.spec.model_copy(update=each)) for each in updates)


def _without_an_edit(spec: CaseSpec) -> Iterator[dict[str, Any]]:
    for kind in _EDITS:
        stated = getattr(spec, kind)
        for target in stated:
            rest = [each for each in stated if each != target]
            yield {kind: rest if isinstance(stated, list) else {key: stated[key] for key in rest}}


def _without_a_curve(case: Case) -> Iterator[dict[str, Any]]:
    gone = case.spec.remove
    curves = [curve for curve in case.start.curves if not any(is_within(curve, each) for each in gone)]
    systems = list(map(parent_of, curves))
    for curve, system in zip(curves, systems, strict=True) if curves[1:] else ():
        yield {"remove": [*gone, system if systems.count(system) == 1 else curve]}
