"""The folder of what only a person can state, with every value left blank."""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...engine import PolicyOptions
from ...engine.policy.catalog import SHIPPED, read_yaml
from ...facts.kinds import KINDS
from ...facts.submission import File
from ...facts.write.as_typed import dump_json
from ...facts.write.files import write_tree
from ...facts.write.new_folder import new_folder
from ..runs.assembly.statements import COMMENT
from .schemas import SUBMITTED, Schema, field_of, schema_of

_HEADS = {
    "point": "Stated once for all points. `assemble` adds what the runs recorded, such as the seeds.",
    "system": "Stated once for all points. `assemble` adds the division, C_max and tps_utilization.",
    "power": "The provisioned power of Appendix E. Delete this file if your division needs none.",
}
_BLANKS = "Leave blank what does not apply: `assemble` lists what it still needs."


def write_templates(folder: Path, options: PolicyOptions) -> list[Path]:
    skeletons = read_yaml(SHIPPED / "templates" / "stated.yaml")
    texts: dict[str, str] = {}
    schemas = {}
    for name, (_, kind) in SUBMITTED.items():
        schema, file_name = schema_of(name, options, partial=True), KINDS[kind].file_name
        where, head = f".schemas/{name}.json", f"{_HEADS[name]} {_BLANKS}"
        schemas[where] = dump_json(schema)
        if file_name.endswith(".json"):
            top = {"$schema": f"./{where}", COMMENT: head}
            texts[file_name] = dump_json(top | _commented(skeletons[name], schema, ""))
        else:
            top_lines = [f"# yaml-language-server: $schema=./{where}", *_comment(head, "")]
            texts[file_name] = "\n".join([*top_lines, *_yaml_lines(skeletons[name], schema, "")]) + "\n"
    texts |= dict.fromkeys(skeletons["documents"], "")
    files = {path: File.holding(path, text.encode()) for path, text in (texts | schemas).items()}
    with new_folder(folder) as root:
        write_tree(root, files)
    return [folder / path for path in texts]


def _about(schema: Schema, key: str) -> str:
    field = field_of(schema, key) or {}
    choices = field.get("examples") or field.get("anyOf", [{}])[0].get("enum")
    return f"{field.get('description', '')} {'One of: ' + ', '.join(choices) if choices else ''}".strip()


def _commented(skeleton: Any, schema: Schema, prefix: str) -> Any:
    if isinstance(skeleton, list):
        return [_commented(item, schema, f"{prefix}0.") for item in skeleton]
    if not isinstance(skeleton, dict):
        return skeleton
    commented = {}
    for name, value in skeleton.items():
        if about := _about(schema, prefix + name):
            commented[f"{COMMENT} {name}"] = about
        commented[name] = _commented(value, schema, f"{prefix}{name}.")
    return commented


def _yaml_lines(skeleton: dict[str, Any], schema: Schema, prefix: str) -> Iterator[str]:
    indent = "  " * prefix.count(".")
    for name, value in skeleton.items():
        if not prefix:
            yield ""
        yield from _comment(_about(schema, prefix + name), indent)
        yield f"{indent}{name}:"
        yield from _yaml_lines(value or {}, schema, f"{prefix}{name}.")


def _comment(text: str, indent: str) -> list[str]:
    return textwrap.wrap(text, 110, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# ")
