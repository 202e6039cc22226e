"""Each quick way gives what the plain way does."""

import subprocess
import sys
from pathlib import Path

import clingo
from jobs import name_and_process

from endpoints_lint.cli import batch
from endpoints_lint.engine import sought_keys
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.in_effect import LAYERS
from endpoints_lint.engine.solve import grounding as solver
from endpoints_lint.facts import edits, read_submission, submission_facts

FAILING = Path(__file__).parents[2] / "examples" / "failing"


def test_a_solution_has_the_atoms_that_plain_text_gives():
    description = str(min(FAILING.rglob("system_desc.json")).relative_to(FAILING))
    odd = edits.set_field(read_submission(FAILING), description, 'a "b"\\\n\0é😀', ["\ud800", -1])
    policy, facts = load_policy(), submission_facts(odd)
    plain, quick = clingo.Control(), solver.Solution(policy, facts)._control
    plain.add("\n".join([policy.rules_in(LAYERS), *policy.facts_in(LAYERS), *facts]))
    plain.ground(context=solver.Functions())
    assert len(plain.symbolic_atoms) > len(facts)
    assert {atom.symbol for atom in quick.symbolic_atoms} == {atom.symbol for atom in plain.symbolic_atoms}


def test_the_stored_keys_are_those_that_the_shipped_policies_seek():
    """Mend with: python tests/generate.py"""
    assert sought_keys.STORE.read_text("utf-8") == sought_keys.store_text()


def test_workers_are_replaced_and_the_order_is_kept():
    names = [str(index) for index in range(batch._PATHS_PER_WORKER * batch.cores() + 1)]
    with batch.run_each(name_and_process, list(map(Path, names))) as results:
        judged, processes = zip(*results, strict=True)
    assert list(judged) == names
    assert processes[-1] not in processes[: len(names) // 2]


def test_a_passing_check_imports_no_slow_library():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "endpoints_lint.cli",
        "check",
        FAILING.with_name("passing"),
    ]
    log = subprocess.run(command, capture_output=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "clingo" in imported
    assert imported.isdisjoint({"networkx", "pydantic", "rich", "jinja2", "ruamel"})
