"""What is being linted."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from ..language.parts import Part
from ..language.reader import read_clauses
from ..policy.catalog import Entry
from ..policy.cohorts import PolicyFolder
from ..policy.in_effect import Policy
from ..sorts.declared import history
from ..sorts.inference import inference_of

_WORD = re.compile(r"[\w-]+")


class Scope:
    """``clauses`` are those of the linted ``parts``, and ``all`` is the graph of the whole policy."""

    def __init__(self, policy: Policy, folders: Sequence[PolicyFolder], parts: Sequence[Part]) -> None:
        self.policy = policy
        self.folders = folders
        self.parts = set(parts)
        self.all = policy.graph
        self.declared = self.all.declared
        self.clauses = [clause for clause in self.all.clauses if clause.part in self.parts]
        self.replaced = [clause for part in policy.dropped for clause in read_clauses(part)]
        self.inference = inference_of(policy)

    @cached_property
    def entries(self) -> list[tuple[Entry, Path]]:
        """The catalog entries as the linted folders state them, each with its file."""
        stated = (old for each in self.policy.catalog.values() for old in history(each))
        return [
            (entry, entry.path)
            for entry in stated
            if entry.path and any(entry.path.is_relative_to(folder.path) for folder in self.folders)
        ]

    def cases_name(self, text: str) -> bool:
        """Whether each word of it stands in the linted folders' cases."""
        return self._words_of_cases.issuperset(_WORD.findall(text))

    @cached_property
    def _words_of_cases(self) -> set[str]:
        cases = (path for folder in self.folders for path in folder.files("cases/*.yaml"))
        return {word for path in cases for word in _WORD.findall(path.read_text("utf-8", "replace"))}
