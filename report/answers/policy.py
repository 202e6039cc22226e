"""Policies for their authors: what exists, what is in effect, and what lint and the cases found."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from ...engine.language.parts import Rule
from ...engine.lint import Fault
from ...engine.policy.cohorts import PolicyFolder
from ...engine.policy.in_effect import Policy, PolicyChange
from ...queries.proposals.cases import CaseResult
from ...queries.proposals.provenance import Setting
from ...queries.proposals.workbench import CaseRun
from ..terminal import clause, count, paint, printable, table

_WIDEST_VALUE = 56


def folder_json(folder: PolicyFolder) -> dict[str, Any]:
    return {
        "name": folder.name,
        "kind": "cohort" if folder.is_cohort else "proposal",
        "parent": folder.manifest.get("parent"),
        "about": " ".join(folder.manifest.get("about", "").split()),
        "shipped": folder.is_shipped,
        "path": str(folder.path),
    }


def folder_table(folders: Sequence[PolicyFolder]) -> list[str]:
    header = ["name", "kind", "parent", "about"]
    return table(header, [[folder_json(folder)[key] or "" for key in header] for folder in folders])


def _changes(policy: Policy) -> list[PolicyChange]:
    """A part that gives way to one with the same rules needs no line of its own."""
    later = [change for change in policy.changes if change.folder is not policy.folders[0]]
    with_rules = {part.name for part in policy.dropped if part.rules}
    return [c for c in later if not (c.verb == "replaces" and c.detail == "part" and c.name in with_rules)]


def _change_text(change: PolicyChange) -> str:
    if change.verb == "severity":
        return f"sets the severity of {change.name} to {change.detail}"
    if change.verb == "excepts":
        return f"excepts from {change.name} the model {change.detail}"
    return f"{change.verb} the {change.detail} {change.name}"


def policy_json(policy: Policy, settings: Sequence[Setting]) -> dict[str, Any]:
    values = {
        each.name: {
            "value": each.value,
            "origin": each.origin,
            "was": each.was,
            "about": each.entry.about,
            "spec_ref": each.entry.clause,
        }
        for each in settings
    }
    return policy.summary() | {
        "folders": [folder_json(folder) for folder in policy.folders],
        "changes": [
            {
                "origin": change.folder.name,
                "change": change.verb,
                "name": change.name,
                "detail": change.detail,
            }
            for change in _changes(policy)
        ],
        "values": values,
        "rules": {rule.id: {"origin": rule.part.origin} for rule in policy.rules.values()},
    }


def _whole(value: Any) -> str:
    return "(none)" if value is None else json.dumps(value, ensure_ascii=False, default=str)


def _value(value: Any) -> str:
    text = _whole(value)
    return text if len(text) <= _WIDEST_VALUE else text[: _WIDEST_VALUE - 1] + "…"


def list_change(before: object, after: object) -> str:
    """What a list gains and loses, in full. Empty unless both are lists."""
    if not (isinstance(before, list) and isinstance(after, list)):
        return ""
    moves = (("gains", after, before), ("loses", before, after))
    moved = ((verb, [_whole(item) for item in one if item not in other]) for verb, one, other in moves)
    said = [f"{verb} {', '.join(items)}" for verb, items in moved if items]
    return "; ".join(said) or f"keeps its items, as {_whole(after)}"


def _setting_text(setting: Setting) -> str:
    if change := list_change(setting.was, setting.value):
        return f"{setting.name} {change}"
    was = "" if setting.was is None else f" (was {_whole(setting.was)})"
    if setting.value is None:
        return f"removes {setting.name}{was}"
    return f"sets {setting.name} to {_whole(setting.value)}{was}"


def policy_lines(policy: Policy, settings: Sequence[Setting], changed_only: bool) -> Iterator[str]:
    """What the children change comes first, then every value."""
    names = " + ".join(folder.name for folder in policy.folders)
    yield f"{paint(names, 'bold')}: {count(len(policy.rules), 'rule')}, Rules as of {policy.sources_read}"
    changed = [each for each in settings if each.origin != policy.folders[0].name]
    for origin in dict.fromkeys([*(f.name for f in policy.folders[1:]), *(each.origin for each in changed)]):
        about = next((folder_json(f)["about"] for f in reversed(policy.folders) if f.name == origin), "")
        yield from ("", paint(origin, "bold") + printable(f": {about}" if about else ""))
        yield from (printable(f"  {_setting_text(each)}") for each in changed if each.origin == origin)
        yield from (printable(f"  {_change_text(c)}") for c in _changes(policy) if c.folder.name == origin)
    if not changed_only:
        yield from ("", paint("Values, each with its origin and its clause", "bold"))
        for each in (each for each in settings if each.value is not None):
            origin = paint(f"({each.origin}; {clause(each.entry.clause)})", "dim")
            yield f"  {printable(f'{each.name} = {_value(each.value)}')} {origin}"


def fault_json(fault: Fault) -> dict[str, Any]:
    return {"path": str(fault.path), "line": fault.line or None} | {
        "severity": fault.severity,
        "message": fault.message,
    }


def note_line(rule: Rule) -> str:
    cause = "reads more than a curve's shape, so `plan` and `repair` will name it as not searched"
    return printable(f"{rule.part.path}:{rule.part.line}: note: {rule.id} {cause}")


def fault_lines(folder: PolicyFolder, faults: Sequence[Fault]) -> Iterator[str]:
    for fault in faults:
        yield f"{printable(fault.where)}: {paint(fault.severity, fault.severity)}: {printable(fault.message)}"
    errors = sum(fault.severity == "error" for fault in faults)
    yield printable(f"{folder.name}: {count(errors, 'error')}, {count(len(faults) - errors, 'warning')}")


def failure_lines(result: CaseResult) -> Iterator[str]:
    yield f"{paint('FAILED', 'error')} {printable(f'{result.case.where}: {result.case.spec.name}')}"
    for mismatch in result.mismatches:
        yield printable(f"  {mismatch.key}: expected {mismatch.expected}, but found {mismatch.found}")


def run_lines(run: CaseRun) -> Iterator[str]:
    verdict = paint("FAILED", "error") if run.failures else paint("PASSED", "good")
    tally = f"{count(run.count, 'case')}, {len(run.failures)} failing"
    yield f"{verdict}: {printable(run.folder.name)}: {tally}"
    if run.never_failed:
        yield printable(f"No case makes these rules fail: {', '.join(run.never_failed)}")


def run_json(run: CaseRun) -> dict[str, Any]:
    failures = [
        {"name": result.case.spec.name, "where": result.case.where}
        | {"mismatches": [vars(mismatch) for mismatch in result.mismatches]}
        for result in run.failures
    ]
    stated = {"policy": run.folder.name, "passed": not failures, "cases": run.count}
    return stated | {"failures": failures, "never_failed": run.never_failed}
