"""Hold the upload gate to the official checker on seeded copies with odd files.

    python benchmarks/odd_gate.py [SOUND_SUBMISSION...] [--count 500] [--seed 1]

The copies are of invented submissions, and of those that are named. It exits with 1 on a false accept, a
false reject, or a pass whose upload would not be accepted.
"""

import argparse
import sys
import tempfile
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from odd_files import outcomes, write_odd, write_sound  # noqa: E402

BATCH = 25


def judged(roots: list[Path]) -> list[str]:
    return list(outcomes(roots))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sound", type=Path, nargs="*")
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="write the copies to this new folder, and keep them")
    parser.add_argument("--jobs", type=int, help="processes; one for each core by default")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, Pool(args.jobs, maxtasksperchild=1) as pool:
        originals = [*write_sound(Path(scratch, "sound")), *args.sound]
        copies = write_odd(args.keep or Path(scratch, "odd"), originals, args.count, args.seed)
        roots = list(copies)
        batches = [roots[start : start + BATCH] for start in range(0, len(roots), BATCH)]
        found = [outcome for batch in pool.imap(judged, batches) for outcome in batch]
    for (root, oddity), outcome in zip(copies.items(), found, strict=True):
        if outcome not in ("accept", "reject"):
            print(f"{root.name} {outcome}: {oddity}")
    reasons = [outcome for outcome in found if " (" in outcome]
    for counts in (Counter(reasons), Counter(outcome.partition(" (")[0] for outcome in found)):
        print(", ".join(f"{name} {n} ({n / len(found):.1%})" for name, n in counts.most_common()))
    sys.exit(any(outcome.startswith("false") for outcome in found))


if __name__ == "__main__":
    main()
