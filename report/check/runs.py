"""What ``check`` says of configs and runs beside its findings: what to do with each, and what is owed."""

from collections.abc import Iterator
from typing import Any

from ...engine import Report
from ...engine.wording import show_number
from ...queries.runs.answers import CurveSoFar, RunAnswer, answers, curves_so_far
from ..blocks import Blocks, Items, Span, dim
from ..phrases import and_more, count, listed
from .as_json import findings_json

_WORDS = {
    "config": {
        "keep": "can count",
        "keep_but": "can count, but",
        "mend": "do not start",
        "again": "do not start",
    },
    "watched": {
        "keep": "let it run",
        "keep_but": "let it run, but",
        "mend": "let it run, but",
        "unknown": "not known yet",
        "again": "lost",
    },
    "run": {
        "keep": "keep",
        "keep_but": "keep, but",
        "mend": "keep the performance run, but",
        "unknown": "not known yet",
        "again": "run again",
    },
}
_BY_THE_CALL = "; it cannot count if --model and --c-max are as you meant them"
_COLOURS = {"keep": "good", "keep_but": "warning", "mend": "error", "unknown": "error", "again": "error"}


def run_blocks(report: Report, verbosity: int = 0) -> Blocks:
    every = answers(report)
    for answer in every:
        yield f"{answer.path}: ", Span(sentence(answer), _COLOURS[answer.verdict])
        if answer.stage == "watched" or verbosity >= (0 if len(every) == 1 else 1):
            yield Items(map(dim, _details(answer)))
    for curve in curves_so_far(report) if verbosity >= 0 else ():
        yield from ("", *_curve_blocks(curve))
    yield ""


def sentence(answer: RunAnswer) -> str:
    stage = "run" if answer.stage == "point" or answer.figures.get("over") else answer.stage
    word = _WORDS[stage][answer.verdict]
    if not answer.reasons:
        return word + _last_cohort(answer)
    reason = answer.reasons[0].message + and_more(answer.reasons)
    again = f"run again with {answer.count[0]}: {answer.count[1]}" if answer.count else ""
    if answer.verdict == "unknown":
        return f"{word}, as {reason}" + (_BY_THE_CALL if answer.rests_on_the_call else "")
    if answer.verdict == "again":
        word = (again or word) if stage == "run" else f"{word}; {again}" if again else word
        return f"{word}, as {reason}"
    return f"{word} {reason}" + (f"; to be safe, {again}" if again else "") + _last_cohort(answer)


def _last_cohort(answer: RunAnswer) -> str:
    known = answer.figures
    if answer.stage == "config" or "last_cohort" not in known:
        return ""
    past = f", and today's submissions reach {known['missed_cohort']}" if "missed_cohort" in known else ""
    return f"; it can serve cohorts up to {known['last_cohort']}{past}"


def _details(answer: RunAnswer) -> Iterator[str]:
    known = answer.figures
    if answer.stage == "config":
        if answer.verdict in ("keep", "keep_but"):
            mode = "; start it with --mode both, so that accuracy runs too" if "scores" in known else ""
            yield f"judged for {known['cohort']}, without its dataset files, tokenizer and server{mode}"
        if "rate_needed" in known:
            yield (
                f"{known['planned_samples']:,.0f} samples fill the required {_time(known['least_seconds'])} "
                f"if the system completes at most {show_number(known['rate_needed'], 4)} requests a second"
            )
    elif "seconds" not in known:
        if answer.stage == "watched" and answer.has_log and not answer.logged:
            yield "the performance run has not begun"
    elif known.get("over") or answer.stage != "watched":
        needed = f"; {_time(known['least_seconds'])} are required" if "least_seconds" in known else ""
        yield f"{_completed(known)} in {_time(known['seconds'])}{needed}"
        yield from _recomputed(answer)
    else:
        yield from _progress(answer)


def _completed(known: dict[str, Any]) -> str:
    planned = f" of {show_number(known['planned_samples'])}" if "planned_samples" in known else ""
    failed = f" ({show_number(known['failed'])} failed)" if known.get("failed") else ""
    return f"{show_number(known.get('completed', 0))}{planned} requests completed{failed}"


def _progress(answer: RunAnswer) -> Iterator[str]:
    known, seconds = answer.figures, answer.figures["seconds"]
    begun = answer.logged.get("conversations")
    planned = known.get("planned_trajectories")
    trajectories = f"; {begun} of {planned} trajectories begun" if begun and planned else ""
    yield f"{_completed(known)} in {_time(seconds)}{trajectories}"
    if (least := known.get("least_seconds")) is not None:
        yield "long enough already" if seconds >= least else f"long enough in {_time(least - seconds)}"
    if "forecast_seconds" in known:
        yield f"at this rate it ends in {_time(max(0, known['forecast_seconds'] - seconds))}"
    else:
        yield "its end cannot be forecast yet"
    yield from _recomputed(answer)


def _recomputed(answer: RunAnswer) -> Iterator[str]:
    logged = answer.logged
    if "mean_in_flight" in answer.figures:
        ranks = {
            name.split("_")[1].upper(): value for name, value in logged.items() if name.startswith("ttft")
        }
        ttft = ", ".join(f"{rank} {show_number(value / 1e6, 4)}" for rank, value in ranks.items())
        load = f"{show_number(answer.figures['mean_in_flight'], 4)} in flight on average"
        yield f"event log: {load}, {logged['most_in_flight']} at most" + (f"; TTFT {ttft} ms" if ttft else "")


def _time(seconds: float) -> str:
    hours = f" ({seconds / 3600:.1f} h)" if seconds >= 7200 else ""
    return f"{show_number(round(seconds) if seconds >= 100 else seconds, 3)} s{hours}"


def _curve_blocks(curve: CurveSoFar) -> Blocks:
    points = f"{count(len(curve.concurrencies), 'point')}: {listed(curve.concurrencies)}"
    c_max = f", with C_max {curve.c_max} (--c-max sets it)" if curve.c_max else ""
    yield f"The {curve.model} curve has {points}{c_max}"
    if curve.owed:
        yield "It still owes:"
        yield Items(f"{f.rule}: {f'{f.file}: ' if f.field else ''}{f.message}" for f in curve.owed)


def answers_json(report: Report) -> dict[str, Any]:
    """Return the keys that the report of configs or runs has on top of a submission's."""
    return {
        "judged": report.submission.stands_for,
        "answers": [
            {
                "path": answer.path,
                "stage": answer.stage,
                "verdict": answer.verdict,
                "answer": sentence(answer),
                "run_again_with": dict([answer.count]) if answer.count else None,
                "figures": answer.figures,
                "event_log": answer.logged or None,
            }
            for answer in answers(report)
        ],
        "curves": [
            vars(curve) | {"owed": findings_json(curve.owed, report)} for curve in curves_so_far(report)
        ],
    }
