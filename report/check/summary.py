"""Each submission's verdict in brief, and the table of them that ends a run on many."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...engine import Report
from ...engine.gate import Gate
from ..terminal import count, paint, printable, table

HEADER = ("Submission", "Verdict", "Upload gate", "Errors", "Warnings", "First error")


@dataclass(frozen=True)
class Verdict:
    """``warnings`` is None where nothing will be shown of the submission."""

    path: str
    passed: bool
    upload: Gate
    errors: int
    warnings: int | None
    first_error: str
    stands_for: str | None = None

    @classmethod
    def of(cls, report: Report, shown: bool = True) -> "Verdict":
        errors = report.errors
        first = errors[0].rule if errors else ""
        counts = len(errors), len(report.warnings) if shown else None
        stands_for = report.submission.stands_for
        return cls(str(report.submission_path), report.passed, report.upload, *counts, first, stands_for)

    @property
    def gate(self) -> str:
        return "-" if self.stands_for else self.upload.verdict

    @property
    def word(self) -> str:
        return "PASSED" if self.passed else "FAILED"

    @property
    def tally(self) -> str:
        return f"{count(self.errors, 'error')}, {count(self.warnings or 0, 'warning')}"

    @property
    def only_strictly(self) -> bool:
        """Whether it would pass without ``--strict``."""
        return not self.passed and not self.errors

    @property
    def gate_line(self) -> str:
        if self.stands_for:
            return f"Judged as {self.stands_for}, not as a submission: the upload gate is still to come"
        gate = self.upload
        said = (
            f"not known, as {gate.reason}"
            if gate.reason
            else f"the official checker would {gate.verdict} this"
        )
        condition = f", but {gate.condition}" if gate.condition and not gate.reason else ""
        return printable(f"Upload gate: {said} ({gate.release}){condition}")

    @property
    def cells(self) -> tuple[str, ...]:
        return self.path, self.word, self.gate, str(self.errors), str(self.warnings), self.first_error


def failures_last(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """The end of a long table is what stays on the screen."""
    return sorted(verdicts, key=lambda verdict: not verdict.passed)


def total_line(verdicts: Sequence[Verdict]) -> str:
    passed = sum(verdict.passed for verdict in verdicts)
    return f"{count(len(verdicts), 'submission')}: {passed:,} passed, {len(verdicts) - passed:,} failed"


def summary_lines(verdicts: Sequence[Verdict], failed_only: bool = False) -> list[str]:
    shown = [verdict for verdict in failures_last(verdicts) if not (failed_only and verdict.passed)]
    total = paint(total_line(verdicts), "good" if all(verdict.passed for verdict in verdicts) else "error")
    gates = (verdict.upload for verdict in verdicts if verdict.upload.condition)
    ending = [total, *{printable(f"The upload gates hold {gate.condition}") for gate in gates}]
    if not shown:
        return ending
    header, *rows = table(HEADER, [verdict.cells for verdict in shown], right=(3, 4))
    rows = [row if verdict.passed else paint(row, "error") for row, verdict in zip(rows, shown, strict=True)]
    return [header, *rows, "", *ending]
