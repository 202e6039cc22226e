"""Any value becomes a term, goes through clingo, and comes back whole."""

import math

import clingo
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from endpoints_lint.facts.read import limits
from endpoints_lint.facts.terms import Term, fact, parse, render, render_plain, to_python, to_term

awkward = st.sampled_from([*'"\\\n\0%.(),', "\ufffd", "0041", "\ud800", "\\n", "%*", '"). evil. a("'])
texts = st.lists(awkward | st.characters(), max_size=12).map("".join)
scalars = st.one_of(
    texts, st.none(), st.booleans(), st.floats(), st.integers(-limits.LARGEST, limits.LARGEST)
)
terms = st.recursive(
    texts | st.integers(-(2**31) + 1, 2**31 - 1),
    lambda inner: st.builds(Term, st.sampled_from(["", "at"]), st.lists(inner, max_size=3).map(tuple)),
)


def through_clingo(value):
    control = clingo.Control()
    control.add("base", [], fact("holds", value))
    control.ground([("base", [])])
    (atom,) = control.symbolic_atoms  # text that escaped its quotes would add another
    return parse(str(atom.symbol.arguments[0]))


@given(scalars)
@example(10487924139932647041)
@example(2**31)
@example("\ufffd0041")
def test_a_value_from_a_file_comes_back_whole(value):
    back = to_python(through_clingo(to_term(value)))
    assert back == value or (math.isnan(back) and math.isnan(value))
    assert isinstance(back, bool) == isinstance(value, bool)
    assert render_plain(value) == render(to_term(value))


@given(terms)
def test_a_nested_term_comes_back_whole(term):
    assert through_clingo(term) == term


def test_equal_numbers_get_one_term():
    assert to_term(1) == to_term(1.0) != to_term("1")
    assert to_term(0) == to_term(-0.0) != to_term(False)


def test_long_texts_are_cut_but_stay_different():
    first, second = (to_term("x" * 10_000 + last) for last in "ab")
    assert first != second and len(first) == limits.TEXT_LENGTH and to_term(first) == first


def test_a_native_integer_never_wraps():
    with pytest.raises(OverflowError):
        render(2**31)
