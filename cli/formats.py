"""The formats of ``check``. Each renders a submission in a worker, and prints from the main process."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeAlias

from ..engine import Report
from ..report import report_json
from ..report.blocks import Block, as_text, spaced
from ..report.check.causes import causes_json
from ..report.check.github import annotations, notice
from ..report.check.job_summary import markdown_document, markdown_section
from ..report.check.sarif import sarif_entries, sarif_log
from ..report.check.summary import Verdict, summary_blocks
from ..report.check.text import findings_shown, report_blocks
from .output import print_annotations, write_job_summary
from .printing import Notes, echo, echo_json, note, say

if TYPE_CHECKING:
    from ..queries import Cause

# None where they were not looked for.
Causes: TypeAlias = "Sequence[Cause] | None"


@dataclass(frozen=True)
class Writer:
    """``flags`` name the configs or runs again, for a suggested command."""

    verbosity: int
    many: bool
    readings: bool
    notes: Notes
    flags: str = ""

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


class Text(Writer):
    job_log = False

    @property
    def hides_passes(self) -> bool:
        return self.many and self.verbosity < 0 and not self.readings

    def begin(self) -> None:
        """The notes stand near the end, which is what stays on the screen."""

    def _notes(self) -> list[Block]:
        return spaced(f"note: {text}" for text in self.notes.values())

    def render(self, report: Report, causes: Causes) -> Any:
        extra: list[Block] = []
        if report.submission.stands_for:
            from ..report.check.runs import run_blocks

            extra += run_blocks(report, self.verbosity)
        if self.readings:
            from ..queries.curves.readings import survey
            from ..report.answers.readings import survey_blocks

            extra += survey_blocks(survey(report))
        extra += [] if self.many else self._notes()
        return as_text(report_blocks(report, self.verbosity, self.flags, self.many, extra, causes or ()))

    def each(self, rendered: Any) -> Any:
        if rendered:
            echo(f"{rendered}\n" if self.many else rendered, job_log=self.job_log)

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[Any]) -> None:
        if self.many:
            summary = summary_blocks(verdicts, failed_only=self.verbosity < 0)
            say(*self._notes(), *summary, job_log=self.job_log)


class Json(Writer):
    indent: int | None = 2

    def render(self, report: Report, causes: Causes) -> str:
        document = report_json(report) | {"causes": None if causes is None else causes_json(report, causes)}
        document["notes"] = [{"path": str(path), "text": text} for path, text in self.notes.items()]
        if report.submission.stands_for:
            from ..report.check.runs import answers_json

            document |= answers_json(report)
        if self.readings:
            from ..queries.curves.readings import survey
            from ..report.answers.readings import survey_json

            document["readings"] = survey_json(survey(report))
        return json.dumps(document, indent=self.indent)

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[str]) -> None:
        echo("[\n" + ",\n".join(kept) + "\n]" if self.many else kept[0])


class JsonLines(Json):
    indent = None

    def each(self, rendered: str) -> None:
        echo(rendered)

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[str]) -> None:
        """Every line has been printed."""


class Sarif(Writer):
    def render(self, report: Report, causes: Causes) -> Any:
        return sarif_entries(report, findings_shown(report, self.verbosity))

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[Any]) -> None:
        echo_json(sarif_log(list(chain.from_iterable(kept)), self.notes.values()))


class Markdown(Writer):
    def render(self, report: Report, causes: Causes) -> str:
        return markdown_section(report, self.verbosity, causes or ())

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[str]) -> None:
        echo(markdown_document(verdicts, kept, notes=self.notes.values()))


class GitHub(Text):
    """Text for the log, with annotations and a job summary."""

    job_log = True

    def render(self, report: Report, causes: Causes) -> tuple[str, list[str], str]:
        marks = annotations(report, [f for f in findings_shown(report, self.verbosity) if not f.acknowledged])
        return super().render(report, causes), marks, markdown_section(report, self.verbosity, causes or ())

    def each(self, rendered: tuple[str, list[str], str]) -> str:
        text, marks, section = rendered
        print_annotations(marks)
        super().each(text)
        return section

    def end(self, verdicts: Sequence[Verdict], kept: Sequence[str]) -> None:
        print_annotations(map(notice, self.notes.values()))
        super().end(verdicts, kept)
        write_job_summary(verdicts, kept, self.notes.values())


WRITERS: dict[str, type[Writer]] = {
    "text": Text,
    "json": Json,
    "jsonl": JsonLines,
    "sarif": Sarif,
    "github": GitHub,
    "markdown": Markdown,
}
