"""Findings as GitHub Actions annotations. What a submission says never becomes a workflow command."""

import re
from collections import Counter
from collections.abc import Iterable

from ...engine import Finding, Report
from ...facts.quoting import printable
from .grouping import citation
from .locations import locate, whole_message

SUMMARY_BYTES = 1024 * 1024  # GitHub drops a step's summary that is any longer

_LEVELS = {"error": "error", "warning": "warning", "info": "notice"}
_COMMAND_START = re.compile(r"^((?:[^\S\n]|\x1b\[[\d;]*m)*):(?=:)", re.MULTILINE)  # colour may be taken out


def annotations(report: Report, findings: Iterable[Finding]) -> list[str]:
    """GitHub shows ten of each level, so every rule's first finding comes before any rule's second."""
    seen: Counter[tuple[str, str]] = Counter()
    turns: dict[str, tuple[int, int]] = {}
    for finding in findings:
        seen[finding.severity, finding.rule] += 1
        turn = list(_LEVELS).index(finding.severity), seen[finding.severity, finding.rule]
        turns.setdefault(_annotation(report, finding), turn)
    return sorted(turns, key=turns.__getitem__)


def _annotation(report: Report, finding: Finding) -> str:
    path, line = locate(report, finding)
    properties = {"file": path.as_posix(), "line": line, "title": f"{finding.rule} ({citation(finding)})"}
    listed = ",".join(f"{name}={_property(str(value))}" for name, value in properties.items())
    return f"::{_LEVELS[finding.severity]} {listed}::{'%0A'.join(map(_data, whole_message(report, finding)))}"


def notice(text: str) -> str:
    return f"::notice title=endpoints-lint::{_data(text)}"


def _data(text: str) -> str:
    return printable(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")


def inert(text: str) -> str:
    """Defuse text for a job's log, where ``::`` at a line's start and ``##[`` anywhere begin a command.

    The spelling is JSON's, so JSON keeps its meaning.
    """
    return _COMMAND_START.sub(r"\1\\u003a", text).replace("##[", "##\\u005b")
