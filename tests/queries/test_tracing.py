"""The traced run, against clingo and against the functions that clingo calls."""

import numpy as np
import pytest
from conftest import PROJECT
from hypothesis import given, settings
from hypothesis import strategies as st

from endpoints_lint.engine import check
from endpoints_lint.engine.language.clauses import signature
from endpoints_lint.engine.language.functions import TESTS
from endpoints_lint.engine.language.graph import Graph
from endpoints_lint.engine.language.parts import Part
from endpoints_lint.engine.language.symbols import from_symbol
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.in_effect import LAYERS
from endpoints_lint.engine.solve.grounding import ground
from endpoints_lint.facts.terms import Term, number
from endpoints_lint.queries.proposals.prove import arrays
from endpoints_lint.queries.proposals.prove.evaluator import Evaluator
from endpoints_lint.queries.proposals.prove.trace import Trace, Varying, sampled

PROGRAM = """
near(X + 1; X - 1; 12; 2 * X) :- x(X).
pair((A / 4, A)) :- near(A).
out(count(N)) :- N = #count { A : near(A) }.
out(least(P)) :- pair(P), P = #min { Any : pair(Any) }.
out(sum(S)) :- S = #sum { A : near(A), A > 0 }.
out(odd) :- x(X), X \\ 2 != 0, not near(7).
out(root(@int(@round(@pow(X, @div(1, 2)))))) :- x(X).
out(share) :- x(X), @at_least(@div(30, X - 20), 2) = true.
out(step(1..X - 36)) :- x(X), X > 35.
"""


def test_it_derives_what_clingo_does_from_the_whole_policy():
    model = check(PROJECT / "examples/failing").model
    graph = model.policy.graph
    clauses = [clause for clause in graph.clauses if clause.part.layer in LAYERS]
    derived = {signature(clause.head) for clause in clauses} - graph.inputs.keys()
    atoms = Evaluator(graph, clauses, lambda key: () if key in derived else model.rows(*key)).run([], Trace())
    for key in (("failure", 5), ("met", 5), ("blocked", 2), ("not_applicable", 3)):
        assert set(atoms(key).rows) == set(model.rows(*key))


def test_a_trace_holds_only_where_clingo_derives_the_same():
    graph = Graph([Part("p", PROJECT, 1, PROGRAM, "shape", "test")])
    evaluator = Evaluator(graph, graph.clauses, lambda _: ())
    values, shared = np.arange(-9.0, 40), 0

    def value_at(term, x):
        if type(term) is Varying:
            args = tuple(number(each) if type(each) is float else value_at(each, x) for each in term.operands)
            return Trace().compute(term.operation, args) if args else x
        return Term(term.name, tuple(value_at(arg, x) for arg in term.args)) if type(term) is Term else term

    def by_clingo(x):
        control = ground(load_policy(), PROGRAM, [f"x({x})."], [])
        return {from_symbol(atom.symbol).args[0] for atom in control.symbolic_atoms.by_signature("out", 1)}

    expected = {int(x): by_clingo(int(x)) for x in values}
    for x in expected:
        trace = Trace()
        rows = evaluator.run([Term("x", (Varying(x, True, "x"),))], trace)(("out", 1)).rows
        alike = [int(each) for each in values[trace.holds_for({"x": values})]]
        assert x in alike
        shared += len(alike) > 1
        for other in alike:
            assert {value_at(row[0], other) for row in rows} == expected[other]
        assert {sampled(row[0]) for row in rows} == expected[x]
    assert shared > 10


NUMBERS = st.one_of(st.integers(-50, 200_000), st.floats(-1e6, 1e6), st.sampled_from([0, 0.5, 1.5, 2.5, 1.1]))


@pytest.mark.parametrize("name", [*arrays.FUNCTIONS, *arrays.TESTS, *arrays.OPERATORS])
@settings(max_examples=25)
@given(numbers=st.tuples(NUMBERS, NUMBERS, NUMBERS))
def test_arrays_give_what_the_functions_give(name, numbers):
    native = name in arrays.OPERATORS
    operation = (arrays.FUNCTIONS | arrays.TESTS | arrays.OPERATORS)[name]
    for args in (tuple(map(int, numbers[:n])) if native else numbers[:n] for n in (1, 2, 3)):
        if native and len(args) != (1 if name == "||" else 2):
            continue
        if (result := Trace().compute(name, args if native else tuple(map(number, args)))) is None:
            continue
        with np.errstate(all="ignore"):
            (found,) = operation(*(np.array([float(arg)]) for arg in args))
        if name in TESTS:
            assert Term(str(found).lower()) == result
        elif abs(found) < (2**31 if native else 2**53):
            assert (int(found) if isinstance(result, int) else number(float(found))) == result
