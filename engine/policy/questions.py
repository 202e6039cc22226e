"""The questions of a policy's ``declarations.yaml``, and whether an answer fits its question."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BaseModel, ConfigDict, FiniteFloat, TypeAdapter

from ...facts.read.documents import RepeatedKeys
from ...facts.spelling import did_you_mean
from ..errors import PolicyError
from .catalog import Catalog, read_yaml
from .validation import validated

# A year outside these is a slip of the finger.
_YEARS = range(2000, 2100)
_LONGEST_LIST = 200


class Question(BaseModel):
    """``choices`` are a choice's values, or words that another type takes too. ``catalog`` names more."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    asks: str
    type: Literal["boolean", "choice", "country", "date", "number", "record", "text"]
    choices: list[str] = []
    catalog: str | None = None
    aliases: dict[str, str] = {}
    many: bool = False
    required: bool = False
    not_before: list[str] = []
    fields: dict[str, "Question"] = {}

    @property
    def form(self) -> str:
        """What an answer looks like."""
        forms = {
            "boolean": ["true", "false"],
            "choice": [],
            "country": ['a code in quotes, such as "US" or "DE-BY"'],
            "date": ["a date of the form YYYY-MM-DD"],
            "number": ["a number"],
            "record": [f"a mapping of {', '.join(self.fields)}"],
            "text": ["text"],
        }
        *others, last = [*forms[self.type], *self.choices] or ["nothing"]
        return f"{', '.join(others)} or {last}" if others else last


Questions = dict[str, Question]
Answers = dict[str, Any]


def read_questions(folders: Sequence[Path], catalog: Catalog) -> Questions:
    questions = {}
    for path in filter(Path.is_file, (folder / "declarations.yaml" for folder in folders)):
        for key, stated in read_yaml(path).items():
            question = validated(Question, stated, f"{path}: {key}")
            if question.catalog:
                entry = catalog.get(question.catalog)
                if entry is None or not isinstance(entry.value, dict | list):
                    raise PolicyError(f"{path}: {key}: the catalog has no list {question.catalog}")
                question.choices = [*question.choices, *map(str, entry.value)]
            questions[str(key)] = question
    return questions


def read_answers(questions: Questions, stated: Mapping[Any, Any], zone: str, where: str) -> Answers:
    """A null is no answer. ``where`` opens each complaint."""
    if isinstance(stated, RepeatedKeys):
        raise PolicyError(f"{where}the key {stated.repeated[0]} stands twice")
    answers = {}
    for key, value in stated.items():
        if key not in questions:
            raise PolicyError(f"{where}there is no declaration `{key}`{did_you_mean(str(key), questions)}")
        question = questions[key]
        if value is not None and question.many:
            items = value if isinstance(value, list) else [value]
            if len(items) > _LONGEST_LIST:
                raise PolicyError(f"{where}{key} holds more than the limit of {_LONGEST_LIST} items")
            answers[key] = [
                _answer(question, v, zone, f"{where}{key}, item {n}") for n, v in enumerate(items, 1)
            ]
        elif value is not None:
            answers[key] = _answer(question, value, zone, f"{where}{key}")
    for key, question in questions.items():
        if question.required and key not in answers:
            raise PolicyError(f"{where}`{key}` is not given")
    return answers


def in_order(questions: Questions, answers: Answers, where: str, outer: Answers | None = None) -> None:
    """Refuse a day that comes before one that it must follow."""
    known = (outer or {}) | answers
    for key, answer in answers.items():
        question = questions[key]
        for earlier in question.not_before:
            if isinstance(answer, date) and isinstance(known.get(earlier), date) and answer < known[earlier]:
                raise PolicyError(f"{where}{key} is {answer}, which is before {earlier}, {known[earlier]}")
        for number, record in enumerate(answer if question.many else [answer], 1):
            if isinstance(record, dict):
                in_order(question.fields, record, f"{where}{key}, item {number}: ", known)


def public_holidays(code: str, years: Iterable[int]) -> Mapping[date, str]:
    import holidays

    country, _, region = code.upper().partition("-")
    found: Mapping[date, str] = holidays.country_holidays(country, region or None, years, language="en_US")
    return found


def _answer(question: Question, value: Any, zone: str, what: str) -> Any:
    word = value.strip().lower() if isinstance(value, str) else ""
    for choice in question.choices:
        if question.aliases.get(word, word).lower() == choice.lower():
            return choice
    if question.type == "record" and isinstance(value, dict):
        return read_answers(question.fields, value, zone, f"{what}: ")
    readers: dict[str, Callable[[Any], Any]] = {
        "boolean": lambda stated: TypeAdapter(bool).validate_python(stated),
        "country": lambda stated: _country(stated, what),
        "date": lambda stated: _date(stated, zone, what),
        "number": _number,
        "text": lambda stated: TypeAdapter(str).validate_python(stated),
    }
    try:
        if question.type in readers:
            return readers[question.type](value)
    except (ValueError, OverflowError):
        pass
    raise PolicyError(f"{what} is {_shown(value)}, but must be {question.form}")


def _number(value: Any) -> int | float:
    number: int | float = TypeAdapter(int | FiniteFloat).validate_python(value)
    if isinstance(value, bool):  # YAML's `yes`
        raise ValueError(value)
    return number


def _date(value: Any, zone: str, what: str) -> date:
    """A moment with a time zone, as the submission CLI takes an embargo, is its day in the policy's zone."""
    moment = datetime.fromisoformat(str(value).strip())
    if moment.tzinfo and zone not in available_timezones():
        raise PolicyError(f"the catalog's time_zone is {zone}, which is no known time zone")
    day = (moment.astimezone(ZoneInfo(zone)) if moment.tzinfo else moment).date()
    if day.year not in _YEARS:
        raise PolicyError(f"{what} is {day}, but its year must be within {_YEARS[0]}–{_YEARS[-1]}")
    return day


def _country(value: Any, what: str) -> str:
    from holidays import list_supported_countries

    code = TypeAdapter(str).validate_python(value).strip().upper()
    country, _, region = code.partition("-")
    try:
        # The library looks a country up among all of its own names, so only a code may reach it.
        if country.isalpha() and len(country) in (2, 3):
            public_holidays(code, ())
            return code
    except NotImplementedError:
        pass
    regions = list_supported_countries().get(country) if region else None
    hint = (
        f"the regions of {country} are {', '.join(regions)}" if regions else "give a code such as US or DE-BY"
    )
    raise PolicyError(f"{what} is {_shown(value)}, for which no holidays are known; {hint}")


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    return f'"{value[:60]}"' if isinstance(value, str) else str(value)
