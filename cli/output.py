"""Write files: never inside a submission, and never over what is not a report."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import typer

from ..facts.write.files import destination, replace_file, writing
from ..report.check.github import SUMMARY_BYTES
from ..report.check.job_summary import markdown_document
from ..report.check.summary import Verdict
from .printing import fail
from .progress import line_cleared

STANDARD_OUTPUT = "-"
# How each kind of report is told from a file that someone would miss.
PAGE = re.compile(rb"<!doctype html>.*Written by endpoints-lint", re.DOTALL)
JSON_REPORT = re.compile(rb'\{\s*"submission_path":')
_LARGEST_REPORT = 2**30


def refuse_inside(target: Path, submissions: Iterable[Path]) -> None:
    """Exit with 2 if a file is one of these submissions, or would be inside one, by whatever link."""
    real = Path(os.path.realpath(target))
    for submission in submissions:
        for place in (real, *real.parents):
            with suppress(OSError):
                if place.samefile(submission):
                    fail(f"{target} would change the submission {submission}; write to a path outside it")


def refuse_loss(target: Path, submissions: Iterable[Path], report: re.Pattern[bytes]) -> None:
    """Exit with 2, before the work starts, unless a report can go there and replace only a report."""
    if str(target) == STANDARD_OUTPUT:
        return
    refuse_inside(target, submissions)
    with writing(target):
        real = destination(target)
        if real.is_dir():
            fail(f"{target} cannot be written: it is a folder; name a file")
        if not real.parent.is_dir():
            fail(f"{target} cannot be written: there is no folder {target.parent}")
        size = real.stat().st_size if real.is_file() else 0
        if size > _LARGEST_REPORT or (size and not report.match(real.read_bytes())):
            fail(f"{target} exists and is no report of this kind; name another file, or delete it first")


def write_file(target: Path, text: str, append: bool = False) -> None:
    """Write all of the text or none. A pipe or a device takes the text as it comes."""
    content = text.encode("utf-8", "backslashreplace")
    if str(target) == STANDARD_OUTPUT:
        with line_cleared():
            typer.echo(content, nl=False)
        return
    with writing(target):
        if append or (target.exists() and not target.is_file()):
            with target.open("ab") as stream:
                stream.write(content)
        else:
            replace_file(target, content)


def print_annotations(annotations: Iterable[str], err: bool = False) -> None:
    with line_cleared():
        for annotation in annotations:
            typer.echo(annotation, err=err)


def write_job_summary(
    verdicts: Sequence[Verdict], sections: Sequence[str], notes: Iterable[str] = ()
) -> None:
    """Add to the file that GitHub Actions shows on the job's page, if it names one."""
    if name := os.environ.get("GITHUB_STEP_SUMMARY"):
        target = Path(name)
        refuse_inside(target, (Path(verdict.path) for verdict in verdicts))
        used = target.stat().st_size if os.path.isfile(target) else 0  # noqa: PTH113
        document = markdown_document(verdicts, sections, SUMMARY_BYTES - used - 1, notes)
        write_file(target, document + "\n", append=True)
