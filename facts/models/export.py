"""Takes the models apart into facts/shapes.json. Run it after any change to a model:

    python -m endpoints_lint.facts.models.export

Importing pydantic and defining the models would take a fifth of a whole check, so a check reads that table.
"""

import json
import types
from functools import reduce
from operator import or_
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter

from ..shapes import TABLE
from . import accuracy, client_config, description, point, power, summary

_MODULES = (accuracy, client_config, description, point, power, summary)


def table_text() -> str:
    """JSON with one line for each field."""
    models = {
        name: model
        for module in _MODULES
        for name, model in vars(module).items()
        if _is_model(model) and model.__module__ == module.__name__
    }
    return "{\n" + ",\n".join(_model_text(name, models[name]) for name in sorted(models)) + "\n}\n"


def _model_text(name: str, model: type[BaseModel]) -> str:
    lines = []
    for key, info in model.model_fields.items():
        annotation: Any = Annotated[info.annotation, *info.metadata] if info.metadata else info.annotation
        entry = _entry(annotation) | ({"required": True} if info.is_required() else {})
        lines.append(f"  {json.dumps(key)}: {json.dumps(entry, sort_keys=True)}")
    closed = json.dumps(model.model_config.get("extra") == "forbid")
    return f'"{name}": {{"closed": {closed}, "fields": {{\n' + ",\n".join(lines) + "\n}}"


def _entry(annotation: Any) -> dict[str, Any]:
    if annotation is Any:
        return {"anything": True}
    entry: dict[str, Any] = {}
    scalars = []
    is_union = get_origin(annotation) in (Union, types.UnionType)
    for option in get_args(annotation) if is_union else [annotation]:
        if option is type(None):
            entry["nullable"] = True
        elif get_origin(option) is list:
            entry["items"] = _entry(get_args(option)[0])
        elif get_origin(option) is dict:
            entry["values"] = _entry(get_args(option)[1])
        elif _is_model(option):
            entry["model"] = option.__name__
        else:
            scalars.append(option)
    if scalars:
        entry["scalar"] = _without_metadata(TypeAdapter(reduce(or_, scalars)).core_schema)
    return entry


def _without_metadata(schema: Any) -> dict[str, Any]:
    kept = {key: value for key, value in schema.items() if key != "metadata"}
    return kept | ({"choices": list(map(_without_metadata, kept["choices"]))} if "choices" in kept else {})


def _is_model(option: object) -> bool:
    return get_origin(option) is None and isinstance(option, type) and issubclass(option, BaseModel)


if __name__ == "__main__":
    TABLE.write_text(table_text(), encoding="utf-8")
