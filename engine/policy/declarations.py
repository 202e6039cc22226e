"""What no bundle carries, such as the scenario, as ``declared`` facts. The policy names the keys."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ...facts.terms import fact, to_term
from ..errors import PolicyError
from .catalog import Catalog, parse_value, read_yaml
from .contract import Values
from .questions import Answers, Questions, in_order, public_holidays, read_answers, read_questions

FORMAT = 1


def declaration_facts(
    folders: Sequence[Path], catalog: Catalog, path: Path | str | None, pairs: Sequence[str]
) -> list[str]:
    """A ``KEY=VALUE`` pair wins over the file, or adds to its list."""
    questions = read_questions(folders, catalog)
    zone = Values(catalog).time_zone
    where = f"{path}: " if path else ""
    answers = read_answers(questions, _stated_in(Path(path)), zone, where) if path else {}
    for pair in pairs:
        for key, value in read_answers(questions, _stated_by(pair, questions), zone, "").items():
            answers[key] = [*answers.get(key, []), *value] if questions[key].many else value
    in_order(questions, answers, "" if pairs else where)
    return [*_facts(answers), *_holiday_facts(questions, answers)]


def _stated_in(path: Path) -> dict[Any, Any]:
    stated = dict(read_yaml(path))
    if (found := stated.pop("format", None)) is not None and str(found) != str(FORMAT):
        raise PolicyError(f"{path}: its format is {found}, but this endpoints-lint reads format {FORMAT}")
    return stated


def _stated_by(pair: str, questions: Questions) -> dict[str, Any]:
    key, _, text = (piece.strip() for piece in pair.partition("="))
    if not text:
        raise PolicyError(f"--declare {pair}: the form is KEY=VALUE")
    # Only a list or a record is YAML, which would take Norway's NO for false.
    is_nested = key in questions and questions[key].many and text[0] in "[{"
    return {key: parse_value(text) if is_nested else text}


def _facts(answers: Answers) -> Iterator[str]:
    for key, answer in answers.items():
        for number, value in enumerate(answer if isinstance(answer, list) else [answer], 1):
            if isinstance(value, dict):
                yield from (fact("declared_item", key, number, name, to_term(v)) for name, v in value.items())
            else:
                yield fact("declared", key, to_term(value))


def _holiday_facts(questions: Questions, answers: Answers) -> Iterator[str]:
    """A country's holidays, in the year of each declared day and in the next."""
    years = {
        answer.year + ahead for answer in answers.values() if hasattr(answer, "year") for ahead in (0, 1)
    }
    for key, code in answers.items():
        if questions[key].type == "country" and not questions[key].many:
            for day, name in public_holidays(code, years).items():
                yield fact("public_holiday", day.isoformat(), name)
