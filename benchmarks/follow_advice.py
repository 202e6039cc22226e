"""Follow the first plan of `repair` on edited copies, and judge the outcome with both checkers.

    python benchmarks/follow_advice.py COPIES ORIGINAL... [--only NNNN...]

COPIES holds NNNN/, a submission, and NNNN.txt, which reads "NAME OF THE ORIGINAL: edit; edit". It exits with
1 if a plan does not lead to a pass, or if a run is lost to a slip in the paperwork.
"""

import argparse
import filecmp
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import asdict
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from submission_checker import SubmissionChecker
from submitter import Submitter

from endpoints_lint.engine import check
from endpoints_lint.queries import repair

TYPED = {"point.yaml", "system_desc.json", "system_power.json"}
COSTLY = {"drop_point", "drop_accuracy", "run_point", "rerun_point", "run_offline", "run_accuracy"}


def edited_files(copy, original):
    files = [{p.relative_to(root) for p in root.rglob("*") if p.is_file()} for root in (copy, original)]
    changed = {path for path in files[0] & files[1] if not filecmp.cmp(copy / path, original / path, False)}
    return changed | (files[0] ^ files[1])


def names_an_edit(cause, edited):
    """By a file that its actions touch or, if they touch none, by the point that it runs or blames."""
    named = {Path(file) for action in cause.actions for file in action.files}
    named = named or {Path(finding.file) for finding in cause.findings}
    named |= {
        path.parent for path in edited for each in cause.actions if path.parent.name == f"r{each.concurrency}"
    }
    return any(path.is_relative_to(place) for path in edited for place in named)


def followed(copy, original, plan):
    """The errors that are left."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(shutil.copytree(copy, Path(scratch) / "copy"))
        submitter = Submitter(root, original)
        for action in plan.actions:
            submitter.do(asdict(action))
        report = check(root)
        # As the plan's notes say: a new run may move the peak, and a restored file cannot be known before.
        if not report.passed and (plan.needs_run or plan.for_the_submitter):
            for action in (action for again in repair(report).plans[:1] for action in again.actions):
                if action.action in ("set_tps_utilization", "set_region") or plan.for_the_submitter:
                    submitter.do(asdict(action))
            report = check(root)
        return [error.rule for error in report.errors] + ["official"] * (
            not SubmissionChecker(root).run().passed
        )


def tally(originals, copy):
    name, _, log = copy.with_suffix(".txt").read_text().strip().partition(": ")
    if (report := check(copy)).passed:
        return Counter(), []
    found, edited = repair(report, time_limit=120), edited_files(copy, originals[name])
    counts, remarks = Counter(failing=1), []
    if found.plans and not found.left_to_do:
        try:
            left = followed(copy, originals[name], found.plans[0])
        except (OSError, LookupError, TypeError) as error:
            left = [f"the plan cannot be carried out: {error!r}"]
        counts.update(planned=1, passed=not left)
        remarks += [f"still fails {', '.join(dict.fromkeys(left))}"] * bool(left)
    if "; " not in log:
        is_right = len(found.causes) == 1 and names_an_edit(found.causes[0], edited)
        counts.update(single=1, one_cause=is_right)
        remarks += [f"{len(found.causes)} causes"] * (not is_right)
    if all(path.name in TYPED and (copy / path).parent.exists() for path in edited):
        costly = any(action.action in COSTLY for plan in found.plans[:1] for action in plan.actions)
        counts.update(paperwork=1, costly=costly)
        remarks += ["loses a run"] * costly
    return counts, [f"{copy.name}: {', '.join(remarks)} ({log[:200]})"] * bool(remarks)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("copies", type=Path)
    parser.add_argument("originals", type=Path, nargs="+")
    parser.add_argument("--only", nargs="+", metavar="NNNN")
    args = parser.parse_args()
    copies = [path for path in sorted(args.copies.glob("*/")) if not args.only or path.name in args.only]
    total = Counter()
    # clingo never frees a term, so a worker grows.
    with Pool(maxtasksperchild=25) as pool:
        for counts, remarks in pool.imap(
            partial(tally, {path.name: path for path in args.originals}), copies
        ):
            total += counts
            print(*remarks, sep="\n", end="\n" * bool(remarks), flush=True)
    print(f"{total['failing']} failing copies")
    print(f"{total['passed']} of {total['planned']} with a whole plan pass both checkers after it")
    print(f"{total['one_cause']} of {total['single']} single edits give one cause, at the edited file")
    print(f"{total['costly']} of {total['paperwork']} edits of paperwork alone drop or repeat a run")
    sys.exit(total["passed"] < total["planned"] or total["costly"] > 0 or not total["planned"])


if __name__ == "__main__":
    main()
