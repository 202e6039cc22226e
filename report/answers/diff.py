"""What ``policy diff`` prints, and its witnesses as cases."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any

import yaml

from ...engine.policy.contract import RUN_VERDICTS
from ...queries import CurveSpec
from ...queries.proposals.diff.changes import PolicyDifference
from ...queries.proposals.diff.comparison import PolicyDiff
from ...queries.proposals.diff.trials import Side, Witness
from ..blocks import Answer, Block, Blocks, FileText, Heading, Paragraph, Span, bold, code, section
from ..check.as_json import findings_json
from ..check.grouping import group_findings, rules_of
from ..flags import policy_flags
from ..phrases import count, listed, value_text
from .curve import example_command, what_if_command

_LINES_SHOWN, _RULES_SHOWN, _CHANGED_LINES_SHOWN = 3, 12, 24
_VERDICTS = {
    "stricter": "{1} is stricter than {0}",
    "looser": "{1} is looser than {0}",
    "both": "{1} is both stricter and looser than {0}",
    "none": "No verdict differs between {0} and {1}",
}


def _command(witness: Witness) -> str:
    trial = witness.trial
    if isinstance(trial, CurveSpec):
        command = what_if_command(trial)
    else:
        command = example_command(trial.example, trial.edits, trial.declare)
    return f"{command} --strict" if witness.strict else command


def _case(witness: Witness, under: Side) -> dict[str, Any]:
    trial = witness.trial
    if isinstance(trial, CurveSpec):
        stated: dict[str, Any] = {"curve": trial.model_dump(exclude_defaults=True)}
    else:
        edits = json.loads(json.dumps(asdict(trial.edits) | {"declare": trial.declare}, default=str))
        stated = {"example": trial.example} | {key: value for key, value in edits.items() if value}
    rules = listed(rules_of(witness.findings))
    verb = "warns" if witness.strict else "fails"
    name = f"passes under {witness.passes.name}, and {verb} under {witness.fails.name}: {rules}"
    expect = witness.outcomes(under)
    passed = under is witness.passes or witness.strict
    return {"name": name, **stated, "passed": passed, **({"expect": expect} if expect else {})}


def case_file_text(cases: list[dict[str, Any]]) -> str:
    return yaml.safe_dump({"format": 1, "cases": cases}, sort_keys=False, default_flow_style=None, width=110)


@dataclass
class DiffAnswer(Answer):
    comparison: PolicyDiff

    @property
    def cases(self) -> list[dict[str, Any]]:
        """The witnesses, as cases that hold under the second policy."""
        return [_case(witness, self.comparison.sides[1]) for witness in self.comparison.witnesses]

    def json(self) -> dict[str, Any]:
        comparison = self.comparison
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
                    "passing_command": _command(each) + policy_flags(each.passes.options),
                    "failing_command": _command(each) + policy_flags(each.fails.options),
                    "findings": findings_json(each.findings, each.reports[each.fails]),
                    "case": _case(each, second),
                }
                for each in comparison.witnesses
            ],
            "rules": [each._asdict() for each in comparison.effects],
            "answers": comparison.answers,
            "decided": comparison.decided,
            "unreached": [asdict(each) for each in comparison.unreached],
            "bounds": bounds | {"trials": comparison.trials},
            "complete": comparison.complete,
        }

    def blocks(self) -> Blocks:
        if self.comparison.differences:
            yield from (*self._sections(), *section("Bounds of the search", _bounds(self.comparison)))
        yield bold(_verdict(self.comparison))

    def page(self) -> Blocks:
        return _verdict(self.comparison), *self._sections()

    def _sections(self) -> Blocks:
        comparison = self.comparison
        first, second = comparison.sides
        yield from section(f"From {first.name} to {second.name}", _change_lines(comparison.differences))
        for change in (each for each in comparison.differences if each.lines):
            yield Heading(f"The lines that change in the {change.kind} {change.name}", 3)
            more = len(change.lines) - _CHANGED_LINES_SHOWN
            rest = [f"and {count(more, 'more line')}; --format json has all"] if more > 0 else []
            yield from (FileText([*change.lines[:_CHANGED_LINES_SHOWN], *rest], "diff"), "")
        for witness in comparison.witnesses:
            yield from _witness_section(witness)
        yield from section("No effect on a verdict", _proofs(comparison))
        title = Span("Not decided: no witness was found, and there may be one", "warning")
        yield from section(title, _open_questions(comparison))


def _proofs(comparison: PolicyDiff) -> Iterator[str]:
    proven = [each for each in comparison.effects if each.outcome == "no_effect"]
    if proven:
        yield f"{listed(each.rule for each in proven)}: {proven[0].why}"
    if idle := [
        each for each in comparison.differences if not each.rules and RUN_VERDICTS not in each.answers
    ]:
        yield f"{listed(_named(idle))}: no error or warning rests on what changed there"


def _open_questions(comparison: PolicyDiff) -> Blocks:
    by_cause = defaultdict[str, list[str]](list)
    for name in (*comparison.undecided, *{RUN_VERDICTS}.intersection(comparison.answers)):
        behind = (each for each in comparison.differences if name in (*each.rules, *each.answers))
        by_cause[listed(_named(behind), _RULES_SHOWN)].append(name)
    return (Paragraph(f"From {cause}: {listed(names, _RULES_SHOWN)}") for cause, names in by_cause.items())


def _named(changes: Iterable[PolicyDifference]) -> Iterable[str]:
    return dict.fromkeys(f"the {each.kind} {each.name.partition('.')[0]}" for each in changes)


def _change_text(change: PolicyDifference) -> str:
    if change.kind in ("value", "reading", "severity"):
        was, now = value_text(change.before), value_text(change.after)
        values = f"{now} (new)" if change.before is None else f"{was} → {now}"
        kind = "open reading" if change.kind == "reading" else change.kind
        return f"{kind} {change.name}: {f'{was} (taken out)' if change.after is None else values}"
    verb = "added" if change.before is None else "withdrawn" if change.after is None else "changed"
    about = "" if change.kind in ("part", "declaration") else f": {change.after or change.before}"
    return f"{change.kind} {change.name} {verb}{about}"


def _change_lines(changes: list[PolicyDifference]) -> Iterator[str]:
    """A new table of many values is one line."""
    for (new, entry), group in groupby(changes, lambda c: (c.before is None, c.name.partition(".")[0])):
        alike = list(group)
        if new and len(alike) > _LINES_SHOWN:
            yield f"value {entry}: {len(alike)} new values"
        else:
            yield from map(_change_text, alike)


def _verdict(comparison: PolicyDiff) -> str:
    first, second = (side.name for side in comparison.sides)
    if not comparison.differences:
        return f"No difference: {first} and {second} have the same values and rules"
    unknown = [count(len(comparison.undecided), "changed rule")] if comparison.undecided else []
    undecided = " and for ".join([*unknown, *{RUN_VERDICTS}.intersection(comparison.answers)])
    verdict = _VERDICTS[comparison.verdict].format(first, second)
    if not comparison.witnesses and undecided:
        return f"NOT DECIDED: no witness was found for {undecided}"
    if not comparison.witnesses:
        return verdict + (f", but these may: {'; '.join(comparison.answers)}" if comparison.answers else "")
    verdict += " with --strict" if all(each.strict for each in comparison.witnesses) else ""
    if comparison.verdict == "both":
        return verdict + (f"; not decided for {undecided}" if undecided else "")
    if undecided:
        return f"NOT DECIDED in full: on some curves {verdict}, but no witness was found for {undecided}"
    return verdict if comparison.is_one_way else f"{verdict}; no witness was found the other way"


def _witness_section(witness: Witness) -> list[Block]:
    messages: dict[str, str] = {}
    for group in group_findings(witness.findings, witness.reports[witness.fails]):
        messages.setdefault(group.first.rule, group.first.message)
    shown = list(messages)[:_LINES_SHOWN]
    lines: list[Block] = [f"{rule}: {messages[rule]}" for rule in shown]
    if others := sorted(witness.rules - {*shown}):
        lines.append(f"and {listed(others)}")
    failing, passing = policy_flags(witness.fails.options), policy_flags(witness.passes.options)
    changes = [f"{word}{text}" for word, text in (("without", failing), ("with", passing)) if text]
    lines += [code(_command(witness) + failing), f"It passes {', and '.join(changes)}"]
    verb = "gets a warning" if witness.strict else "fails"
    return section(f"Passes under {witness.passes.name}, {verb} under {witness.fails.name}", lines)


def _bounds(comparison: PolicyDiff) -> Iterator[str]:
    bounds = comparison.bounds
    if bounds.models:
        models, c_min, c_max = (listed(sorted(each)) for each in (bounds.models, bounds.c_min, bounds.c_max))
        yield f"Curves were tried for {models}, with C_min {c_min} and C_max {c_max}."
        yield f"Each has up to {bounds.points} points near boundaries, with any Offline and accuracy runs."
    elif comparison.complete:
        yield "No curve was tried: the rules that place points, Offline and accuracy runs are the same."
    if comparison.trials:
        yield f"Files were edited in {count(comparison.trials, 'trial')}, from cases and near changed bounds."
    if comparison.answers:
        yield f"These were not searched, and may change too: {'; '.join(comparison.answers)}."
    if not comparison.complete:
        yield "The search reached its time limit; --time-limit raises that."
