"""What a page of several submissions opens with: a row for each curve, and a chart for each model."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .curve_view import CurveView, number_or_none
from .part import PagePart, Standing, concerns
from .plots import Chart, model_chart


@dataclass(frozen=True)
class RoundRow:
    """``number`` is that of the submission's part. One with no curve to show still has a row."""

    number: int
    part: PagePart
    curve: CurveView | None = None
    system: str = ""
    submitter: str = ""
    peak: float | None = None
    per_kw: float | None = None

    @property
    def standing(self) -> Standing:
        return self.part.standings[self.curve.name if self.curve else ""]

    @property
    def leads(self) -> int:
        name = self.curve.name if self.curve else ""
        return self.standing.leads + sum(concerns(lead.file, name) for lead in self.part.across)


@dataclass(frozen=True)
class ModelView:
    """The chart's series are in the order of the rows, the highest peak first."""

    name: str
    rows: list[RoundRow]
    chart: Chart | None


def index_rows(parts: Sequence[PagePart]) -> Iterator[RoundRow]:
    for number, part in enumerate(parts, 1):
        if not part.curves:
            yield RoundRow(number, part)
        for curve in part.curves:
            figures = part.entrant.figures(f"results/{curve.name}")
            peak, per_kw = (number_or_none(figures.get(name)) for name in ("peak_tps", "peak_tps_per_kw"))
            system, submitter = curve.name.partition("/")[0], str(figures.get("submitter") or "")
            yield RoundRow(number, part, curve, system, submitter, peak, per_kw)


def model_views(rows: Sequence[RoundRow]) -> Iterator[ModelView]:
    by_model = defaultdict(list)
    for row in sorted(rows, key=lambda row: -(row.peak or 0)):
        if row.curve:
            by_model[row.curve.model].append((row, row.curve))
    for name, members in sorted(by_model.items()):
        marks = [[mark for mark, _ in curve.rows] for _, curve in members]
        titles = [curve.x_title for _, curve in members]
        yield ModelView(name, [row for row, _ in members], model_chart(marks, max(titles, key=titles.count)))
