"""The open readings, and what turns on them."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from ...engine.policy.readings import Reading
from ...queries.curves.readings import Picks, ReadingSurvey, Turn
from ..terminal import clause, count, paint, printable

_BECOMES = {"error": "fails", "warning": "gives a warning", "clear": "is clear"}


def reading_lines(readings: Iterable[Reading]) -> Iterator[str]:
    for reading in readings:
        where = paint(f"({clause(reading.clause)})", "dim")
        named = f"{reading.id} {reading.name}:" if reading.name else reading.id
        yield f"{paint(named, 'bold')} {printable(reading.question)} {where}"
        for choice, text in reading.choices.items():
            mark = "*" if choice == reading.chosen else " "
            line = printable(f"{choice}: {text}")
            yield from textwrap.wrap(line, 110, initial_indent=f"  {mark} ", subsequent_indent=" " * 6)
    yield from (
        "",
        "* is in effect. `--reading ID=CHOICE` (or its name) picks another; `check --readings` tries all.",
    )


def _flags(picks: Picks) -> str:
    return " with ".join(picks)


def survey_lines(survey: ReadingSurvey) -> Iterator[str]:
    consulted = ", ".join(survey.consulted) or "none"
    yield paint(f"Open readings that bear on this submission: {printable(consulted)}", "bold")
    for picks in dict.fromkeys(turn.picks for turn in survey.turns):
        chosen = (pick.partition("=") for pick in picks)
        meanings = "; ".join(survey.readings[name].choices[choice] for name, _, choice in chosen)
        yield printable(f"  under {_flags(picks)} ({meanings}):")
        for turn in survey.turns:
            if turn.picks == picks:
                yield from map(printable, _turn_lines(survey, turn))
    tried = "every reading" if survey.complete else f"the first {count(survey.solves, 'combination')}"
    if survey.always_fail:
        yield f"  Failing under {tried}: {', '.join(survey.always_fail)}"
    yield f"  {'All other' if survey.turns else 'All'} outcomes hold under {tried}."
    if survey.verdict_turns_on:
        verdict = "fail" if survey.report.passed else "pass"
        under = printable("; ".join(map(_flags, survey.verdict_turns_on)))
        yield paint(f"  It would {verdict} under: {under}", "warning")
    else:
        yield "  The verdict is the same under each."
    yield ""


def _turn_lines(survey: ReadingSurvey, turn: Turn) -> Iterator[str]:
    wording = survey.report.outcomes.wording
    names = [wording.path(subject if subject == "." else f"results/{subject}") for subject in turn.subjects]
    where = ", ".join(names) if len(names) < 5 else f"{names[0]} and {len(names) - 1} more"
    change = "gives only a warning" if turn.now == "error" and turn.message else _BECOMES[turn.becomes]
    yield f"    {turn.rule} {change} for {where}"
    if turn.message:
        yield f"      {turn.message}"


def survey_json(survey: ReadingSurvey) -> dict[str, Any]:
    return {
        "consulted": survey.consulted,
        "solves": survey.solves,
        "complete": survey.complete,
        "turns": [asdict(turn) for turn in survey.turns],
        "verdict_turns_on": survey.verdict_turns_on,
        "always_fail": survey.always_fail,
    }
