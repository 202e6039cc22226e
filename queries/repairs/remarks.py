"""What a plan must say beside its steps: what to change first, why it works, and what it gives up."""

from collections import defaultdict
from collections.abc import Iterator

from ...engine import Finding
from ...facts.places import place_of
from ...facts.submission import is_within, name_of, short_name
from ...facts.terms import render
from ..drafts.draft import Draft
from .actions import Action
from .obstacles import Faults, Obstacles
from .repair_search import Candidate


def preparations(before: Obstacles, curve: str) -> dict[Action, list[Finding]]:
    """Return what must change before any run, each with the findings that would otherwise come back."""
    advice, found = before.advice, defaultdict(list)
    text = next(text for name, _, text in advice.action if render(name) == "find_cause")
    common = Action("find_cause", short_name(curve), text, hours_known=False)
    for numbers, action in ((advice.common_cause, common), (advice.needs_a_change, None)):
        for (number,) in sorted(numbers):
            finding = before.findings[number]
            if (
                finding.fix
                and is_within(finding.file, curve)
                and not before.is_of_shape(before.outcomes[number])
            ):
                found[action or Action("prepare_run", short_name(curve), finding.fix)].append(finding)
    return found


def moved_regions(before: Obstacles, after: Obstacles, curve: str) -> Iterator[str]:
    models = before.report.model, after.report.model
    old, new = ({row[1]: row[2:] for row in model.bounds if row[0] == curve} for model in models)
    if old and new and old != new:
        words, order = models[1].policy.words, sorted(models[1].region_order)
        spans = (f"{words.get(at, at)} {new[at][0]}–{new[at][1]}" for _, at in order if at in new)
        frame = f"C_min {dict(models[1].c_min).get(curve)} and C_max {dict(models[1].c_max).get(curve)}"
        yield f"This moves the regions. With {frame}, they are: {', '.join(spans)}."


def left_unchecked(before: Obstacles, after: Obstacles, candidate: Candidate) -> Iterator[str]:
    """Name each rule that no longer fails, or no longer passes, because the plan removes what it needs."""
    dropped = candidate.dropped
    for number, _, point in sorted(before.advice.spoils):
        if point in dropped and (number,) in before.advice.failed_target:
            yield f"This leaves {before.findings[number].rule} unchecked at {name_of(point)}."
    model, was = after.report.model, set(before.report.model.lacks)
    to_come = {step.point for step in candidate.steps if step.hours}
    undecided = {*model.blocked, *model.unknown}
    for rule, subject, evidence in model.lacks if dropped else ():
        is_gone = (rule, subject, evidence) not in was and (evidence,) not in before.advice.comes_with_a_run
        paths = [subject, *([place.path] if (place := place_of(evidence)) else [])]
        will_come = any(is_within(path, point) for path in paths for point in to_come)
        if is_gone and not will_come and (rule, subject) in undecided:
            needed = after.report.outcomes.evidence_name(evidence, subject)
            yield f"This leaves {rule} unchecked, as that needs {needed}."


def lowered_claims(draft: Draft, candidate: Candidate, c_max: int | None) -> Iterator[str]:
    if candidate.lowers_c_max:
        yield f"C_max goes from {c_max} to {candidate.frame.c_max}"
    kept = [draft.level(point) for point in draft.points]
    dropped = sorted((step for step in candidate.steps if step.action == "drop_point"), key=lambda s: s.level)
    if dropped and dropped[0].level < min(kept):
        yield f"the curve loses {name_of(dropped[0].point)}, its best interactivity"
    if dropped and dropped[-1].level > max(kept):
        yield f"the curve loses {name_of(dropped[-1].point)}, its highest load"


def cautions(candidate: Candidate, faults: Faults) -> dict[int, str]:
    failed = {"drop_accuracy": faults.accuracy, "drop_point": faults.accuracy | faults.runs}
    return {
        step.level: f"Caution: this removes a failed result at {name_of(step.point)} ({finding.rule})."
        " Its cause may affect the other points: find it first, and tell the reviewers."
        for step in candidate.steps
        if (finding := failed.get(step.action, {}).get(step.point))
    }
