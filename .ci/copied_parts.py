"""A stored proposal may hold a copy of a released part. Name each part whose copy would no longer load.

python .ci/copied_parts.py RELEASED_RULES_ASP
"""

import sys
from pathlib import Path

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.engine.language.clauses import body_atoms, signature
from endpoints_lint.engine.language.parts import read_parts
from endpoints_lint.engine.language.reader import read_clauses
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.contract import READ_BY_PYTHON

broken = False
for folder in (manifest.parent for manifest in Path(sys.argv[1]).glob("*/policy.yaml")):
    graph = load_policy(PolicyOptions(cohort=folder.name)).graph
    today = graph.declared | {signature(clause.head) for clause in graph.clauses}
    for part in (part for path in folder.rglob("*.lp") for part in read_parts(path, "", "", folder)):
        clauses = [*read_clauses(part), *(each for each in graph.clauses if each.part.name != part.name)]
        read = {signature(atom) for clause in clauses for atom in body_atoms(clause.body)}
        read |= READ_BY_PYTHON.keys() & today
        if lacking := read - graph.declared - {signature(clause.head) for clause in clauses}:
            print(f"a copy of the part {part.name} leaves undefined: {sorted(lacking)}")
            broken = True
sys.exit(broken)
