"""What runs show of the statements in point.yaml, where nobody has made them yet."""

from collections.abc import Iterator, Sequence
from typing import Any

from ....engine import PolicyOptions, check
from ..answers import answers
from ..entries import ClientInput
from ..next_cohort import aimed_cohort
from ..stand_in import Intent, stand_in
from .runs import Run


def shown_by(runs: Sequence[Run], options: PolicyOptions, notes: list[str]) -> Iterator[tuple[str, Any]]:
    whole = stand_in(runs[0].path, [ClientInput.of_run(run.folder) for run in runs], options, Intent())
    figures = [answer.figures for answer in answers(check(whole, options))]
    for key, name in (("model_name", "model"), ("dataset", "dataset"), ("dataset_name", "dataset")):
        if len(values := {each.get(name) for each in figures}) == 1 and (value := values.pop()):
            yield key, value
    if levels := [
        each["concurrency"] for each in figures if "concurrency" in each and "dedicated" not in each
    ]:
        yield "max_supported_concurrency", max(levels)
    if closed := next((each for each in figures if "missed_cohort" in each), None):
        last, aimed = closed["last_cohort"], closed["missed_cohort"]
        notes.append(
            f"the runs' seed set closed with {last}, so they cannot serve {aimed}; check target_cohort"
        )
    elif all("seed_set" in each for each in figures):
        yield "target_cohort", aimed_cohort(options)
