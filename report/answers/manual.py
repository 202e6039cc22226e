"""The list of rules and each rule's manual, for the terminal and as docs/rules.md."""

import json
import textwrap
from collections.abc import Iterator
from typing import Any

import yaml

from ...engine.language.parts import PLACEHOLDER, SEVERITIES, Check, Rule
from ...engine.policy.catalog import Entry
from ...queries.proposals.manual import Manual
from ..terminal import clause, paint, printable, table

_SOURCES = {
    "checker": "the official checker enforces it",
    "rules": "the Rules require it, and the official checker does not look",
    "review": "a lead for a human reviewer, shown by `check --review`",
    "proposal": "added by a proposal",
}
_LONGEST_VALUE = 400


def severities(rule: Rule) -> str:
    found = {check.severity for check in rule.checks.values()}
    return ", ".join(severity for severity in SEVERITIES if severity in found) or "never fails"


def rule_json(rule: Rule) -> dict[str, Any]:
    checks = [
        {"key": check.name, "severity": check.severity, "message": check.says, "fix": check.fix}
        for check in rule.checks.values()
    ]
    stated = {"title": rule.title, "source": rule.source, "spec_ref": rule.clause, "per": rule.per}
    return {"rule": rule.id, **stated, "why": rule.why, "checks": checks}


def manual_json(manual: Manual, said: list[str]) -> dict[str, Any]:
    return rule_json(manual.rule) | {
        "thresholds": {entry.name: entry.value for entry in manual.thresholds},
        "readings": [reading.id for reading in manual.readings],
        "example": manual.example
        and {"name": manual.example.spec.name, "case": _edits(manual), "says": said},
    }


def rule_table(rules: list[Rule]) -> list[str]:
    return table(
        ["rule", "source", "severity", "title"], [[r.id, r.source, severities(r), r.title] for r in rules]
    )


def _blanks(template: str) -> str:
    """A message with its placeholders as words in angle brackets."""
    return PLACEHOLDER.sub(lambda match: f"‹{match[1].lower()}›", template)


def _check(check: Check) -> str:
    severity = "error; the upload gate is then not known" if check.doubt else check.severity
    return f"({severity}) {_blanks(check.says)}" + (f". {check.stricter}" if check.stricter else "")


def _by_fix(rule: Rule) -> dict[str, list[Check]]:
    grouped: dict[str, list[Check]] = {}
    for check in rule.checks.values():
        grouped.setdefault(_blanks(check.fix), []).append(check)
    return grouped


def _other_fixes(check: Check) -> list[str]:
    return [f"({other.name.replace('_', ' ')}): {_blanks(other.text)}" for other in check.instead]


def _value(entry: Entry) -> str:
    if isinstance(entry.value, dict | list):
        text = yaml.safe_dump(entry.value, default_flow_style=True, sort_keys=False, width=10**6).strip()
    else:
        text = json.dumps(entry.value, default=str)
    return (
        text
        if len(text) <= _LONGEST_VALUE
        else f"{len(entry.value)} entries; see `endpoints-lint policy show`"
    )


def _edits(manual: Manual) -> dict[str, Any]:
    assert manual.example is not None
    spec = manual.example.spec
    edits = spec.model_dump(
        by_alias=True, exclude_defaults=True, exclude={"name", "expect", "passed", "gate_passed"}
    )
    return edits if "curve" in edits else {"example": spec.example} | edits


def _edit_lines(manual: Manual) -> list[str]:
    return yaml.safe_dump(_edits(manual), sort_keys=False, allow_unicode=True, width=100).splitlines()


def _scope(rule: Rule) -> str:
    stricter = f" {rule.stricter}." if rule.stricter else ""
    subject = rule.per.replace("_", " ")
    return f"{clause(rule.clause)}. Judged for each {subject}; {_SOURCES[rule.source]}.{stricter}"


def _wrapped(text: str, indent: str = "") -> list[str]:
    hanging = indent + "  " if indent else ""
    return textwrap.wrap(
        printable(text), 110, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False
    )


def manual_lines(manual: Manual, said: list[str]) -> Iterator[str]:
    rule = manual.rule
    yield from (paint(f"{rule.id}: {rule.title}", "bold"), *_wrapped(_scope(rule)), "", *_wrapped(rule.why))
    if rule.checks:
        yield from ("", paint("What it reports", "bold"))
    for fix, checks in _by_fix(rule).items():
        for check in checks:
            yield from _wrapped(f"{check.name} {_check(check)}", "  ")
        yield from _wrapped(f"fix: {fix}", "    ") if fix else ()
        for other in _other_fixes(checks[0]):
            yield from _wrapped(f"fix {other}", "    ")
    if manual.thresholds or manual.readings:
        yield from ("", paint("Thresholds and lists", "bold"))
    for entry in manual.thresholds:
        yield from _wrapped(f"{entry.name} = {_value(entry)} ({clause(entry.clause)}). {entry.about}", "  ")
    for reading in manual.readings:
        yield from _wrapped(f"reading {reading.id} = {reading.chosen}. {reading.question}", "  ")
    if manual.example:
        yield from ("", paint(f"Failing example: {manual.example.spec.name}", "bold"))
        yield from (printable(f"  {line}") for line in _edit_lines(manual))
        yield from (printable(f"  → {line}") for line in said)


def _markdown(text: str) -> str:
    """Outside code spans, nothing may read as a tag, a link or emphasis."""
    pieces = printable(text).split("`")
    for mark in "\\<*[|":
        pieces[::2] = [piece.replace(mark, f"\\{mark}") for piece in pieces[::2]]
    return "`".join(pieces)


def rules_markdown(manuals: list[Manual], cohort: str) -> Iterator[str]:
    yield f"# Rules of the {cohort} policy\n"
    yield "Generated by `endpoints-lint rules --format markdown`; edit the `.lp` files instead."
    yield "An example is a [policy case](policies.md): edits to a submission in `examples/`.\n"
    yield "| Rule | Source | Severity | Checks that |\n|---|---|---|---|"
    for rule in (manual.rule for manual in manuals):
        yield f"| [{rule.id}](#{rule.id}) | {rule.source} | {severities(rule)} | {_markdown(rule.title)} |"
    for manual in manuals:
        yield from _markdown_section(manual)


def _markdown_section(manual: Manual) -> Iterator[str]:
    rule = manual.rule
    yield f"\n## {rule.id}\n\n**{_markdown(rule.title)}.** {_markdown(rule.why)}\n"
    yield f"{_markdown(_scope(rule))}\n"
    for fix, checks in _by_fix(rule).items():
        yield from (f"- `{check.name}` {_markdown(_check(check))}" for check in checks)
        if fix:
            yield f"  - Fix: {_markdown(fix)}"
        yield from (f"  - Fix {_markdown(other)}" for other in _other_fixes(checks[0]))
    uses = [f"`{entry.name}` = `{_value(entry).replace('`', '')}`" for entry in manual.thresholds]
    uses += [f"reading `{reading.id}`" for reading in manual.readings]
    if uses:
        yield f"\nUses {'; '.join(uses)}."
    if manual.example:
        yield f"\nFailing example: {_markdown(manual.example.spec.name)}.\n"
        yield "\n".join(["```yaml", *_edit_lines(manual), "```"])
