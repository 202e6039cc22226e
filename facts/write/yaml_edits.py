"""Edits to a YAML text that keep its comments, anchors and quotes."""

import io
from functools import reduce
from operator import getitem
from typing import Any

from .. import edits
from .as_typed import dump_yaml


class YamlText:
    """Raises ``ValueError`` with the cause. ``data`` may be edited in place too."""

    def __init__(self, text: str) -> None:
        from ruamel.yaml import YAML  # slow to import
        from ruamel.yaml.error import YAMLError

        self._yaml = YAML()
        self._yaml.preserve_quotes, self._yaml.width = True, 4096
        try:
            self.data: Any = self._yaml.load(text)
        except YAMLError as error:
            raise ValueError(getattr(error, "problem", "it is not valid YAML").partition('"')[0]) from error

    def set(self, key: str, value: Any) -> None:
        """``edits.REMOVED`` takes the key out."""
        data, steps = self.data, edits.steps_to(self.data, key)
        # The deepest mapping that is there already keeps its comments.
        blocks = (edits.field_at(data, ".".join(map(str, steps[:depth]))) for depth in range(1, len(steps)))
        depth = sum(isinstance(block, dict | list) for block in blocks)
        block, name = reduce(getitem, steps[:depth], data), steps[depth]
        if value is not edits.REMOVED:
            nested = reduce(lambda inner, outer: {outer: inner}, reversed(steps[depth + 1 :]), value)
            # The client and the checker read YAML 1.1, so the value is spelt as PyYAML spells it.
            block[name] = self._yaml.load(dump_yaml([nested]))[0]
        elif depth + 1 == len(steps) and (isinstance(name, int) or name in block):
            del block[name]

    def __str__(self) -> str:
        written = io.StringIO()
        self._yaml.dump(self.data, written)
        return written.getvalue()
