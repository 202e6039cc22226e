"""The open readings, and what turns on them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ...engine.policy.readings import Reading
from ...queries.curves.readings import ReadingSurvey, Turn
from ..blocks import Answer, Block, Blocks, Items, Paragraph, Span, bold, dim, section
from ..phrases import clause, count, listed

_BECOMES = {"error": "fails", "warning": "gives a warning", "clear": "is clear"}


@dataclass
class ReadingsAnswer(Answer):
    readings: Sequence[Reading]

    def json(self) -> list[dict[str, Any]]:
        return [asdict(reading) for reading in self.readings]

    def blocks(self) -> Blocks:
        for reading in self.readings:
            named = f"{reading.id} {reading.name}:" if reading.name else reading.id
            yield bold(named), f" {reading.question} ", dim(f"({clause(reading.clause)})")
            for choice, text in reading.choices.items():
                mark = "*" if choice == reading.chosen else " "
                yield Paragraph(f"{choice}: {text}", first=f"  {mark} ", later=" " * 6)
        yield ""
        yield "* marks the choice in effect, and `--reading ID=CHOICE` (or its name) picks another."
        yield "`check --readings` tries them all on a submission."


def survey_blocks(survey: ReadingSurvey) -> Blocks:
    items: list[Block] = []
    for picks in dict.fromkeys(turn.picks for turn in survey.turns):
        chosen = (pick.partition("=") for pick in picks)
        meanings = "; ".join(survey.readings[name].choices[choice] for name, _, choice in chosen)
        items.append(f"under {' with '.join(picks)} ({meanings}):")
        items += [Items(_turn(survey, turn)) for turn in survey.turns if turn.picks == picks]
    tried = "every reading" if survey.complete else f"the first {count(survey.solves, 'combination')}"
    if survey.always_fail:
        items.append(f"Failing under {tried}: {listed(survey.always_fail)}")
    items.append(f"{'All other' if survey.turns else 'All'} outcomes hold under {tried}.")
    if under := "; ".join(map(" with ".join, survey.verdict_turns_on)):
        items.append(Span(f"It would {'fail' if survey.report.passed else 'pass'} under: {under}", "warning"))
    else:
        items.append("The verdict is the same under each.")
    if survey.consulted:
        items.append(
            dim("`endpoints-lint readings` gives the question about the Rules that each one answers.")
        )
    return section(f"Open readings that bear on this submission: {listed(survey.consulted) or 'none'}", items)


def _turn(survey: ReadingSurvey, turn: Turn) -> Blocks:
    wording = survey.report.outcomes.wording
    names = [wording.path(subject if subject == "." else f"results/{subject}") for subject in turn.subjects]
    change = "gives only a warning" if turn.now == "error" and turn.message else _BECOMES[turn.becomes]
    yield f"{turn.rule} {change} for {listed(names, None if len(names) < 5 else 1)}"
    if turn.message:
        yield Items([turn.message])


def survey_json(survey: ReadingSurvey) -> dict[str, Any]:
    return {
        "consulted": survey.consulted,
        "solves": survey.solves,
        "complete": survey.complete,
        "turns": [asdict(turn) for turn in survey.turns],
        "verdict_turns_on": survey.verdict_turns_on,
        "always_fail": survey.always_fail,
    }
