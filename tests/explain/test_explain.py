import json
import shutil
import subprocess
import sys

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from endpoints_lint.engine import PolicyOptions, check
from endpoints_lint.engine.language.matcher import fits
from endpoints_lint.explain import explain
from endpoints_lint.explain.derivation import Derivation
from endpoints_lint.explain.graph import outcomes_graph
from endpoints_lint.facts import edits, read_submission
from endpoints_lint.facts.terms import Term, parse
from endpoints_lint.queries import causes
from endpoints_lint.queries.proposals.cases import EXAMPLES
from endpoints_lint.report.answers.proof import ProofAnswer
from endpoints_lint.report.blocks import as_text


def proof_text(graph):
    return as_text(ProofAnswer(graph).blocks())


def leaves(graph):
    return {
        (data["file"].split("/", 3)[-1], data["field"])
        for _, data in graph.nodes(data=True)
        if data["kind"] == "field"
    }


def keys_of(data, prefix=""):
    pairs = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in pairs:
        yield f"{prefix}{key}"
        yield from keys_of(value, f"{prefix}{key}.")


@st.composite
def edited_examples(draw):
    submission = read_submission(EXAMPLES / draw(st.sampled_from(["passing", "agentic", "failing"])))
    for _ in range(draw(st.integers(1, 3))):
        path = draw(st.sampled_from(sorted(p for p in submission.files if p.startswith("results/"))))
        key = draw(st.sampled_from(list(keys_of(submission.files[path].document.data))))
        value = draw(st.sampled_from([edits.REMOVED, None, 0, 1, 31, 5000, 0.5, "elected", "n/a", True]))
        submission = edits.set_field(submission, path, key, value)
    return submission


@pytest.mark.slow
@settings(max_examples=15)
@given(edited_examples())
def test_every_step_is_sound_and_no_proof_is_circular(submission):
    report = check(submission)
    solution = report.model

    # The answer set is read whole here, so the test does not lean on the explainer's own matching.
    def is_true(atom):
        return any(fits(Term(atom.name, row), atom, {}) for row in solution.rows(atom.name, len(atom.args)))

    outcomes = [
        *report.outcomes.problems,
        *report.outcomes.passed[::25],
        *report.outcomes.not_applicable[::25],
    ]
    graph = outcomes_graph(report, outcomes)
    assert nx.is_directed_acyclic_graph(graph)
    for _, data in graph.nodes(data=True):
        if "atom" in data and "redacted" not in data["atom"]:
            assert is_true(parse(data["atom"])) == data["holds"], data

    # The same holds before steps without wording are collapsed.
    derivation, whole = Derivation(solution), nx.DiGraph()
    waiting = [outcome.atom for outcome in outcomes]
    while waiting:
        proof = derivation.why(waiting.pop())
        assert proof.clause is not None or not derivation.clauses.defines(proof.atom.name), proof.atom
        for premise in proof.premises:
            assert is_true(premise.atom) != premise.literal.negated, (proof.atom, premise.atom)
            if not premise.literal.negated:
                waiting += [] if premise.atom in whole else [premise.atom]
                whole.add_edge(proof.atom, premise.atom)
    assert whole.number_of_edges() and nx.is_directed_acyclic_graph(whole)


def test_an_absence_shows_the_nearest_miss_on_each_side(lint):
    text = lint("explain", "examples/failing", "med-concurrency-coverage").output
    assert "r24 runs at concurrency 24, which is 3 below 27" in text
    assert "r118 runs at concurrency 118, which is 1 above 117" in text
    assert "r118/point.yaml:1" in text and "r16/system_desc.json:8" in text
    assert "r256" not in text and len(text.splitlines()) <= 25


def test_a_point_that_moves_c_min_is_named_once_and_first(example):
    submission = read_submission(example("agentic").root)
    curve = submission.curves[0]
    submission = edits.copy(submission, f"{curve}/r96", f"{curve}/r1")
    for name, key in (
        ("point.yaml", "concurrency"),
        ("config.yaml", "settings.load_pattern.target_concurrency"),
        ("result_summary.json", "run_config.load_pattern.target_concurrency"),
    ):
        submission = edits.set_field(submission, f"{curve}/r1/{name}", key, 1)
    report = check(submission)
    text = proof_text(explain(report, causes=causes(report)))
    assert "1. r1 moved C_min from 16 to 1, so no point lies in Low Concurrency, 2–11" in text.splitlines()[2]
    assert text.count("moved") == 1
    assert "low-concurrency-coverage fails" in text and "accuracy-coverage fails" in text


def test_findings_that_rest_on_a_blamed_field_are_grouped(example):
    copy = example("agentic")
    copy.set("r64/point.yaml", "runtime_settings.load_pattern", "poisson")
    report = check(copy.root)
    graph = explain(report, causes=causes(report))
    (cause,) = graph.graph["causes"]
    assert graph.nodes[cause["node"]]["field"] == "runtime_settings.load_pattern"
    assert {"load-pattern", "offline-point-present"} <= {graph.nodes[n]["rule"] for n in cause["findings"]}


@pytest.mark.slow
def test_every_outcome_can_be_explained(lint, example):
    assert (
        "at least 1200, with" in lint("explain", "examples/passing", "point-duration", "--at", "r64").output
    )
    assert "the curve is single-turn" in lint("explain", "examples/passing", "agentic-osl-range").output
    copy = example()
    (copy.curve / "r64/result_summary.json").unlink()
    text = lint("explain", copy.root, "min-query-count", "--at", "64").output
    assert (
        "min-query-count cannot be checked for r64" in text and "r64/result_summary.json is missing" in text
    )


