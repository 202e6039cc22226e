"""What the ``@`` functions take and give. It is found by trying them, so that there is no list to keep."""

from functools import cache
from itertools import chain, product

from ...facts.terms import FALSE, TRUE, Term, Value, number
from ..language.functions import FUNCTIONS, TESTS, call
from ..language.parts import PLACEHOLDER
from .lattice import (
    ANYTHING,
    COUNT,
    FOLDER,
    LOWER_CASE,
    NUMBER,
    TEXT,
    TRUTH,
    Row,
    Sort,
    folder_kinds,
    is_open,
    join,
    names,
    sort_of,
)

TEST_ARITIES = {"listed": 2, "given": 0} | {
    name: len({match[1] for match in PLACEHOLDER.finditer(wording)}) for name, (_, wording) in TESTS.items()
}
_ANY_TEXT = join([TEXT, FOLDER])
_SAMPLES: dict[Value, Sort] = {
    2: COUNT,
    number(2): NUMBER,
    "2": _ANY_TEXT,
    "2026-01-02": _ANY_TEXT,
    TRUE: TRUTH,
    Term("other"): ANYTHING,
}
_MOST_COMBINATIONS = 64


@cache
def signature_of(function: str, arity: int) -> tuple[Row, Sort]:
    """The sorts of the arguments, and of the result. One of clingo's own operators has integers for both."""
    if not function.isidentifier():
        return (COUNT,) * arity, COUNT
    alike = ((sample,) * arity for sample in _SAMPLES)
    tried = chain(alike, product(_SAMPLES, repeat=min(arity, 3))) if function in FUNCTIONS | TESTS else ()
    good = next((args for args in tried if len(args) == arity and call(function, args) is not None), None)
    if good is None:
        return (ANYTHING,) * arity, ANYTHING
    takes, gives = [], []
    for index in range(arity):
        results = {each: call(function, (*good[:index], each, *good[index + 1 :])) for each in _SAMPLES}
        takes.append(join(_SAMPLES[each] for each, result in results.items() if result is not None))
        gives += [_widened(result) for result in results.values() if result is not None]
    return tuple(takes), LOWER_CASE if function == "lower" else join(gives) or ANYTHING


def _widened(result: Value) -> Sort:
    return TEXT if isinstance(result, str) else TRUTH if result in (TRUE, FALSE) else sort_of(result)


def result_of(function: str, args: Row) -> Sort:
    result = signature_of(function, len(args))[1]
    if not is_open(result):
        return result
    if any(arg == ANYTHING or folder_kinds(arg) or any("/" in t for t in arg.texts) for arg in args):
        return join([result, FOLDER])
    combinations = 1
    for arg in args:
        combinations *= len(arg.texts)
    if function != "concat" or combinations > _MOST_COMBINATIONS:
        return result
    # Keys are often put together, and their names are worth knowing. The length bounds a recursion.
    spelt = map("".join, product(*(arg.texts for arg in args)))
    return join([result, names(text for text in spelt if len(text) < 100 and text.count(".") < 5)])
