"""What ``plan`` and ``repair`` print."""

from dataclasses import asdict, dataclass
from typing import Any

from ...queries import Plan, Repair
from ...queries.repairs.curve_plans import ABOUT_RUNS
from ..blocks import Answer, Block, Blocks, Items, Span, bold, section
from ..check.as_json import findings_json, verdict_json
from ..check.causes import action_text, causes_json, headline_of, plan_price
from ..check.grouping import rules_of
from ..check.text import finding_blocks, heading
from ..flags import policy_flags
from ..phrases import count, listed
from .curve import owed_blocks, ruler, what_if_command

CUT_SHORT = (
    "The search reached its time limit, or its limit of tries. There may be a better answer than this."
)
_STILL_REFUSED = "The upload would still be refused: `endpoints-lint repair --gate` says what mends that."


@dataclass
class PlanAnswer(Answer):
    plan: Plan
    spare: bool

    def json(self) -> dict[str, Any]:
        plan, shape = self.plan, {"model", "c_max", "points", "offline", "accuracy", "c_min_override"}
        return {
            "possible": plan.possible,
            **plan.curve.model_dump(include=shape),
            "to_run": [run.concurrency for run in plan.owed.runs if run.concurrency not in plan.have],
            "hours": plan.hours,
            "proven_best": plan.proven_best,
            "not_searched": plan.not_searched,
            "conflicts": findings_json(plan.conflicts, plan.report),
            "cannot_spare": [
                {
                    "concurrency": loss.concurrency,
                    "errors": findings_json(loss.errors, plan.report),
                    "fallback_accuracy": loss.fallback,
                }
                for loss in plan.cannot_spare
            ],
            "owed": asdict(plan.owed),
            "command": what_if_command(plan.curve),
        }

    def blocks(self) -> Blocks:
        plan, report, spec = self.plan, self.plan.report, self.plan.curve
        curve = report.submission.curves[0]
        if plan.conflicts:
            outcome = (
                "No compliant curve meets this request" if plan.ruled_out else "The search could not decide"
            )
            yield Span(f"{outcome}. The nearest miss, and the rules that it breaks:", "error")
        elif plan.over_budget and plan.chosen:
            found = "fits" if plan.proven_best else "was found"
            least = f"The least is {plan.chosen.hours:.2f} h, for this one:"
            yield Span(f"No compliant curve {found} in {plan.budget:g} h. {least}", "error")
        else:
            points = count(len(report.submission.points(curve)), "point")
            yield bold(f"{spec.model}: {points} up to C_max {spec.c_max}")
        yield from (*ruler(report, curve), "")
        if spec.c_min_override:
            yield from (f"Declare c_min_override: {spec.c_min_override} in every system_desc.json.", "")
        yield from finding_blocks(report, plan.conflicts or report.warnings)
        if not plan.conflicts:
            yield from self.summary()
            if self.spare:
                yield from section("If one point is lost", _losses(plan))
        yield from _not_searched(plan.not_searched)
        if not plan.proven_best:
            yield CUT_SHORT
        command = what_if_command(spec.model_copy(update={"cohort": None}))
        yield f"Try changes with: {command}{self._pilot_flags()}{policy_flags(report.options)}"

    def _pilot_flags(self) -> str:
        return ""

    def summary(self) -> list[Block]:
        return owed_blocks(self.plan.owed, self.plan.report, self.plan.have)


def _not_searched(rules: list[str]) -> Blocks:
    if rules:
        reads, them = ("these read", "them") if rules[1:] else ("this reads", "it")
        yield (
            f"Not searched: {listed(rules)}. The search sees only a curve's shape, and {reads} more; "
            f"`check` still judges by {them}."
        )


def _losses(plan: Plan) -> Blocks:
    needed = {loss.concurrency for loss in plan.cannot_spare}
    if free := listed(level for level in plan.curve.points if level not in needed):
        yield f"{free}: the rest still complies"
    for loss in plan.cannot_spare:
        why = "; ".join(dict.fromkeys(finding.message for finding in loss.errors))
        if loss.fallback is None:
            yield f"{loss.concurrency} cannot be spared: {why}"
            continue
        planned = [level for level in plan.curve.accuracy or () if level != loss.concurrency]
        steps = [f"run accuracy at {level}" for level in loss.fallback if level not in planned]
        steps += [f"leave out the accuracy result at {each}" for each in planned if each not in loss.fallback]
        yield f"{loss.concurrency} cannot be spared as it is: {why}"
        yield Items([f"no new point is needed: {', and '.join(steps)}"])


@dataclass
class RepairAnswer(Answer):
    repair: Repair

    def json(self) -> dict[str, Any]:
        repair, report = self.repair, self.repair.report
        return verdict_json(report) | {
            "causes": causes_json(report, repair.causes),
            "proven_best": repair.proven_best,
            "not_searched": repair.not_searched,
            "plans": [
                {
                    "hours": plan.hours,
                    "hours_known": plan.hours_known,
                    "actions": [asdict(action) for action in plan.actions],
                    "lowers_claim": plan.lowers_claim,
                    "removes_failure": plan.removes_failure,
                    "refused_at_upload": plan.refused_at_upload,
                    "notes": plan.notes,
                    "left_to_do": findings_json(plan.left_to_do, report),
                }
                for plan in repair.plans
            ],
            "left_to_do": findings_json(repair.left_to_do, report),
        }

    def blocks(self) -> Blocks:
        repair, report = self.repair, self.repair.report
        yield from (heading(report), "")
        if not repair.plans and not repair.left_to_do:
            if report.submission.is_to_come:
                yield "It has no error so far. What is not stated yet may still bring some."
            else:
                yield "It passes already, so there is nothing to repair."
            if not report.gate_passed:
                yield Span(_STILL_REFUSED, "error")
            return
        if repair.causes:
            yield bold(headline_of(repair.causes))
            yield from (*(f"{number}. {cause.text}" for number, cause in enumerate(repair.causes, 1)), "")
        closing = closing_notes(repair)
        for number, plan in enumerate(repair.plans, 1):
            items: list[Block] = [Items([action_text(vars(action)) for action in plan.actions], "- ")]
            items += [Span(note, "warning") for note in plan.notes if note not in closing]
            if plan.left_to_do != repair.left_to_do:
                items.append(f"Left to do after this plan: {listed(rules_of(plan.left_to_do)) or 'nothing'}")
            if plan.refused_at_upload:
                items.append(Span(_STILL_REFUSED, "error"))
            yield from section(f"Plan {number}: {plan_price(plan)}", items)
        if repair.left_to_do and repair.plans:
            yield bold("Left to do by hand")
            yield from finding_blocks(repair.plans[0].report, repair.left_to_do)
        elif repair.left_to_do:
            yield bold("No plan was found for this. Left to do by hand:")
            yield from finding_blocks(report, repair.left_to_do)
        yield from (*_not_searched(repair.not_searched), *closing)


def closing_notes(repair: Repair) -> list[str]:
    """Return what is said once, below all the plans."""
    notes = [note for each in repair.plans for note in each.notes if note in ABOUT_RUNS]
    if any(each.needs_run for each in repair.plans):
        notes.insert(0, "Hours are estimated from this submission's own runs, without set-up and warmup.")
    return [*dict.fromkeys(notes), *([] if repair.proven_best else [CUT_SHORT])]
