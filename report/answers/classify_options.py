"""What ``classify`` prints with no submission: the classes that are open, and the questions that decide."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Any

from ...engine.policy.questions import Question, Questions
from ...queries.process.classes import Classes, Reason, ResultClass, names_in, obligations
from ..terminal import clause, paint, printable, table

_ASPECTS = {"division": "divisions", "scenario": "scenarios", "publication_status": "publication_statuses"}
_HEADINGS = {"closed": "Closed", "doubtful": "Doubtful", "met": "Met", "note": "Bear in mind"}
_WIDTH = 110


def obligation_lines(division: str, duties: Mapping[str, str]) -> Iterator[str]:
    yield paint(f"Obligations of the {division} division", "bold")
    width = max(map(len, duties), default=0)
    yield from (printable(f"  {duty.replace('_', ' '):{width}}  {asked}") for duty, asked in duties.items())
    yield ""


def option_lines(found: Classes) -> Iterator[str]:
    """The grid shows every class. The rest keeps to the division, scenario and status that are declared."""
    names = {aspect: names_in(found.policy, entry) for aspect, entry in _ASPECTS.items()}
    aimed = [c for c in found.classes if all(getattr(c, key) == value for key, value in found.aim.items())]
    yield from _grid(found.classes, names)
    if any(each.standing == "unknown" for each in found.classes):
        yield paint("A class is unknown until the questions that bear on it are answered.", "dim")
    yield ""
    if len(aimed) == 1:
        named = f', and is published as "{aimed[0].result_name}"' if aimed[0].standing == "open" else ""
        yield from (paint(f"{_scope(aimed, names)} is {aimed[0].standing}{named}.", "bold"), "")
    elif open_ones := [each for each in aimed if each.standing == "open"]:
        yield paint("Open", "bold")
        yield from (printable(f'  {_scope([c], names)}: published as "{c.result_name}"') for c in open_ones)
        yield ""
    for effect, heading in _HEADINGS.items():
        lines = list(_reason_lines(effect, found.classes, aimed, names))
        yield from (paint(heading, "bold"), *lines, "") if lines else ()
    if division := names["division"].get(found.aim.get("division", "")):
        yield from obligation_lines(division, obligations(found.policy)[division])
    if keys := _unanswered(found.questions, aimed):
        yield paint("Still to answer", "bold")
        width = max(map(len, keys))
        for key in keys:
            question = found.questions[key]
            form = "" if question.type == "boolean" else f" ({question.form})"
            yield from _wrapped(question.asks + form, f"  {key:{width}}  ", " " * (width + 4))
        yield from (
            "",
            "Answer as in --declare priced=true, or fill in the file that `classify --template` prints.",
        )
    elif not division:
        yield "--declare division=NAME shows a division's obligations."


def _grid(classes: list[ResultClass], names: dict[str, dict[str, str]]) -> list[str]:
    rows = defaultdict(list)
    for each in classes:
        rows[names["division"][each.division], names["scenario"][each.scenario]].append(each.standing)
    header = ["division", "scenario", *names["publication_status"].values()]
    return table(header, [[*named, *standings] for named, standings in rows.items()])


def _reason_lines(
    effect: str, classes: list[ResultClass], aimed: list[ResultClass], names: dict[str, dict[str, str]]
) -> Iterator[str]:
    bound: dict[Reason, list[ResultClass]] = defaultdict(list)
    for each in classes:
        for reason in each.reasons:
            bound[reason].append(each)
    # What a closed class meets, or must bear in mind, is of no use.
    wanted = (each for each in aimed if effect == "closed" or each.standing != "closed")
    reasons = dict.fromkeys(reason for each in wanted for reason in each.reasons if reason.effect == effect)
    by_scope = defaultdict(list)
    for reason in reasons:
        said = reason.text if effect == "met" else f"{reason.text} ({clause(reason.clause)})"
        by_scope[_scope(bound[reason], names)].append(said)
    for scope, texts in by_scope.items():
        for text in ["; ".join(texts)] if effect == "met" else texts:
            yield from _wrapped(f"{scope}: {text}", "  ", "    ")


def _scope(classes: list[ResultClass], names: dict[str, dict[str, str]]) -> str:
    """Such as "Serviced, Preview or RDI status": each aspect that sets these classes apart."""
    pieces = []
    for aspect, named in names.items():
        held = [name for key, name in named.items() if any(getattr(each, aspect) == key for each in classes)]
        if len(held) < len(named):
            noun = {"division": " division", "publication_status": " status"}.get(aspect, "")
            pieces.append(" or ".join(held) + noun)
    return ", ".join(pieces) or "Every class"


def _unanswered(questions: Questions, classes: Iterable[ResultClass]) -> list[str]:
    lacking = {key for each in classes for key in each.unanswered}
    return [key for key in questions if key in lacking]


def _wrapped(text: str, first: str, later: str) -> list[str]:
    return textwrap.wrap(
        printable(text), _WIDTH, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    )


def options_json(found: Classes) -> dict[str, Any]:
    return {
        "policy": found.policy.summary(),
        "classes": [asdict(each) for each in found.classes],
        "questions": {key: found.questions[key].asks for key in _unanswered(found.questions, found.classes)},
        "obligations": obligations(found.policy),
    }


def template_lines(questions: Questions) -> Iterator[str]:
    """A declarations file with every answer left blank."""
    yield from ("# For --declarations FILE. An answer left blank is not declared.", "format: 1")
    for key, question in questions.items():
        yield ""
        yield from _wrapped(f"{question.asks} ({_form(question)})", "# ", "# ")
        for name, field in question.fields.items():
            yield from _wrapped(f"{name}: {field.asks} ({_form(field)})", "#   ", "#     ")
        yield printable(f"{key}:")


def _form(question: Question) -> str:
    return f"a list, each {question.form}" if question.many else question.form
