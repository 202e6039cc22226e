"""JSON Schemas for editors, from the models that validate each file and from the policy."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from ...engine import PolicyOptions, check
from ...engine.policy.cohorts import EXAMPLES
from ...engine.policy.forms import Manifest
from ...engine.policy.questions import Question, Questions
from ...facts import SelectionError
from ...facts.edits import field_at
from ...facts.kinds import KINDS
from ...facts.models.description import DescriptionFile
from ...facts.models.point import PointFile
from ...facts.models.power import PowerFile
from ...facts.places import place_of
from ...facts.spelling import did_you_mean
from ...facts.submission import name_of
from ...facts.terms import Term
from ..drafts.curve_spec import CurveSpec
from ..process.classes import latest_policy, questions_of
from ..proposals.cases import CaseFile
from ..runs.assembly.statements import COMMENT

Schema = dict[str, Any]

# The files of a submission, with their kind. Their models' defaults are only placeholders.
SUBMITTED: dict[str, tuple[type[BaseModel], str]] = {
    "point": (PointFile, "point_yaml"),
    "system": (DescriptionFile, "desc"),
    "power": (PowerFile, "power"),
}
_OWN: dict[str, type[BaseModel]] = {"curve": CurveSpec, "case": CaseFile, "policy": Manifest}
NAMES = (*SUBMITTED, "declarations", *_OWN)
_ANSWERS: dict[str, Schema] = {
    "boolean": {"type": "boolean"},
    "country": {"type": "string"},
    "date": {"type": "string", "pattern": r"^\d{4}-\d{2}-\d{2}"},
    "number": {"type": "number"},
    "text": {"type": "string"},
}


class _Untitled(GenerateJsonSchema):
    """A title would only repeat the key."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_of(name: str, options: PolicyOptions, partial: bool = False) -> Schema:
    """In a ``partial`` file, as `assemble` takes them, any key may be left out or blank."""
    if name not in NAMES:
        raise SelectionError(
            f"there is no schema {name}{did_you_mean(name, NAMES)}; there are {', '.join(NAMES)}"
        )
    if name == "declarations":
        schema = _record(questions_of(latest_policy(options)))
        schema["properties"]["format"] = {"const": 1}
    elif name in _OWN:
        schema = _OWN[name].model_json_schema(schema_generator=_Untitled)
    else:
        schema = _submitted(*SUBMITTED[name], options)
    for model in _models(schema) if partial else ():
        model.pop("required", None)
        model["patternProperties"] = {f"^{COMMENT}": {"type": "string"}}
        for field in model["properties"].values():
            _allow_blank(field)
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema, "title": name}


def _submitted(model: type[BaseModel], kind: str, options: PolicyOptions) -> Schema:
    schema = model.model_json_schema(schema_generator=_Untitled)
    for inner in _models(schema):
        for field in inner["properties"].values():
            field.pop("default", None)
    for key, choices in _choices(kind, options):
        if (field := field_of(schema, key)) is not None:
            field["examples"] = choices
    return schema


def _choices(kind: str, options: PolicyOptions) -> Iterator[tuple[str, list[str]]]:
    """Yield the lists that rules hold the example's fields to. A rule may exempt, so none is binding."""
    report = check(EXAMPLES / "passing", options)
    in_both = report.model.policy.values.shared_statements if kind == "point_yaml" else []
    for *_, where, test in report.model.expect:
        place = place_of(where)
        is_here = place and (name_of(place.path) == KINDS[kind].file_name or place.field in in_both)
        if isinstance(test, Term) and test.name == "listed" and place and is_here:
            entry = report.model.policy.catalog[str(test.args[1])].value
            stated = field_at(report.submission.data(place.path), place.field or "")
            # An entry may give each choice's published name beside it.
            spellings = (list(entry), list(entry.values()) if isinstance(entry, dict) else [])
            yield from ((place.field, each) for each in spellings if place.field and stated in each)


def field_of(schema: Schema, key: str) -> Schema | None:
    """Return the part of a schema that is about a dotted key."""
    found: Schema | None = schema
    for step in key.split("."):
        options = [_resolved(schema, option) for option in (found or {}).get("anyOf", [found or {}])]
        below = (o.get("items") if step.isdecimal() else o.get("properties", {}).get(step) for o in options)
        found = next(filter(None, below), None)
    return found


def _resolved(schema: Schema, part: Schema) -> Schema:
    return dict(schema["$defs"][part["$ref"].rpartition("/")[2]]) if "$ref" in part else part


def _models(schema: Schema) -> list[Schema]:
    return [each for each in (schema, *schema.get("$defs", {}).values()) if "properties" in each]


def _allow_blank(field: Schema) -> None:
    words: Schema = {key: field.pop(key) for key in ("description", "examples") if key in field}
    options = field.get("anyOf", [dict(field)])
    field.clear()
    field.update(
        words, anyOf=[*(option for option in options if option != {"type": "null"}), {"type": "null"}]
    )


def _record(questions: Questions) -> Schema:
    return {
        "type": "object",
        "properties": {key: _answer(question) for key, question in questions.items()},
        "required": [key for key, question in questions.items() if question.required],
        "additionalProperties": False,
    }


def _answer(question: Question) -> Schema:
    words = [*question.choices, *question.aliases]
    forms = [_record(question.fields)] if question.type == "record" else []
    forms += [_ANSWERS[question.type]] if question.type in _ANSWERS else []
    # A choice is taken in any case.
    either_case = ("".join(f"[{c.lower()}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    forms += [{"enum": words}, {"type": "string", "pattern": f"^({'|'.join(either_case)})$"}] if words else []
    many = [{"type": "array", "items": {"anyOf": forms}}] if question.many else []
    blank = [] if question.required else [{"type": "null"}]
    return {"description": question.asks, "anyOf": [*many, *forms, *blank]}
