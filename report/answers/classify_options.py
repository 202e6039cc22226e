"""What ``classify`` prints with no submission: the classes that are open, and the questions that decide."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from ...engine.policy.questions import Question, Questions
from ...queries.process.classes import Classes, Reason, ResultClass, obligations
from ..blocks import Answer, Blocks, Paragraph, Table, bold, dim, section
from ..phrases import clause
from .classify import obligation_blocks

_HEADINGS = {"closed": "Closed", "doubtful": "Doubtful", "met": "Met", "note": "Bear in mind"}


class ClassesAnswer(Answer):
    """The grid shows every class. The rest keeps to the division, scenario and status that are declared."""

    def __init__(self, found: Classes) -> None:
        self._found = found
        values = found.policy.values
        self._names = {
            "division": values.divisions,
            "scenario": values.scenarios,
            "publication_status": values.publication_statuses,
        }
        self._aimed = [c for c in found.classes if all(getattr(c, k) == v for k, v in found.aim.items())]

    def json(self) -> dict[str, Any]:
        found = self._found
        return {
            "policy": found.policy.summary(),
            "classes": [asdict(each) for each in found.classes],
            "questions": {key: question.asks for key, question in self._unanswered(found.classes).items()},
            "obligations": obligations(found.policy),
        }

    def blocks(self) -> Blocks:
        found, aimed = self._found, self._aimed
        yield self._grid()
        if any(each.standing == "unknown" for each in found.classes):
            yield dim("A class is unknown until the questions that bear on it are answered.")
        yield ""
        if len(aimed) == 1:
            named = f', and is published as "{aimed[0].result_name}"' if aimed[0].standing == "open" else ""
            yield from (bold(f"{self._scope(aimed)} is {aimed[0].standing}{named}."), "")
        else:
            open_ones = (each for each in aimed if each.standing == "open")
            yield from section(
                "Open", (f'{self._scope([c])}: published as "{c.result_name}"' for c in open_ones)
            )
        for effect, heading in _HEADINGS.items():
            yield from section(heading, self._reasons(effect))
        if division := self._names["division"].get(found.aim.get("division", "")):
            yield from obligation_blocks(division, obligations(found.policy)[division])
        if questions := self._unanswered(aimed):
            yield from section("Still to answer", _questions(questions))
            yield "Answer as in --declare priced=true, or fill in the file that `classify --template` prints."
        elif not division:
            yield "--declare division=NAME shows a division's obligations."

    def _grid(self) -> Table:
        names, rows = self._names, defaultdict(list)
        for each in self._found.classes:
            rows[names["division"][each.division], names["scenario"][each.scenario]].append(each.standing)
        header = ["division", "scenario", *names["publication_status"].values()]
        return Table(header, [[*named, *standings] for named, standings in rows.items()])

    def _reasons(self, effect: str) -> Blocks:
        # What a closed class meets, or must bear in mind, is of no use.
        wanted = (each for each in self._aimed if effect == "closed" or each.standing != "closed")
        reasons: list[Reason] = [r for each in wanted for r in each.reasons if r.effect == effect]
        by_scope = defaultdict(list)
        for reason in dict.fromkeys(reasons):
            text = reason.text if effect == "met" else f"{reason.text} ({clause(reason.clause)})"
            by_scope[self._scope([c for c in self._found.classes if reason in c.reasons])].append(text)
        for scope, texts in by_scope.items():
            for text in ["; ".join(texts)] if effect == "met" else texts:
                yield Paragraph(f"{scope}: {text}")

    def _scope(self, classes: list[ResultClass]) -> str:
        """Name each aspect that sets these classes apart, as in "Serviced, Preview or RDI status"."""
        pieces = []
        for aspect, named in self._names.items():
            held = [name for key, name in named.items() if any(getattr(c, aspect) == key for c in classes)]
            if len(held) < len(named):
                noun = {"division": " division", "publication_status": " status"}.get(aspect, "")
                pieces.append(" or ".join(held) + noun)
        return ", ".join(pieces) or "Every class"

    def _unanswered(self, classes: Iterable[ResultClass]) -> dict[str, Question]:
        lacking = {key for each in classes for key in each.unanswered}
        return {key: question for key, question in self._found.questions.items() if key in lacking}


def _questions(questions: dict[str, Question]) -> Blocks:
    width = max(map(len, questions)) + 2
    for key, question in questions.items():
        form = "" if question.type == "boolean" else f" ({question.form})"
        yield Paragraph(question.asks + form, first=key.ljust(width), later=" " * width)


def template_blocks(questions: Questions) -> Blocks:
    """Yield a declarations file with every answer left blank."""
    yield from ("# For --declarations FILE. An answer left blank is not declared.", "format: 1")
    for key, question in questions.items():
        yield from ("", Paragraph(_asked(question), first="# ", later="# "))
        for name, field in question.fields.items():
            yield Paragraph(f"{name}: {_asked(field)}", first="#   ", later="#     ")
        yield f"{key}:"


def _asked(question: Question) -> str:
    return f"{question.asks} ({'a list, each ' if question.many else ''}{question.form})"
