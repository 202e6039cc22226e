"""What ``plan`` and ``repair`` print."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from ...queries import Repair, RepairPlan
from ...queries.repairs.curve_plans import ABOUT_RUNS
from ..check.as_json import finding_json
from ..check.causes import action_text, cause_lines, causes_json
from ..check.text import finding_lines, heading
from ..terminal import count, paint, printable
from .curve import owed_lines, ruler, what_if_command

if TYPE_CHECKING:
    from ...queries import Plan

CUT_SHORT = (
    "The search reached its time limit, or its limit of tries. There may be a better answer than this."
)
_STILL_REFUSED = "The upload would still be refused: `endpoints-lint repair --gate` says what mends that."


def plan_json(plan: "Plan") -> dict[str, Any]:
    return {
        "possible": plan.possible,
        **plan.curve.model_dump(
            include={"model", "c_max", "points", "offline", "accuracy", "c_min_override"}
        ),
        "to_run": [run.concurrency for run in plan.owed.runs if run.concurrency not in plan.have],
        "hours": plan.hours,
        "proven_best": plan.proven_best,
        "not_searched": plan.not_searched,
        "conflicts": [finding_json(finding, plan.report) for finding in plan.conflicts],
        "cannot_spare": [
            {
                "concurrency": loss.concurrency,
                "errors": [finding_json(finding, plan.report) for finding in loss.errors],
                "fallback_accuracy": loss.fallback,
            }
            for loss in plan.cannot_spare
        ],
        "owed": asdict(plan.owed),
        "command": what_if_command(plan.curve),
    }


def plan_lines(plan: "Plan", spare: bool, flags: str = "", sized: Sequence[str] = ()) -> Iterator[str]:
    """``sized`` takes the place of what is owed at least."""
    report, spec = plan.report, plan.curve
    points = count(len(report.submission.points(report.submission.curves[0])), "point")
    if plan.conflicts:
        outcome = "No compliant curve meets this request" if plan.ruled_out else "The search could not decide"
        yield paint(f"{outcome}. The nearest miss, and the rules that it breaks:", "error")
    else:
        yield paint(f"{spec.model}: {points} up to C_max {spec.c_max}", "bold")
    yield from (*ruler(report, report.submission.curves[0]), "")
    if spec.c_min_override:
        yield from (f"Declare c_min_override: {spec.c_min_override} in every system_desc.json.", "")
    yield from finding_lines(report, plan.conflicts or report.warnings)
    if not plan.conflicts:
        yield from (*(sized or owed_lines(plan.owed, report, plan.have)), "")
        if spare:
            yield from (*_spare_lines(plan), "")
    yield from not_searched_lines(plan.not_searched)
    if not plan.proven_best:
        yield CUT_SHORT
    yield f"Try changes with: {what_if_command(spec.model_copy(update={'cohort': None}))}{printable(flags)}"


def not_searched_lines(rules: list[str]) -> Iterator[str]:
    if rules:
        yield printable(
            f"Not searched: {', '.join(rules)}. The search sees only a curve's shape, and "
            f"{'these read' if rules[1:] else 'this reads'} more; `check` still judges by "
            f"{'them' if rules[1:] else 'it'}."
        )


def _spare_lines(plan: "Plan") -> Iterator[str]:
    needed = {loss.concurrency for loss in plan.cannot_spare}
    free = ", ".join(str(level) for level in plan.curve.points if level not in needed)
    yield paint("If one point is lost", "bold")
    if free:
        yield f"  {free}: the rest still complies"
    for loss in plan.cannot_spare:
        why = "; ".join(dict.fromkeys(finding.message for finding in loss.errors))
        if loss.fallback is None:
            yield printable(f"  {loss.concurrency} cannot be spared: {why}")
            continue
        planned = [level for level in plan.curve.accuracy or () if level != loss.concurrency]
        steps = [f"run accuracy at {level}" for level in loss.fallback if level not in planned]
        steps += [
            f"leave out the accuracy result at {level}" for level in planned if level not in loss.fallback
        ]
        yield printable(f"  {loss.concurrency} cannot be spared as it is: {why}")
        yield f"    no new point is needed: {', and '.join(steps)}"


def repair_json(repair: Repair) -> dict[str, Any]:
    def plan(each: RepairPlan) -> dict[str, Any]:
        return {
            "hours": each.hours,
            "actions": [asdict(action) for action in each.actions],
            "lowers_claim": each.lowers_claim,
            "removes_failure": each.removes_failure,
            "refused_at_upload": each.refused_at_upload,
            "notes": each.notes,
            "left_to_do": [finding_json(finding, repair.report) for finding in each.left_to_do],
        }

    return {
        "submission_path": str(repair.report.submission_path),
        "passed": repair.report.passed,
        "gate_passed": repair.report.gate_passed,
        "causes": causes_json(repair.report, repair.causes),
        "proven_best": repair.proven_best,
        "not_searched": repair.not_searched,
        "plans": [plan(each) for each in repair.plans],
        "left_to_do": [finding_json(finding, repair.report) for finding in repair.left_to_do],
    }


def repair_lines(repair: Repair) -> Iterator[str]:
    report = repair.report
    yield from (heading(report), "")
    if not repair.plans and not repair.left_to_do:
        yield "It passes already, so there is nothing to repair."
        yield from [paint(_STILL_REFUSED, "error")] * (not report.gate_passed)
        return
    yield from cause_lines(report, repair.causes, with_actions=False)
    common = closing_notes(repair)
    for number, each in enumerate(repair.plans, 1):
        cost = f"about {each.hours:.2f} h" if each.needs_run else "no run needed"
        yield paint(f"Plan {number}: {cost}", "bold")
        yield from (printable(f"  - {action_text(action)}") for action in each.actions)
        yield from (f"  {paint(note, 'warning')}" for note in each.notes if note not in common)
        if each.left_to_do != repair.left_to_do:
            rules = ", ".join(dict.fromkeys(finding.rule for finding in each.left_to_do)) or "nothing"
            yield printable(f"  Left to do after this plan: {rules}")
        yield from [f"  {paint(_STILL_REFUSED, 'error')}"] * each.refused_at_upload
        yield ""
    if repair.left_to_do:
        title = (
            "Left to do by hand" if repair.plans else "No run or declaration mends this. Left to do by hand:"
        )
        yield paint(title, "bold")
        yield from finding_lines(repair.plans[0].report if repair.plans else report, repair.left_to_do)
    yield from (*not_searched_lines(repair.not_searched), *common)


def closing_notes(repair: Repair) -> list[str]:
    """What is said once, below all the plans."""
    notes = [note for each in repair.plans for note in each.notes if note in ABOUT_RUNS]
    if any(each.needs_run for each in repair.plans):
        notes.insert(0, "Hours are estimated from this submission's own runs, without set-up and warmup.")
    return [*dict.fromkeys(notes), *([] if repair.proven_best else [CUT_SHORT])]
