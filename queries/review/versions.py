"""What changed between two versions of a submission, and what the policy says of each change."""

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import astuple, dataclass, field, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from ...engine import Finding, PolicyError, PolicyOptions, Report, Selection, check
from ...engine.findings import Outcome
from ...engine.judge import as_submission
from ...engine.policy.in_effect import Policy
from ...engine.solve.grounding import Solution
from ...facts import SelectionError, Submission
from ...facts.changes import Move, path_after
from ...facts.submission import ROOT, is_within
from ...facts.terms import Term, Value, fact, to_term
from ..drafts.turnover import Key, pair_up
from .differences import Difference, figure_differences, file_differences, file_kind, folder_kind, line_up

# The worst comes first. A change that only follows from the others has no standing of its own.
STANDINGS = ("forbidden", "ask", "allowed")
FOLLOWS = "follows"


@dataclass(frozen=True)
class Amendment:
    """A difference, with the catalog's ruling on it. A repeated run holds its own in ``fields``."""

    difference: Difference
    standing: str = FOLLOWS
    why: str | None = None
    clause: str | None = None
    fields: list[Difference] = field(default_factory=list)


@dataclass(frozen=True)
class VersionDiff:
    """``reworded`` pairs the findings that stay, but now say something else."""

    old: Report
    new: Report
    changes: list[Amendment]
    gone: list[Finding]
    come: list[Finding]
    reworded: list[tuple[Finding, Finding]]

    @property
    def allowed(self) -> bool:
        return all(change.standing != STANDINGS[0] for change in self.changes)


def compare_versions(
    old: Submission | Path | str,
    new: Submission | Path | str,
    options: PolicyOptions | None = None,
    *,
    review: bool = False,
) -> VersionDiff:
    """The changes are judged by the old version's policy, as that is the one in review."""
    versions = as_submission(old), as_submission(new)
    for version in versions:
        if ROOT in version.refused:
            raise SelectionError(f"{version.path} cannot be compared: {version.refused[ROOT]}")
    if not any(version.systems for version in versions):
        raise SelectionError(f"neither {versions[0].path} nor {versions[1].path} holds a results/<system>/")
    before, after = (check(version, options, Selection(review=review)) for version in versions)
    lined_up, moves = line_up(*versions)
    differences = [
        *(Difference(folder_kind(now), "renamed", now, old=was, new=now) for was, now in map(astuple, moves)),
        *file_differences(lined_up, after.submission),
        *figure_differences(before, after, moves),
    ]
    problems = _problems(before), _problems(after)
    gone, come, altered = pair_up(*problems, partial(_key, moves), partial(_key, []))
    rejected = {outcome.folder for outcome in come if outcome.fails_gate}
    curves = [curve for curve in after.submission.curves if any(is_within(at, curve) for at in rejected)]
    return VersionDiff(
        before,
        after,
        _with_rulings(differences, curves, before.model.policy),
        [outcome.finding for outcome in gone],
        [outcome.finding for outcome in come],
        [(was.finding, now.finding) for was, now in altered if was.finding.message != now.finding.message],
    )


def percent(difference: Difference) -> float | None:
    """Return the change of a number in percent. Both values may be text, as scorers write them."""
    old, new = difference.old, difference.new
    with suppress(TypeError, ValueError, ArithmeticError):
        if isinstance(old, str) == isinstance(new, str) and bool not in (type(old), type(new)):
            share = (float(new) - float(old)) / abs(float(old)) * 100
            return share if math.isfinite(share) else None
    return None


def _with_rulings(differences: list[Difference], rejected: list[str], policy: Policy) -> list[Amendment]:
    facts = [fact("newly_rejected", curve) for curve in rejected]
    facts += (stated for number, each in enumerate(differences) for stated in _facts(number, each))
    solution = Solution(policy, facts, ("prelude", "compare"))
    rulings = defaultdict(list)
    for number, name in solution.amendment:
        rulings[number].append(_ruling(policy, name))
    repeated = {path for (path,) in solution.repeated_run}
    changes: list[Amendment] = []
    runs: dict[str, Amendment] = {}
    for number, difference in enumerate(differences):
        ruling = min(rulings[number], key=lambda each: STANDINGS.index(each["standing"]), default={})
        change = Amendment(difference, **ruling)
        if difference.path not in repeated:
            changes.append(change)
            continue
        if difference.path not in runs:
            runs[difference.path] = replace(change, difference=Difference("run", "repeated", difference.path))
            changes.append(runs[difference.path])
        runs[difference.path].fields.append(difference)
    return changes


def _ruling(policy: Policy, name: str) -> dict[str, Any]:
    if (ruling := policy.values.amendments.get(name)) is None:
        raise PolicyError(f"the policy derives the amendment {name}, which the catalog's amendments lack")
    return {key: ruling.get(key) for key in ("standing", "why", "clause")}


def _facts(number: int, difference: Difference) -> Iterator[str]:
    path, verb = difference.path, difference.verb
    yield fact("change", number, Term(difference.thing), Term(verb))
    yield fact("change_path", number, path)
    for folder in map(str, PurePosixPath(path).parents):
        if folder_kind(folder) != "folder":
            yield fact("change_in", number, folder)
    if kind := file_kind(path):
        yield fact("change_file", number, Term(kind))
    if difference.key:
        yield fact("change_key", number, difference.key)
        if verb != "added":
            yield fact("was", number, to_term(difference.old))
        if verb != "removed":
            yield fact("now", number, to_term(difference.new))


def _problems(report: Report) -> list[Outcome]:
    """A check that an error blocks comes and goes with that error."""
    problems = report.outcomes.problems
    return [each for each in problems if each.finding.status == "fail" or each.finding.severity != "info"]


def _key(moves: list[Move], outcome: Outcome) -> Key:
    """A finding whose line has moved, or whose folder was renamed, is still the same one."""
    finding = outcome.finding
    where = path_after(outcome.folder, moves), path_after(finding.file, moves), finding.field
    said = tuple(_renamed(arg, moves) for arg in outcome.atom.args[2::2])
    return (finding.rule, finding.key, finding.severity, *where), said


def _renamed(value: Value, moves: list[Move]) -> Value:
    if isinstance(value, Term):
        return Term(value.name, tuple(_renamed(arg, moves) for arg in value.args))
    return path_after(value, moves) if isinstance(value, str) else value
