"""Numbers as people type them, where YAML or a list would read another number in silence."""

import re
from collections.abc import Iterator

import yaml

from ...facts.read.yaml_text import compose_yaml

_OCTAL = re.compile(r"[-+]?0[0-9_]+")
_NUMBER = re.compile(r"(,?)(\d{1,18})")


def thousands_complaint(text: str) -> str | None:
    """Complain of a list in which a comma seems to mark thousands, as in 16,1,024 or 16,64,1,100."""
    apart: list[int] = []
    joined: list[int] = []
    complaint = None
    for comma, digits in _NUMBER.findall(text):
        is_group = comma and len(digits) == 3 and apart and apart[-1] < 1000
        # Only a list that rises but for this comma gives it away.
        if is_group and (digits[0] == "0" or (len(joined) > 1 and joined[-1] < min(joined[-2], 10))):
            complaint = f"{apart[-1]},{digits} would be read as two numbers; write {apart[-1]}{digits}"
            if digits[0] == "0":
                return complaint
            joined[-1] = joined[-1] * 1000 + int(digits)
        else:
            joined.append(int(digits))
        apart.append(int(digits))
    return f"{complaint}, or list them in order" if complaint and joined == sorted(joined) else None


def misread_numbers(text: str) -> Iterator[tuple[int, str]]:
    """The line of each in a YAML text, with the complaint."""
    seen = set()
    waiting = [compose_yaml(text)]
    while waiting:
        if id(node := waiting.pop()) in seen:
            continue
        seen.add(id(node))
        if isinstance(node, yaml.MappingNode):
            waiting += [each for pair in reversed(node.value) for each in reversed(pair)]
        elif isinstance(node, yaml.SequenceNode):
            waiting += reversed(node.value)
            if complaint := _in_list(node):
                yield node.start_mark.line + 1, complaint
        elif node is not None and (complaint := _in_scalar(node)):
            yield node.start_mark.line + 1, complaint


def _in_list(node: yaml.SequenceNode) -> str | None:
    items = node.value
    if not node.flow_style or not all(isinstance(i.value, str) and i.value.isdecimal() for i in items):
        return None
    ends = [-2, *(item.end_mark.index for item in items)]
    typed = (
        ("," if i.start_mark.index == end + 1 else " ") + i.value for i, end in zip(items, ends, strict=False)
    )
    return thousands_complaint("".join(typed))


def _in_scalar(node: yaml.Node) -> str | None:
    if not node.tag.endswith((":int", ":float")):
        return None
    if ":" in node.value:
        return f"YAML reads {node.value} as a number in base 60; write the number, or put the text in quotes"
    # 00 to 07 mean the same in either base.
    if _OCTAL.fullmatch(node.value) and len(node.value.lstrip("+-0_")) > 1:
        return f"YAML reads {node.value} as an octal number; leave out the first 0, or put the text in quotes"
    return None
