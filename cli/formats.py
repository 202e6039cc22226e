"""The formats of ``check``. Each renders a submission in a worker, and prints from the main process."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

from ..engine import Finding, Report
from ..report import report_json
from ..report.check.as_json import indented
from ..report.check.causes import causes_json
from ..report.check.summary import Verdict, summary_lines
from ..report.check.text import render_text
from .common import Notes, echo, echo_json, note, note_lines

if TYPE_CHECKING:
    from ..queries import Cause

# None where they were not looked for.
Causes: TypeAlias = "Sequence[Cause] | None"


@dataclass(frozen=True)
class Writer:
    """``flags`` give the call's policy again, for a suggested command."""

    verbosity: int
    flags: str
    many: bool
    readings: bool = False
    notes: Notes = field(default_factory=dict)

    @property
    def hides_passes(self) -> bool:
        """Whether a submission that passes is only counted."""
        return False

    def begin(self) -> None:
        """The notes go into the document too, but a person may never look at that."""
        note(self.notes.values())

    def render(self, report: Report, causes: Causes) -> Any:
        raise NotImplementedError

    def each(self, rendered: Any) -> Any:
        """Print what can be printed at once. What is returned is kept for ``end``."""
        return rendered

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[Any]) -> None:
        """Print what needs all submissions."""

    def _json(self, report: Report, causes: Causes) -> dict[str, Any]:
        document = report_json(report) | {"causes": None if causes is None else causes_json(report, causes)}
        document["notes"] = [{"path": str(path), "text": text} for path, text in self.notes.items()]
        if report.submission.stands_for:
            from ..report.check.runs import answers_json

            document |= answers_json(report)
        if not self.readings:
            return document
        from ..queries.curves.readings import survey
        from ..report.answers.readings import survey_json

        return document | {"readings": survey_json(survey(report))}

    def _findings(self, report: Report) -> list[Finding]:
        if self.verbosity >= 0:
            return [*report.errors, *report.warnings, *report.leads]
        return report.errors or ([] if report.passed else report.warnings)


class Text(Writer):
    @property
    def hides_passes(self) -> bool:
        return self.many and self.verbosity < 0 and not self.readings

    def begin(self) -> None:
        """The notes stand near the end, which is what stays on the screen."""

    @property
    def _note_lines(self) -> list[str]:
        return [*note_lines(self.notes.values()), *[""] * bool(self.notes)]

    def render(self, report: Report, causes: Causes) -> Any:
        extra: list[str] = []
        if report.submission.stands_for:
            from ..report.check.runs import answer_lines

            extra += answer_lines(report, self.verbosity)
        if self.readings:
            from ..queries.curves.readings import survey
            from ..report.answers.readings import survey_lines

            extra += survey_lines(survey(report))
        extra += [] if self.many else self._note_lines
        return render_text(report, self.verbosity, self.flags, self.many, extra, causes or ())

    def each(self, rendered: Any) -> Any:
        if rendered:
            self._print([rendered, ""] if self.many else [rendered])

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[Any]) -> None:
        if self.many:
            self._print([*self._note_lines, *summary_lines(verdicts, failed_only=self.verbosity < 0)])

    def _print(self, lines: Iterable[str]) -> None:
        echo(lines)


class Json(Writer):
    def render(self, report: Report, causes: Causes) -> str:
        return indented(self._json(report, causes))

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[str]) -> None:
        echo("[\n" + ",\n".join(kept) + "\n]" if self.many else kept[0])


class JsonLines(Writer):
    def render(self, report: Report, causes: Causes) -> str:
        return json.dumps(self._json(report, causes))

    def each(self, rendered: str) -> None:
        echo(rendered)


class Sarif(Writer):
    def render(self, report: Report, causes: Causes) -> Any:
        from ..report.check.sarif import sarif_part

        return sarif_part(report, self._findings(report))

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[Any]) -> None:
        from ..report.check.sarif import sarif_log

        echo_json(sarif_log(kept, self.notes.values()))


class Markdown(Writer):
    def render(self, report: Report, causes: Causes) -> str:
        from ..report.check.job_summary import markdown_section

        return markdown_section(report, self.verbosity, causes or ())

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[str]) -> None:
        from ..report.check.job_summary import markdown_document

        echo(markdown_document(verdicts, kept, notes=self.notes.values()))


class GitHub(Text):
    """Text for the log, with annotations and a job summary."""

    def render(self, report: Report, causes: Causes) -> tuple[str, list[str], str]:
        from ..report.check.github import annotations
        from ..report.check.job_summary import markdown_section

        marks = annotations(report, [each for each in self._findings(report) if not each.acknowledged])
        return super().render(report, causes), marks, markdown_section(report, self.verbosity, causes or ())

    def each(self, rendered: tuple[str, list[str], str]) -> str:
        from .output import print_annotations

        text, marks, section = rendered
        print_annotations(marks)
        super().each(text)
        return section

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[str]) -> None:
        from ..report.check.github import notice
        from .output import print_annotations, write_job_summary

        print_annotations(map(notice, self.notes.values()))
        super().end(verdicts, kept)
        write_job_summary(verdicts, kept, self.notes.values())

    def _print(self, lines: Iterable[str]) -> None:
        echo(lines, job_log=True)


WRITERS: dict[str, type[Writer]] = {
    "text": Text,
    "json": Json,
    "jsonl": JsonLines,
    "sarif": Sarif,
    "github": GitHub,
    "markdown": Markdown,
}