def test_warnings_are_explained_when_there_is_no_error(lint, example):
    assert "no error or warning" in lint("explain", "examples/passing").output
    copy = example()
    copy.set("*/point.yaml", "steady_state", edits.REMOVED)
    text = lint("explain", copy.root).output
    assert text.count("steady-state-basis warns for r16, r24, r64, r96, r128, r256, r1024") == 1


def test_derived_values_come_with_their_arithmetic(lint):
    power = lint("explain", "examples/passing", "--about", "power").output
    assert "13.05 kW" in power and "2 × 350 + 8 × 1000" in power and "0.5 × 8700" in power
    region = lint("explain", "examples/passing", "--about", "regions", "--at", "r96").output
    assert region.startswith("r96 lies in Medium Concurrency") and "round(16 + ∛(1024 − 16))" in region
    metrics = lint("explain", "examples/passing", "--about", "metrics", "--at", "r96").output
    assert "1,000,000,000" not in metrics and " s" in metrics


@pytest.mark.parametrize(
    "topic", ["accuracy-band", "benchmark-type", "c-min", "offline", "duration", "classification"]
)
def test_each_topic_reaches_the_files(topic):
    assert leaves(explain(EXAMPLES / "passing", about=topic))


def test_field_lists_the_outcomes_that_rest_on_it(lint):
    text = lint("explain", "examples/failing", "--field", "r16/point.yaml:concurrency").output
    assert "med-concurrency-coverage fails" in text and "point-dirname-concurrency passes for r16" in text
    assert "seed-runtime-match" not in text


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["point-cuont"], "did you mean point-count"),
        (["--about", "powr"], "did you mean power"),
        (["--at", "r65"], "the points are r16, r24"),
        (["--field", "r16/point.yaml"], "FILE:KEY"),
    ],
)
def test_a_mistyped_question_gets_the_nearest_answer(lint, args, said):
    result = lint("explain", "examples/passing", *args)
    assert result.exit_code == 2 and said in result.output


def test_json_is_node_link_data_with_located_leaves(lint):
    data = json.loads(lint("explain", "examples/failing", "--format", "json").output)
    graph = nx.node_link_graph(data, edges="edges")
    found = {(d["file"], d["line"], d["field"]) for _, d in graph.nodes(data=True) if d["kind"] == "field"}
    assert ("results/acme_8x/llama3_1-8b/r118/point.yaml", 1, "concurrency") in found
    assert any(d["kind"] == "catalog" and d["clause"] == "§5.4" for _, d in graph.nodes(data=True))


@pytest.mark.slow
def test_verbose_names_the_rule_files_and_depth_cuts(lint):
    assert "shape/regions.lp:" in lint("explain", "examples/failing", "-v").output
    assert "point.yaml" not in lint("explain", "examples/failing", "--depth", "1").output


@pytest.mark.parametrize("format", ["text", "dot", "mermaid"])
def test_a_submissions_text_stays_text(lint, example, format):
    copy = example()
    copy.set("r64/point.yaml", "region", 'x"]; evil [label="<b>\x1b[31m\n')
    text = lint("explain", copy.root, "--format", format).output
    assert "evil" in text and "\x1b" not in text and 'x"]' not in text
    assert format != "mermaid" or "<b>" not in text


NEW_RULE = """
#program worker_pool.
%! rule worker-pool per curve: Some point has a large pool of workers
%! clause §6.1
%! why A test.
%! error none: no point has a large pool
%! fix Use more workers
workers(Curve, Point, @int(Count)) :- point(Curve, Point), field(config(Point), "settings.workers", Count).
large_pool(Curve) :- workers(Curve, Point, Count), Count >= 8.
satisfied("worker-pool", Curve, folder(Curve)) :- large_pool(Curve).
violation("worker-pool", Curve, none, folder(Curve)) :- curve(Curve), not large_pool(Curve).
"""


@pytest.mark.slow
def test_a_new_rule_explains_itself_both_ways(example, tmp_path):
    proposal = tmp_path / "pool"
    proposal.mkdir()
    (proposal / "policy.yaml").write_text("parent: 2026-10-C1\n")
    (proposal / "pool.lp").write_text(NEW_RULE)
    options, copy = PolicyOptions(policies=[proposal]), example()
    copy.set("r24/config.yaml", "settings.workers", 2)
    copy.set("r64/config.yaml", "settings.workers", 6)

    why_not = explain(copy.root, "worker-pool", options=options)
    assert ("r64/config.yaml", "settings.workers") in leaves(why_not)
    assert ("r24/config.yaml", "settings.workers") not in leaves(why_not)
    assert "settings.workers is 6, which is 2 below 8" in proof_text(why_not)

    copy.set("r96/config.yaml", "settings.workers", 9)
    why = explain(copy.root, "worker-pool", options=options)
    assert why.nodes[why.graph["roots"][0]]["status"] == "pass"
    assert leaves(why) == {("r96/config.yaml", "settings.workers")}


@pytest.mark.slow
def test_check_points_to_explain_without_importing_networkx():
    command = [sys.executable, "-X", "importtime", "-m", "endpoints_lint.cli", "check", EXAMPLES / "failing"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout.splitlines()[-1].startswith("Why: endpoints-lint explain ")
    assert "clingo" in done.stderr and "networkx" not in done.stderr


def test_a_file_without_scores_is_a_leaf(example):
    copy = example()
    (copy.curve / "r16/accuracy_results.json").write_text("{}")
    graph = explain(copy.root, "accuracy-valid", at="r16")
    files = {data["file"] for _, data in graph.nodes(data=True) if data["kind"] == "file"}
    assert "results/acme_8x/llama3_1-8b/r16/accuracy_results.json" in files


def test_a_submission_without_points_says_why_it_has_no_accuracy(example):
    copy = example()
    shutil.rmtree(copy.curve)
    assert "holds no r<N> folder" in proof_text(explain(copy.root, "accuracy-present"))
