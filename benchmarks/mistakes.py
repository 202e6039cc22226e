"""Write copies of sound submissions with one to four mistakes: faults of a run, and slips in the paperwork.

    python benchmarks/mistakes.py OUT ORIGINAL... [--count 330] [--seed 1]

OUT/NNNN/ is the submission, and OUT/NNNN.txt names its original and its mistakes. OUT/as-run/NNNN/ is the
same without the slips, and so holds what the client wrote.
"""

import argparse
import random
import shutil
from pathlib import Path

from submitter import CONFIG, DESCRIPTION, POINT, RUN_FAULTS, SCORES, SUMMARY, load, put, save, swap

POWER = "system_power.json"


def move(path, folder):
    folder.mkdir(exist_ok=True)
    path.rename(folder / path.name)


def nested_scores(rng, points):
    point = rng.choice([point for point in points if (point / SCORES).exists()])
    move(point / SCORES, point / "accuracy")


def nested_summary(rng, points):
    point = rng.choice(points)
    move(point / SUMMARY, point / "performance")


def raised_file(rng, points):
    move(rng.choice(points) / rng.choice([SUMMARY, CONFIG, POINT]), points[0].parent)


def moved_power(rng, points):
    curve = points[0].parent
    move(curve.parent / POWER, rng.choice([curve, curve.parent.parent, rng.choice(points)]))


def renamed_readme(rng, points):
    (readme,) = points[0].parents[3].glob("src/*/README.md")
    readme.rename(readme.with_name(rng.choice(["README.txt", "README", "README.rst"])))


def swapped_files(rng, points):
    name = rng.choice([SUMMARY, SUMMARY, CONFIG, POINT, DESCRIPTION])
    swap(*(point / name for point in rng.sample(points, 2)))


def stray_point(rng, points):
    point = rng.choice(points)
    move(point, rng.choice([point.parent.parent, point.parent / "late"]))


def misnamed_point(rng, points):
    point = rng.choice(points)
    point.rename(point.with_name(f"c{point.name[1:]}"))


def lost_file(rng, points):
    (rng.choice(points) / rng.choice([SUMMARY, CONFIG, DESCRIPTION])).unlink()


def wrong_share(rng, points):
    path = rng.choice(points) / DESCRIPTION
    put(path, "tps_utilization", round((load(path)["tps_utilization"] + 0.5) % 1, 4))


def mistyped_level(rng, points):
    path = rng.choice(points) / POINT
    put(path, "concurrency", load(path)["concurrency"] + 1)


def mistyped_seed(rng, points):
    put(rng.choice(points) / POINT, "runtime_settings.runtime.sample_index_rng_seed", 586478644936801400)


def flat_power(rng, points):
    save(points[0].parents[1] / POWER, {"provisioned_power_w": 10200, "cpu": {"count": 2}})


# A file is edited before it is moved or lost.
SLIPS = [wrong_share, mistyped_level, mistyped_seed, flat_power, swapped_files, swapped_files, nested_scores]
SLIPS += [nested_summary, raised_file, moved_power, renamed_readme, lost_file, stray_point, misnamed_point]


def points_of(root):
    return sorted(root.glob("results/*/*/r[0-9]*/"), key=lambda point: int(point.name[1:]))


def copy(source, target):
    shutil.copytree(source, target, copy_function=shutil.copyfile)
    for folder in (target, *target.rglob("*/")):
        folder.chmod(0o755)
    return target


def write(rng, original, out, name):
    count = rng.choice([1, 1, 2, 3, 3, 4, 4])
    faults = rng.sample(sorted(RUN_FAULTS), min(count, rng.choice([0, 0, 1, 1, 2])))
    points, log = points_of(copy(original, out / "as-run" / name)), []
    for fault in faults:
        fit = [point for point in points if "accuracy" not in fault or (point / SCORES).exists()]
        everywhere = fault == "late cohort" or rng.random() < 0.25
        for point in (chosen := fit if everywhere else [rng.choice(fit)]):
            RUN_FAULTS[fault][1](point)
        log.append(f"{fault} at {'every point' if everywhere else chosen[0].name}")
    root = copy(out / "as-run" / name, out / name)
    for index in sorted(rng.sample(range(len(SLIPS)), count - len(faults))):
        try:
            SLIPS[index](rng, points_of(root))
        except FileNotFoundError:  # an earlier slip took the file
            continue
        log.append(SLIPS[index].__name__.replace("_", " "))
    (out / f"{name}.txt").write_text(f"{original.name}: {'; '.join(log)}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("originals", type=Path, nargs="+")
    parser.add_argument("--count", type=int, default=330)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for number in range(args.count):
        original = args.originals[number % len(args.originals)]
        write(random.Random(f"{args.seed}/{number}"), original, args.out, f"{number:04}")


if __name__ == "__main__":
    main()
