"""The size of the run that a warning calls for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...engine import Finding, Report
from ...engine.solve.advice import advise
from ...facts.submission import name_of, parent_of
from ..curves.pace import PILOT_ADVICE
from ..curves.sizing import sizer_of
from ..drafts.draft import draft_of


def with_sizes(report: Report, warnings: Sequence[Finding]) -> Iterator[Finding]:
    """The warnings of one check share a fix, which sizes the run of each of their points."""
    levels, modes = dict(report.model.level), dict(report.model.offline_mode)
    groups = defaultdict(list)
    for finding in warnings:
        if levels.get(point := parent_of(finding.file), 0) >= 1:
            groups[parent_of(point), finding.rule, finding.fix].append(finding)
    advice = advise(report.model, about=PILOT_ADVICE)
    for (curve, _, fix), findings in groups.items():
        sizer, runs = sizer_of(report, advice, curve, draft_of(report, curve).benchmark_type), []
        for point in dict.fromkeys(parent_of(finding.file) for finding in findings):
            (size,) = sizer.sizes([levels[point]], modes.get(point) == "dedicated").values()
            if size.count:
                runs.append(f"{name_of(point)} with {size.count:,} {size.noun} ({size.run_s / 3600:.2f} h)")
        yield from (replace(finding, fix=f"{fix}: {', '.join(runs)}") for finding in findings if runs)
