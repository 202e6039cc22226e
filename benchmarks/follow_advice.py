"""Follow the first plan of `repair` on edited copies, and judge the outcome with both checkers.

    python benchmarks/follow_advice.py COPIES ORIGINAL... [--only NNNN...]

COPIES holds NNNN/, a submission, and NNNN.txt, which reads "NAME OF THE ORIGINAL: edit; edit", as mistakes.py
writes them. It exits with 1 if a whole plan does not lead to a pass, if "no run needed" is untrue, or if a
run is lost to a slip in the paperwork.
"""

import argparse
import filecmp
import os
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import asdict
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from unittest import mock

from submission_checker import SubmissionChecker
from submitter import RUN_FAULTS, Submitter, save

from endpoints_lint.engine import PolicyOptions, check
from endpoints_lint.engine.load import load_policy
from endpoints_lint.queries import RepairPlan, repair
from endpoints_lint.queries.repairs.repairing import first_plan

TYPED = {"point.yaml", "system_desc.json", "system_power.json"}
FOLLOWING = {"set_tps_utilization", "set_region"}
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


def followed(copy, original, plan, faults):
    """Return the errors that are left, and whether a run is then still needed."""
    with tempfile.TemporaryDirectory() as scratch, mock.patch.dict(os.environ):
        root, as_run = Path(shutil.copytree(copy, Path(scratch) / "copy")), copy.parent / "as-run" / copy.name
        submitter, options = Submitter(root, original, faults, as_run if as_run.exists() else None), None
        actions = [*plan.actions, *plan.by_hand]
        for _ in range(4):
            for action in actions:
                submitter.do(asdict(action))
            if submitter.seed_set:
                options = PolicyOptions(seed_sets=newer_seed_sets(Path(scratch), submitter.seed_set))
            if (report := check(root, options)).passed or not (again := first_plan(report, time_limit=120)):
                break
            # As the notes say: check again after a restored file, and after a run, which may move the peak.
            actions = [*again.actions, *again.by_hand]
            if not plan.for_the_submitter:
                actions = [action for action in actions if plan.needs_run and action.action in FOLLOWING]
            if not actions:
                break
        left = [error.rule for error in report.errors]
        return left + ["official"] * (not SubmissionChecker(root).run().passed), bool(
            left and again and again.needs_run
        )


def newer_seed_sets(folder, cohort):
    seeds = {
        key: seed for key, seed in load_policy().catalog["seed_sets"].value["A"].items() if "seed" in key
    }
    save(folder / "seedset.yaml", {"seed_sets": [{"id": "B", "cohorts": [cohort], **seeds}]})
    os.environ["MLPERF_ENDPOINTS_SEED_SETS"] = str(folder / "seedset.yaml")
    return folder / "seedset.yaml"


def tally(originals, copy):
    name, _, log = copy.with_suffix(".txt").read_text().strip().partition(": ")
    if (report := check(copy)).passed:
        return Counter(), []
    found, edited = repair(report, time_limit=120), edited_files(copy, originals[name])
    faults = [fault for fault in RUN_FAULTS if f"{fault} at " in log]
    counts, remarks = Counter(failing=1), []
    plan = found.plans[0] if found.plans else RepairPlan([], [], [], False, report, [])
    if not found.plans:
        plan.by_hand.extend(action for cause in found.causes for action in cause.actions)
    is_whole, is_free = bool(found.plans and not found.left_to_do), plan.hours_known and not plan.hours
    if is_whole or is_free:
        try:
            left, needs_run = followed(copy, originals[name], plan, faults)
        except (OSError, LookupError, TypeError, ValueError) as error:
            left, needs_run = [f"the plan cannot be carried out: {error!r}"], False
        counts.update(planned=is_whole, passed=is_whole and not left)
        if is_free:
            counts.update(free=1, untrue=needs_run, unconfirmed=bool(left) and not needs_run)
        remarks += [f"still fails {', '.join(dict.fromkeys(left))}"] * bool(left)
        remarks += ["needs a run after all"] * (is_free and needs_run)
    if "; " not in log:
        is_right = len(found.causes) == 1 and names_an_edit(found.causes[0], edited)
        counts.update(single=1, one_cause=is_right)
        remarks += [f"{len(found.causes)} causes"] * (not is_right)
    if (copy.parent / "as-run").exists():
        is_paperwork = not faults
    else:  # a cohort that comes after the seeds have closed takes new runs
        is_paperwork = all(path.name in TYPED and (copy / path).parent.exists() for path in edited)
        is_paperwork &= "every point/point.yaml: target_cohort = '2026-12-C1'" not in log
    if is_paperwork:
        costly = any(action.action in COSTLY for action in plan.actions)
        counts.update(paperwork=1, costly=costly)
        remarks += ["loses a run"] * costly
    return counts, [f"{copy.name}: {', '.join(remarks)} ({name}: {log[:200]})"] * bool(remarks)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("copies", type=Path)
    parser.add_argument("originals", type=Path, nargs="+")
    parser.add_argument("--only", nargs="+", metavar="NNNN")
    args = parser.parse_args()
    copies = [path for path in sorted(args.copies.glob("[0-9]*/")) if not args.only or path.name in args.only]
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
    print(f"{total['untrue']} of {total['free']} that say that no run is needed do need one")
    print(f"{total['unconfirmed']} of those could not be followed to a pass, so they prove nothing")
    print(f"{total['one_cause']} of {total['single']} single edits give one cause, at the edited file")
    print(f"{total['costly']} of {total['paperwork']} edits of paperwork alone drop or repeat a run")
    sys.exit(
        total["passed"] < total["planned"] or total["costly"] + total["untrue"] > 0 or not total["planned"]
    )


if __name__ == "__main__":
    main()
