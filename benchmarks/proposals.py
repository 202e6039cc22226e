"""Hold `policy diff` and `policy prove` to `check` and `plan`, on seeded proposals of every head and layer.

    python benchmarks/proposals.py [--count 108] [--seed 1]

It exits with 1 if a claim was false.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

from endpoints_lint.engine import PolicyOptions
from endpoints_lint.facts import SelectionError
from endpoints_lint.queries.curves.planning import plan
from endpoints_lint.queries.proposals.diff.comparison import compare
from endpoints_lint.queries.proposals.prove.proving import prove

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from seeded_proposals import BASE, differences, seeded, subjects  # noqa: E402

SUBJECTS, REQUESTS, C_MAX, TIME_LIMIT = 30, 4, 300, 60


def has_a_curve(model: str, c_max: int, c_min: int, options: PolicyOptions) -> bool:
    try:
        return plan(model, c_max, c_min, options=options).possible is True
    except SelectionError:
        return False


def tried(proposal: tuple[Path, str, str]) -> tuple[str, str, list[str]]:
    """Return what the diff and the proof say, and each claim of theirs that is false."""
    folder, rng, false = proposal[0], random.Random(proposal[0].name), []
    diff = compare(BASE, str(folder), PolicyOptions(), TIME_LIMIT)
    said = "a witness" if diff.witnesses else "no verdict differs"
    said = said if diff.decided else "a witness, but not decided in full" if diff.witnesses else "not decided"
    every = list(range(len(subjects())))
    moved, rules = differences(folder, every if said == "no verdict differs" else rng.sample(every, SUBJECTS))
    if moved and said == "no verdict differs":
        false.append(f"{moved} verdicts differ")
    if unnamed := rules - {each.rule for each in diff.effects if each.outcome != "no_effect"}:
        false.append(f"the findings of {sorted(unnamed)} differ")
    proof = prove(str(folder), PolicyOptions(), C_MAX, time_limit=TIME_LIMIT)
    for _ in range(REQUESTS if proof.holds else 0):
        request = rng.choice(proof.models), rng.choice([40, rng.randint(33, C_MAX)]), rng.randint(1, 32)
        if not has_a_curve(*request, proof.side.options) and has_a_curve(*request, PolicyOptions()):
            false.append(f"plan finds no curve for {request}")
    return said, {True: "holds", False: "does not hold", None: "not decided"}[proof.holds], false


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--count", type=int, default=108)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="write the proposals to this new folder, and keep them")
    parser.add_argument("--jobs", type=int, help="processes; one for each core by default")
    args = parser.parse_args()
    tally, wrong = Counter[str](), 0
    with tempfile.TemporaryDirectory() as scratch, Pool(args.jobs, maxtasksperchild=6) as pool:
        proposals = list(seeded(args.keep or Path(scratch), args.count, args.seed))
        for (folder, kind, layer), found in zip(proposals, pool.imap(tried, proposals), strict=True):
            print(folder.name, kind, layer, *found, sep="; ", flush=True)
            tally.update([f"diff: {found[0]}", f"prove: {found[1]}"])
            wrong += len(found[2])
    print(
        f"{len({each[1] for each in proposals})} kinds, {len({each[2] for each in proposals} - {''})} layers"
    )
    print(*(f"{said}: {number} of {args.count}" for said, number in sorted(tally.items())), sep="\n")
    print(f"false claims: {wrong}, on up to {len(subjects())} subjects each")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
