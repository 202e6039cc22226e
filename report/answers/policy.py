"""Policies for their authors: what exists, what is in effect, and what lint and the cases found."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from ...engine.lint import Fault
from ...engine.policy.cohorts import PolicyFolder
from ...engine.policy.in_effect import Policy, PolicyChange
from ...queries.proposals.cases import CaseResult, outcomes_behind
from ...queries.proposals.lookup import Matches
from ...queries.proposals.provenance import Setting, settings
from ...queries.proposals.workbench import CaseRun, Remarks
from ..blocks import Answer, Blocks, Items, Paragraph, Span, Table, bold, dim, section
from ..phrases import clause, count, listed, value_text
from .proof import ProofAnswer

_WIDEST_VALUE = 56


@dataclass
class FoldersAnswer(Answer):
    folders: Sequence[PolicyFolder]

    def json(self) -> list[dict[str, Any]]:
        return list(map(_folder_json, self.folders))

    def blocks(self) -> Blocks:
        header = ["name", "kind", "parent", "about"]
        yield Table(header, [[folder[key] or "" for key in header] for folder in self.json()])
        yield from ("", "`endpoints-lint policy show NAME --changes` says what one changes.")


def _folder_json(folder: PolicyFolder) -> dict[str, Any]:
    return {
        "name": folder.name,
        "kind": "cohort" if folder.is_cohort else "proposal",
        "parent": folder.manifest.get("parent"),
        "about": " ".join(folder.manifest.get("about", "").split()),
        "shipped": folder.is_shipped,
        "path": str(folder.path),
    }


class PolicyAnswer(Answer):
    """What the children change comes first, then every value."""

    def __init__(self, policy: Policy, changed_only: bool) -> None:
        self._policy, self._changed_only = policy, changed_only
        self._settings = list(settings(policy))
        self._changed = [each for each in self._settings if each.origin != policy.folders[0].name]
        # A part that gives way to one with the same rules needs no line of its own.
        implied = {("replaces", "part", part.name) for part in policy.dropped if part.rules}
        later = (change for change in policy.changes if change.folder is not policy.folders[0])
        self._changes = [each for each in later if (each.verb, each.detail, each.name) not in implied]

    def json(self) -> dict[str, Any]:
        policy = self._policy
        return policy.summary() | {
            "folders": list(map(_folder_json, policy.folders)),
            "changes": [
                {"origin": each.folder.name, "change": each.verb, "name": each.name, "detail": each.detail}
                for each in self._changes
            ],
            "values": _values_json(self._changed if self._changed_only else self._settings),
            "rules": {rule.id: {"origin": rule.part.origin} for rule in policy.rules.values()},
        }

    def blocks(self) -> Blocks:
        policy, names = self._policy, [folder.name for folder in self._policy.folders]
        rules = count(len(policy.rules), "rule")
        yield bold(" + ".join(names)), f": {rules}, Rules as of {policy.sources_read}"
        about = {folder.name: _folder_json(folder)["about"] for folder in policy.folders}
        for origin in dict.fromkeys([*names[1:], *(each.origin for each in self._changed)]):
            yield from ("", (bold(origin), f": {about[origin]}" if about.get(origin) else ""))
            yield Items([_setting_text(each) for each in self._changed if each.origin == origin])
            yield Items([_change_text(each) for each in self._changes if each.folder.name == origin])
        if not self._changed_only:
            yield from ("", bold("Values, each with its origin and its clause"))
            for each in self._settings:
                if each.value is not None:
                    source = dim(f"({each.origin}; {clause(each.entry.clause)})")
                    yield f"  {each.name} = {_clipped(each.value)} ", source
            yield from ("", "`endpoints-lint policy show WORD` finds values by name, text or clause.")


@dataclass
class FoundAnswer(Answer):
    policy: Policy
    found: Matches

    def json(self) -> dict[str, Any]:
        rules = {
            rule.id: {"origin": rule.part.origin, "title": rule.title, "spec_ref": rule.clause}
            for rule in self.found.rules
        }
        return self.policy.summary() | {"values": _values_json(self.found.settings), "rules": rules}

    def blocks(self) -> Blocks:
        for name, own in groupby(self.found.settings, key=lambda each: each.entry.name):
            entry = self.policy.catalog[name]
            yield bold(name), " ", dim(f"({clause(entry.clause)})")
            yield Items([Paragraph(entry.about), *map(_value_line, own)])
        rules = [f"{rule.id}: {rule.title} ({clause(rule.clause)})" for rule in self.found.rules]
        yield from section("Rules; `endpoints-lint rule ID` explains one", rules)


def _value_line(setting: Setting) -> tuple[str, Span]:
    unit, span = setting.measure
    remarks = [unit, f"{span[0]:,} to {span[1]:,}" if span else None, setting.origin]
    return f"{setting.name} = {value_text(setting.value)} ", dim(f"({'; '.join(filter(None, remarks))})")


def _values_json(stated: Sequence[Setting]) -> dict[str, Any]:
    return {
        each.name: {
            "value": each.value,
            "origin": each.origin,
            "was": each.was,
            "about": each.entry.about,
            "spec_ref": each.entry.clause,
            **dict(zip(("unit", "range"), each.measure, strict=True)),
        }
        for each in stated
    }


def _change_text(change: PolicyChange) -> str:
    if change.verb == "severity":
        return f"sets the severity of {change.name} to {change.detail}"
    if change.verb == "excepts":
        return f"excepts from {change.name} the model {change.detail}"
    return f"{change.verb} the {change.detail} {change.name}"


def _clipped(value: Any) -> str:
    text = value_text(value)
    return text if len(text) <= _WIDEST_VALUE else text[: _WIDEST_VALUE - 1] + "…"


def _setting_text(setting: Setting) -> str:
    before, after = setting.was, setting.value
    if isinstance(before, list) and isinstance(after, list):
        sides = (("gains", after, before), ("loses", before, after))
        moved = (
            (verb, [value_text(item) for item in one if item not in other]) for verb, one, other in sides
        )
        moves = "; ".join(f"{verb} {listed(items)}" for verb, items in moved if items)
        return f"{setting.name} {moves or f'keeps its items, as {value_text(after)}'}"
    was = "" if before is None else f" (was {value_text(before)})"
    change = f"removes {setting.name}" if after is None else f"sets {setting.name} to {value_text(after)}"
    return change + was


@dataclass
class LintAnswer(Answer):
    faults: Sequence[tuple[PolicyFolder, Sequence[Fault]]]
    remarks: Sequence[Remarks]
    passed: bool

    def json(self) -> dict[str, Any]:
        faults = [
            {
                "path": str(each.path),
                "line": each.line or None,
                "severity": each.severity,
                "message": each.message,
            }
            for _, own in self.faults
            for each in own
        ]
        return {
            "passed": self.passed,
            "faults": faults,
            "not_searched": [rule.id for each in self.remarks for rule in each.not_searched],
            "based_on": {name: digest for each in self.remarks for name, digest in each.unrecorded.items()},
        }

    def blocks(self) -> Blocks:
        cause = "reads more than a curve's shape, so `plan` and `repair` will name it as not searched"
        for each in self.remarks:
            for rule in each.not_searched:
                yield f"{rule.part.path}:{rule.part.line}: note: {rule.id} {cause}"
            if each.unrecorded:
                digests = ", ".join(map(": ".join, each.unrecorded.items()))
                purpose = "to be warned when the parent changes what this replaces"
                yield f"{each.folder.path / 'policy.yaml'}: note: {purpose}, add `based_on: {{{digests}}}`"
        for folder, faults in self.faults:
            for fault in faults:
                yield f"{fault.where}: ", Span(fault.severity, fault.severity), f": {fault.message}"
            errors = sum(fault.severity == "error" for fault in faults)
            yield f"{folder.name}: {count(errors, 'error')}, {count(len(faults) - errors, 'warning')}"


@dataclass
class CasesAnswer(Answer):
    runs: Sequence[CaseRun]

    @property
    def passed(self) -> bool:
        return not any(run.failures for run in self.runs)

    def json(self) -> dict[str, Any]:
        policies = [
            {
                "policy": run.folder.name,
                "passed": not run.failures,
                "cases": run.count,
                "failures": [
                    {
                        "name": f.case.spec.name,
                        "where": f.case.where,
                        "mismatches": list(map(vars, f.mismatches)),
                    }
                    for f in run.failures
                ],
                "never_failed": run.never_failed,
            }
            for run in self.runs
        ]
        return {"passed": self.passed, "policies": policies}

    def blocks(self) -> Blocks:
        for run in self.runs:
            for failure in run.failures:
                yield from _failure(failure)
            verdict = Span("FAILED", "error") if run.failures else Span("PASSED", "good")
            yield verdict, f": {run.folder.name}: {count(run.count, 'case')}, {len(run.failures)} failing"
            if run.never_failed:
                yield f"No case makes these rules fail: {listed(run.never_failed)}"


def _failure(result: CaseResult) -> Blocks:
    from ...explain.graph import outcomes_graph

    yield Span("FAILED", "error"), f" {result.case.where}: {result.case.spec.name}"
    yield Items(f"{each.key}: expected {each.expected}, but found {each.found}" for each in result.mismatches)
    yield ""
    if outcomes := outcomes_behind(result):
        yield from (*ProofAnswer(outcomes_graph(result.report, outcomes)).blocks(), "")
