"""The folder of what only a person can state, and the words that say what each key wants."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...engine import PolicyOptions
from ...engine.policy.catalog import SHIPPED, read_yaml
from ...facts.kinds import KINDS
from ...facts.submission import File
from ...facts.write.as_typed import dump_json, dump_yaml
from ...facts.write.files import write_tree
from ...facts.write.new_folder import new_folder
from ..runs.assembly.missing import Missing
from ..runs.assembly.statements import COMMENT
from .known_values import KnownValues
from .schemas import SUBMITTED, Schema, field_of, schema_of

_HEADS = {
    "point": "Stated once for all points. `assemble` adds what the runs recorded, such as the seeds.",
    "system": "Stated once for all points. `assemble` adds the division, C_max and what it can add up.",
    "power": (
        "The provisioned power of Appendix E. `assemble` adds the name, the nodes and the parts "
        "from system_desc.json. Delete this file if your division needs none."
    ),
}
_BLANKS = "Leave blank what does not apply: `assemble` lists what it still needs."


def write_templates(folder: Path, options: PolicyOptions, known: KnownValues) -> list[Path]:
    skeletons = read_yaml(SHIPPED / "templates" / "stated.yaml")
    texts: dict[str, str] = {}
    schemas = {}
    for name, (_, kind) in SUBMITTED.items():
        schema, file_name = schema_of(name, options, partial=True), KINDS[kind].file_name
        where, head = f".schemas/{name}.json", f"{_HEADS[name]} {_BLANKS}"
        schemas[where], filled = dump_json(schema), _filled(skeletons[name], known.stated.get(kind))
        if file_name.endswith(".json"):
            top = {"$schema": f"./{where}", COMMENT: head}
            texts[file_name] = dump_json(top | _commented(filled, schema, ""))
        else:
            top_lines = [f"# yaml-language-server: $schema=./{where}", *_comment(head, "")]
            texts[file_name] = "\n".join([*top_lines, *_yaml_lines(filled, schema, "")]) + "\n"
    tops = {path.partition("/")[0] for path in known.documents}
    texts |= {path: "" for path in skeletons["documents"] if path.partition("/")[0] not in tops}
    files = {path: File.holding(path, text.encode()) for path, text in (texts | schemas).items()}
    with new_folder(folder) as root:
        write_tree(root, files | known.documents)
    return [folder / path for path in (*texts, *sorted(tops))]


def explained(missing: Sequence[Missing], options: PolicyOptions) -> list[Missing]:
    """Give each key the words and the choices that its template has."""
    names = {KINDS[kind].file_name.partition(".")[0]: name for name, (_, kind) in SUBMITTED.items()}
    files = {each.file for each in missing if each.key}
    schemas = {file: schema_of(names[file.stem], options, partial=True) for file in files}
    fields = (field_of(schemas[each.file], each.key) or {} if each.key else {} for each in missing)
    return [
        replace(each, about=field.get("description"), choices=_choices(field))
        for each, field in zip(missing, fields, strict=True)
    ]


def _choices(field: Schema) -> list[str]:
    return list(field.get("examples") or field.get("anyOf", [{}])[0].get("enum", ()))


def _about(schema: Schema, key: str) -> str:
    field = field_of(schema, key) or {}
    choices = f"One of: {', '.join(_choices(field))}" if _choices(field) else ""
    return f"{field.get('description', '')} {choices}".strip()


def _filled(skeleton: Any, known: Any) -> Any:
    if isinstance(skeleton, dict) and isinstance(known, dict):
        return skeleton | {name: _filled(skeleton.get(name), value) for name, value in known.items()}
    if isinstance(skeleton, list) and isinstance(known, list):
        return [_filled(skeleton[0], item) for item in known]
    return skeleton if known is None else known


def _commented(skeleton: Any, schema: Schema, prefix: str) -> Any:
    if isinstance(skeleton, list):
        return [_commented(item, schema, f"{prefix}0.") for item in skeleton]
    if not isinstance(skeleton, dict):
        return skeleton
    commented = {}
    for name, value in skeleton.items():
        if about := _about(schema, f"{prefix}{name}"):
            commented[f"{COMMENT} {name}"] = about
        commented[name] = _commented(value, schema, f"{prefix}{name}.")
    return commented


def _yaml_lines(skeleton: dict[str, Any], schema: Schema, prefix: str) -> Iterator[str]:
    indent = "  " * prefix.count(".")
    for name, value in skeleton.items():
        if not prefix:
            yield ""
        key = f"{prefix}{name}"
        yield from _comment(_about(schema, key), indent)
        has_blanks = value is None or (isinstance(value, dict) and None in value.values())
        if has_blanks:
            yield f"{indent}{name}:"
            yield from _yaml_lines(value or {}, schema, f"{key}.")
        else:
            yield textwrap.indent(dump_yaml({name: value}).rstrip("\n"), indent)


def _comment(text: str, indent: str) -> list[str]:
    return textwrap.wrap(text, 110, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# ")
