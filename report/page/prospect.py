"""What the page of a what-if or a plan shows beside its verdict."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ...engine import Report
from ...queries.curves.estimates import Outlook
from ..blocks import Block
from .curve_view import mark_of
from .plots import Beside, Mark


@dataclass(frozen=True)
class Prospect:
    """``summary`` is the answer's own account. ``alternatives`` are other plans, by name."""

    title: str
    outlook: Outlook
    summary: list[Block]
    before: Report | None = None
    alternatives: Mapping[str, Outlook] = field(default_factory=dict)
    against: Sequence[Report] = ()

    def beside(self, name: str) -> Iterator[Beside]:
        """Yield what is drawn with the curve of this name."""
        curve = self.outlook.classification[name]
        agentic = curve["benchmark_type"] == "agentic"

        def marks(shown: Mapping[str, Mapping[str, Mapping[str, object]]]) -> list[Mark]:
            return [mark_of(point, values, agentic) for point, values in shown["points"].items()]

        def places(some: list[Mark]) -> set[object]:
            return {(mark.concurrency, mark.throughput, mark.interactivity) for mark in some}

        # What lies under the curve's own points would not be seen.
        own, before = places(marks(curve)), self.before and self.before.classification.get(name)
        earlier = [mark for mark in marks(before) if mark.throughput] if before else []
        if not places(earlier) <= own:
            yield Beside("before the change", "before", earlier)
        if sizer := self.outlook.sizers.get(f"results/{name}"):
            pilots = (mark_of(f"r{each.level}", each.figures, agentic) for each in sizer.pace.pilots)
            if apart := [mark for mark in pilots if not places([mark]) <= own]:
                yield Beside("pilots, as measured", "pilots", apart)
        for label, other in self.alternatives.items():
            yield Beside(f"{label}, estimated", "other", marks(other.classification[name]))
        for report in self.against:
            for system, shown in report.classification.items():
                if shown["model"] == curve["model"]:
                    failed = "" if report.passed else ", which fails `check`"
                    label = f"{system.partition('/')[0]}, in {report.submission_path}{failed}"
                    yield Beside(label, "other", marks(shown))
