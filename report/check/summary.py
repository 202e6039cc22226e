"""Each submission's verdict in brief, and the table of them that ends a run on many."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...engine import Report
from ...engine.gate import Gate
from ..blocks import Blocks, Span, Table
from ..phrases import count

HEADER = ("Submission", "Verdict", "Upload gate", "Errors", "Warnings", "First error")


@dataclass(frozen=True)
class Verdict:
    """``warnings`` is None where nothing will be shown of the submission. A what-if is ``supposed``."""

    path: str
    passed: bool
    upload: Gate
    errors: int
    warnings: int | None
    first_error: str
    stands_for: str | None = None
    to_come: bool = False
    supposed: bool = False

    @classmethod
    def of(cls, report: Report, shown: bool = True) -> "Verdict":
        errors = report.errors
        first = errors[0].rule if errors else ""
        counts = len(errors), len(report.warnings) if shown else None
        stands_for = report.submission.stands_for
        to_come = report.submission.is_to_come and not stands_for
        path = str(report.submission_path)
        return cls(path, report.passed, report.upload, *counts, first, stands_for, to_come)

    @property
    def gate(self) -> str:
        return "-" if self.stands_for else self.upload.verdict

    @property
    def word(self) -> str:
        if self.passed and self.to_come:
            return "NO ERROR SO FAR"
        if self.supposed:
            return "WOULD PASS" if self.passed else "WOULD FAIL"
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
            return f"Judged as {self.stands_for}, not as a submission; `assemble` predicts the upload gate"
        gate = self.upload
        if gate.reason:
            return f"Upload gate: not known, as {gate.reason} ({gate.release})"
        condition = f", but {gate.condition}" if gate.condition else ""
        return f"Upload gate: the official checker would {gate.verdict} this ({gate.release}){condition}"

    @property
    def badge(self) -> Span:
        return Span(self.word, "good" if self.passed else "error")

    @property
    def cells(self) -> tuple[str | Span, ...]:
        return self.path, self.badge, self.gate, str(self.errors), str(self.warnings), self.first_error


def total_line(verdicts: Sequence[Verdict]) -> str:
    passed = sum(verdict.passed for verdict in verdicts)
    return f"{count(len(verdicts), 'submission')}: {passed:,} passed, {len(verdicts) - passed:,} failed"


def summary_blocks(verdicts: Sequence[Verdict], failed_only: bool = False) -> Blocks:
    """Failures come last, as the end of a long table is what stays on the screen."""
    shown = [verdict for verdict in verdicts if not (failed_only and verdict.passed)]
    if shown:
        rows = [verdict.cells for verdict in sorted(shown, key=lambda verdict: not verdict.passed)]
        yield from (Table(HEADER, rows, right=(3, 4)), "")
    yield Span(total_line(verdicts), "good" if all(verdict.passed for verdict in verdicts) else "error")
    conditions = dict.fromkeys(verdict.upload.condition for verdict in verdicts)
    yield from (f"The upload gates hold {condition}" for condition in conditions if condition)
