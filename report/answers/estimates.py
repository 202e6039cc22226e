"""What the points that are not run yet would score, marked as estimates."""

from ...facts.submission import name_of, parent_of
from ...queries.curves.estimates import Outlook
from ...queries.curves.pace import PER_KW
from ...queries.curves.trend import Interval
from ..blocks import Block, Blocks, Span, Table, section
from ..check.grouping import group_findings
from ..phrases import listed
from .measures import measure_label, rounded

BEYOND = "*"
LESS_SURE = f"{BEYOND} Outside the pilots' range, the estimate is less sure. Another pilot would help."
_TWO_PILOTS = "an estimate takes runs at two concurrencies; add another with --pilot RUN"


def range_text(figure: Interval | None) -> str:
    """An estimate has three digits at most, so that it does not pass for a measurement."""
    if figure is None:
        return "-"
    value, low, high = (rounded(float(f"{each:.3g}")) for each in (figure.value, figure.low, figure.high))
    return f"~{value} ({low}–{high})"


def estimate_blocks(outlook: Outlook, alone: bool = True) -> Blocks:
    """Unless they stand ``alone``, a table of the runs has given their hours, and explained the mark."""
    report = outlook.report
    for curve, sizer in outlook.sizers.items():
        levels = listed(pilot.level for pilot in sizer.pace.pilots)
        own = {point: each for point, each in outlook.estimates.items() if parent_of(point) == curve}
        if not own:
            if len(sizer.pace.pilots) == 1:
                yield from (f"No figure is estimated from the one pilot, at {levels}: {_TWO_PILOTS}.", "")
            continue
        names = list(next(iter(own.values())).figures)
        shown = [name for name in names if any(each.figures[name] for each in own.values())]
        header = ["Point", *(measure_label(name, report) for name in shown), *["Run (h)"] * alone]
        rows = [
            [
                name_of(point) + BEYOND * each.beyond_pilots,
                *map(range_text, [*(each.figures[name] for name in shown), *[each.hours] * alone]),
            ]
            for point, each in own.items()
        ]
        lines: list[Block] = [Table(header, rows, right=range(1, len(header)))]
        if alone and any(each.beyond_pilots for each in own.values()):
            lines.append(LESS_SURE)
        if PER_KW not in shown:
            lines.append(
                "Tokens/s per kW are not known, as the power is not; with runs, --from DIR states it."
            )
        if doubt := next((pilot.doubt for pilot in sizer.pilots if pilot.doubt), None):
            lines.append(Span(f"No pilot is sound, so a run that counts may differ: {doubt}.", "warning"))
        yield from section(f"Estimates, not measurements, from runs at {levels}", lines)
    groups = group_findings(outlook.probable, report)
    yield from section(
        "At their estimates, the new runs would probably break",
        ((group.badge, f" {group.in_brief}") for group in groups),
    )
