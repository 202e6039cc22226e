"""How well `explain` points at the cause, over edited copies of submissions.

    python benchmarks/explanations.py FOLDER [--show N]

FOLDER holds copies NNNN/ beside notes NNNN.txt of what was edited, as the corpus's mutate.py writes them.
"""

import argparse
import re
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from endpoints_lint.engine import check
from endpoints_lint.explain import explain
from endpoints_lint.explain.graph import outcomes_graph
from endpoints_lint.report.answers.proof import ProofAnswer
from endpoints_lint.report.blocks import as_text

ONE_FIELD = re.compile(r"[^:]+: (?P<file>[^;/]+/[\w.]+): (?P<key>\S+) (= [^;]*|removed)\n")
LEAVES = ("field", "file", "catalog", "reading", "fact")


def measure(copy: Path) -> dict | None:
    report = check(copy)
    if not report.errors:
        return None
    graph = explain(report)
    as_text(ProofAnswer(graph).blocks())
    note = copy.with_suffix(".txt").read_text()
    leaves = [data for _, data in graph.nodes(data=True) if data["kind"] in LEAVES]
    edit = ONE_FIELD.fullmatch(note)
    found = None
    if edit and not edit["file"].startswith("every point/"):
        in_file = (leaf for leaf in leaves if leaf.get("file", "").endswith("/" + edit["file"]))
        # Where a whole mapping was put in, the leaf is the faulty key inside it.
        found = any(f"{leaf['field']}.".startswith(edit["key"] + ".") for leaf in in_file)
    messages = [message for root in graph.graph["roots"] for message in graph.successors(root)]
    first = outcomes_graph(report, report.outcomes.problems[:1])
    return {
        "note": f"{copy.name} {note.strip()}",
        "errors": len(report.errors),
        "explained": sum(graph.out_degree(message) > 0 for message in messages),
        "leaves": len(leaves),
        "found": found,
        "lines": len(as_text(ProofAnswer(first, depth=99).blocks()).splitlines()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", type=int, default=10, help="list this many copies that fall short")
    args = parser.parse_args()
    copies = sorted(path for path in args.folder.iterdir() if path.is_dir())
    with ProcessPoolExecutor() as pool:
        failing = [result for result in pool.map(measure, copies, chunksize=5) if result]
    single = [result for result in failing if result["found"] is not None]
    found = sum(result["found"] for result in single)
    explained, errors = (sum(result[key] for result in failing) for key in ("explained", "errors"))
    short = [r["note"] for r in failing if r["found"] is False or r["explained"] < r["errors"]]
    print(*short[: args.show], sep="\n")
    print(f"{len(copies)} copies, {len(failing)} failing; {explained} of {errors} errors explained")
    print(f"edited field among the leaves: {found} of {len(single)} ({found / len(single):.1%})")
    for name, results in (("failing copies", failing), ("single-field edits", single)):
        print(f"median leaves, {name}: {statistics.median(result['leaves'] for result in results):g}")
    fitting = sum(result["lines"] <= 25 for result in failing)
    print(f"first error's whole proof within 25 lines: {fitting} of {len(failing)}")
    sys.exit(explained != errors or found < 0.98 * len(single))


if __name__ == "__main__":
    main()
