"""Where each statement of a part stands in its text. It takes any text, as it runs before lint."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from .reader import TOKEN

_NESTING = {"(": 1, ")": -1}


class Statement(NamedTuple):
    start: int
    end: int
    tokens: list[str]

    @property
    def depths(self) -> list[int]:
        """How many brackets are open after each token."""
        return list(accumulate(_NESTING.get(token, 0) for token in self.tokens))

    def defines(self, predicate: str) -> bool:
        """``predicate`` is NAME/ARITY, or NAME for any arity."""
        arity = 0
        for token, depth in list(zip(self.tokens, self.depths, strict=True))[1:]:
            if depth == 0 or (depth, token) == (1, ";"):
                break
            arity += depth == 1 and token in "(,"
        return predicate in (self.tokens[0], f"{self.tokens[0]}/{arity}")


def statements(text: str) -> Iterator[Statement]:
    start, tokens = 0, list[str]()
    for match in TOKEN.finditer(text):
        if match[0][0] not in "%\n":
            start = start if tokens else match.start()
            tokens.append(match[0])
            if match[0] == ".":
                yield Statement(start, match.end(), tokens)
                tokens = []


def definition(text: str, predicate: str) -> list[Statement]:
    named = predicate.partition("/")[0] in text
    return [each for each in statements(text) if each.defines(predicate)] if named else []


def without(text: str, predicate: str) -> str:
    """Return the text with no definition of the predicate. Its other lines keep their numbers."""
    for start, end, _ in reversed(definition(text, predicate)):
        text = text[:start] + "\n" * text.count("\n", start, end) + text[end:]
    return text
