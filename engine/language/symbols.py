"""Values as clingo's symbols, and back."""

from functools import lru_cache

import clingo

from ...facts.terms import Value, parse, protect


@lru_cache(maxsize=65536)
def to_symbol(value: Value) -> clingo.Symbol:
    if isinstance(value, str):
        return clingo.String(protect(value))
    if isinstance(value, int):
        return clingo.Number(value)
    return clingo.Function(value.name, [to_symbol(arg) for arg in value.args])


def from_symbol(symbol: clingo.Symbol) -> Value:
    # Printing and parsing takes two calls into clingo; walking the symbol takes three for each subterm.
    return parse(str(symbol))
