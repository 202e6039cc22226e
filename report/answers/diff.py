"""What ``policy diff`` prints, and its witnesses as cases."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from typing import Any

import yaml

from ...queries import CurveSpec
from ...queries.proposals.diff.changes import PolicyDifference
from ...queries.proposals.diff.comparison import PolicyDiff
from ...queries.proposals.diff.trials import Side, Witness
from ..check.as_json import finding_json
from ..check.grouping import group_findings
from ..terminal import count, paint
from .curve import example_command, what_if_command
from .outline import Command, Section, outline_lines

Flags = dict[Side, str]
_LINES_SHOWN = 3
_VERDICTS = {
    "stricter": "{1} is stricter than {0}",
    "looser": "{1} is looser than {0}",
    "both": "{1} is both stricter and looser than {0}",
    "none": "No verdict differs between {0} and {1}",
}


def _command(witness: Witness) -> str:
    trial = witness.trial
    command = what_if_command(trial) if isinstance(trial, CurveSpec) else example_command(**asdict(trial))
    return command + " --strict" * witness.strict


def _case(witness: Witness, under: Side) -> dict[str, Any]:
    trial = witness.trial
    if isinstance(trial, CurveSpec):
        stated: dict[str, Any] = {"curve": trial.model_dump(exclude_defaults=True)}
    else:
        stated = {
            key: value for key, value in json.loads(json.dumps(asdict(trial), default=str)).items() if value
        }
    rules = ", ".join(dict.fromkeys(finding.rule for finding in witness.findings))
    verb = "warns" if witness.strict else "fails"
    name = f"passes under {witness.passes.name}, and {verb} under {witness.fails.name}: {rules}"
    expect = witness.outcomes(under)
    passed = under is witness.passes or witness.strict
    return {"name": name, **stated, "passed": passed, **({"expect": expect} if expect else {})}


def cases_text(comparison: PolicyDiff) -> str:
    """A case file that holds under the second policy."""
    cases = [_case(witness, comparison.sides[1]) for witness in comparison.witnesses]
    return yaml.safe_dump({"format": 1, "cases": cases}, sort_keys=False, default_flow_style=None, width=110)


def diff_json(comparison: PolicyDiff, flags: Flags) -> dict[str, Any]:
    first, second = comparison.sides
    bounds = {key: sorted(v) if isinstance(v, set) else v for key, v in asdict(comparison.bounds).items()}
    return {
        "a": first.name,
        "b": second.name,
        "verdict": comparison.verdict,
        "changes": [asdict(each) for each in comparison.differences],
        "witnesses": [
            {
                "passes_under": each.passes.name,
                "fails_under": each.fails.name,
                "strict": each.strict,
                "command": _command(each),
                "passing_command": _command(each) + flags[each.passes],
                "failing_command": _command(each) + flags[each.fails],
                "findings": [finding_json(finding, each.reports[each.fails]) for finding in each.findings],
                "case": _case(each, second),
            }
            for each in comparison.witnesses
        ],
        "rules": [each._asdict() for each in comparison.effects],
        "decided": not comparison.undecided,
        "unreached": [asdict(each) for each in comparison.unreached],
        "bounds": bounds | {"trials": comparison.trials},
        "complete": comparison.complete,
    }


def _change_text(change: PolicyDifference) -> str:
    if change.kind in ("value", "reading", "severity"):
        was, now = (
            json.dumps(value, default=str, ensure_ascii=False) for value in (change.before, change.after)
        )
        values = f"{now} (new)" if change.before is None else f"{was} → {now}"
        return f"{change.kind} {change.name}: {f'{was} (taken out)' if change.after is None else values}"
    verb = "added" if change.before is None else "withdrawn" if change.after is None else "changed"
    about = "" if change.kind == "part" else f": {change.after or change.before}"
    return f"{change.kind} {change.name} {verb}{about}"


def change_lines(changes: list[PolicyDifference]) -> Iterator[str]:
    """A new table of many values is one line."""
    for (new, entry), group in groupby(changes, lambda c: (c.before is None, c.name.partition(".")[0])):
        alike = list(group)
        if new and len(alike) > _LINES_SHOWN:
            yield f"value {entry}: {len(alike)} new values"
        else:
            yield from map(_change_text, alike)


def diff_lines(comparison: PolicyDiff, flags: Flags) -> Iterator[str]:
    if comparison.differences:
        yield from outline_lines([*diff_sections(comparison, flags), _bounds(comparison)])
    yield paint(diff_verdict(comparison), "bold")


def diff_sections(comparison: PolicyDiff, flags: Flags) -> Iterator[Section]:
    first, second = comparison.sides
    yield Section(f"From {first.name} to {second.name}", list(change_lines(comparison.differences)))
    yield from (_witness_section(witness, flags) for witness in comparison.witnesses)
    proven = (each for each in comparison.effects if each.outcome == "no_effect")
    by_proof = groupby(sorted(proven, key=lambda each: each.why or ""), lambda each: each.why)
    yield Section("No effect", [f"{', '.join(e.rule for e in same)}: {why}" for why, same in by_proof])
    undecided = [
        f"{rule}, for {', '.join(_changes_behind(rule, comparison))}" for rule in comparison.undecided
    ]
    yield Section("Not decided: no witness was found, and there may be one", undecided, "warning")


def _changes_behind(rule: str, comparison: PolicyDiff) -> list[str]:
    changes = (each for each in comparison.differences if rule in each.rules)
    named = (
        f"its {c.kind}" if c.name == rule else f"the {c.kind} {c.name.partition('.')[0]}" for c in changes
    )
    return [name.replace("its rule", "its own change") for name in dict.fromkeys(named)]


def diff_verdict(comparison: PolicyDiff) -> str:
    first, second = (side.name for side in comparison.sides)
    if not comparison.differences:
        return f"No difference: {first} and {second} have the same values and rules"
    open_ = count(len(comparison.undecided), "changed rule")
    if comparison.undecided and not comparison.witnesses:
        return f"NOT DECIDED: no witness was found for {open_}"
    said = _VERDICTS[comparison.verdict].format(first, second)
    only_warnings = comparison.witnesses and all(each.strict for each in comparison.witnesses)
    said += ", in warnings only" if only_warnings else ""
    if comparison.undecided and comparison.verdict != "both":
        return f"NOT DECIDED in full: on some curves {said}, but the effect of {open_} is not known"
    return said + (f"; not decided for {open_}" if comparison.undecided else "")


def _witness_section(witness: Witness, flags: Flags) -> Section:
    groups = group_findings(witness.findings, witness.reports[witness.fails].outcomes.wording)
    first = {group.lead.rule: group.lines[0][1] for group in reversed(groups)}
    shown = list(reversed(first))[:_LINES_SHOWN]
    lines = [f"{rule}: {first[rule]}" for rule in shown]
    if others := sorted(witness.rules - {*shown}):
        lines.append(f"and {', '.join(others)}")
    failing, passing = flags[witness.fails], flags[witness.passes]
    changes = [f"{word}{text}" for word, text in (("without", failing), ("with", passing)) if text]
    lines += [Command(_command(witness) + failing), f"It passes {', and '.join(changes)}"]
    verb = "gets a warning" if witness.strict else "fails"
    return Section(f"Passes under {witness.passes.name}, {verb} under {witness.fails.name}", lines)


def _bounds(comparison: PolicyDiff) -> Section:
    return Section("Bounds of the search", list(_bounds_lines(comparison)))


def _bounds_lines(comparison: PolicyDiff) -> Iterator[str]:
    bounds = comparison.bounds
    if bounds.models:
        models, c_min, c_max = (
            ", ".join(map(str, sorted(v))) for v in (bounds.models, bounds.c_min, bounds.c_max)
        )
        yield f"shapes for {models}: C_min {c_min}; C_max {c_max}"
        yield f"up to {bounds.points} points at and beside boundaries, with any Offline and accuracy runs"
    elif comparison.complete:
        yield "shapes: the rules for points, regions, Offline and accuracy placement are the same"
    yield f"files: {count(comparison.trials, 'trial')}, from values around changed bounds, and from cases"
    if not comparison.complete:
        yield "The search reached its time limit; --time-limit raises that."
