"""Which warnings a person is shown, and the line that counts the others."""

from collections.abc import Iterator, Sequence

from ...engine import Finding, Report
from ...engine.findings import is_listed
from ..terminal import count, paint


def is_quiet(report: Report, warning: Finding) -> bool:
    entry = report.model.policy.catalog.get("routine_warnings")
    routine = entry is not None and is_listed(warning, entry.value)
    return bool(warning.acknowledged) or (
        routine and not report.selection.strict and not report.selection.select
    )


def counting_line(warnings: Sequence[Finding]) -> Iterator[str]:
    kinds = {
        "routine": [each for each in warnings if not each.acknowledged],
        "acknowledged": [each for each in warnings if each.acknowledged],
    }
    counted = [
        f"{count(len(found), f'{kind} warning')} ({', '.join(dict.fromkeys(each.rule for each in found))})"
        for kind, found in kinds.items()
        if found
    ]
    if counted:
        yield paint(f"Not shown: {' and '.join(counted)}; -v shows them", "dim")
