"""The page of ``what-if --report`` and ``plan --report``."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

from ..engine import PolicyOptions
from ..engine.judge import check_many
from ..facts import find_submissions
from .options import option
from .output import PAGE, STANDARD_OUTPUT, refuse_loss, write_file
from .printing import fail, note, say

if TYPE_CHECKING:
    from ..report.page.prospect import Prospect

Page = Annotated[Path | None, option("FILE", "Write a page with the charts.", "--report", readable=False)]
Against = Annotated[
    list[Path] | None, option("PATH...", "Draw these submissions' curves of the model too.", readable=False)
]


class Picture(NamedTuple):
    page: Path | None
    against: list[Path]

    def refuse_loss(self, read: list[Path]) -> None:
        """Exit with 2 unless the page can be written, outside what is ``read``."""
        if self.against and not self.page:
            fail("--against adds curves to the page; give --report FILE too")
        if str(self.page) == STANDARD_OUTPUT:
            fail("--report takes a file, as the answer goes to standard output")
        if self.page:
            inputs = (each for path in (*read, *self.against) for each in find_submissions(path))
            refuse_loss(self.page, inputs, PAGE)

    def write(self, prospect: "Prospect", options: PolicyOptions) -> None:
        from ..report.page.html import html_page
        from ..report.page.part import page_part
        from .inputs import submissions_to_compare

        assert self.page
        models = {curve["model"] for curve in prospect.outlook.report.classification.values()}
        others = list(check_many(submissions_to_compare(self.against), replace(options, cohort=None)))
        note(
            f"{other.submission_path} is not drawn: it has no curve of {' or '.join(map(str, models))}"
            for other in others
            if models.isdisjoint(curve["model"] for curve in other.classification.values())
        )
        prospect = replace(prospect, against=others)
        write_file(self.page, html_page([page_part(prospect.outlook.report, prospect)], ()))
        say(f"Wrote {self.page}", err=True)
