"""How long endpoints-lint takes beside the official checker, as the tables of docs/performance.md.

    python benchmarks/speed.py SUBMISSION... [--only SECTION...]

Run it with a Python that has both tools installed. Each SUBMISSION is a folder with one curve that passes.
Every figure is of whole processes, run in turn; a ratio is the median of the ratios within each turn.
"""

import argparse
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from statistics import median
from typing import NamedTuple

LINT = [str(Path(sys.executable).with_name("endpoints-lint"))]
# The official script's main() looks online for a newer release, so its command is called directly.
OFFICIAL = [
    sys.executable,
    "-c",
    "from endpoints_submission_cli.commands.check_submission import check_submission; check_submission()",
]
OFFICIAL_LOOP = [
    sys.executable,
    "-c",
    "import pathlib, sys; from submission_checker import SubmissionChecker\n"
    "for path in sorted(pathlib.Path(sys.argv[1]).iterdir()): assert SubmissionChecker(path).run().passed",
]

Command = Sequence[object]
Table = Iterator[Sequence[object]]


class Cost(NamedTuple):
    """Seconds, and the megabytes of the largest process."""

    wall: float
    cpu: float
    memory: float


def run(command: Command, may_fail: bool = False) -> Cost:
    """A command that breaks would be timed on less than its work, so that ends the benchmark.

    With ``may_fail``, it may answer that a submission fails.
    """
    arguments = list(map(str, command))
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(arguments, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(max(0, output.tell() - 2000))
        last = output.read().decode(errors="replace")
    if process.returncode and not (may_fail and process.returncode == 1 and "Traceback" not in last):
        sys.exit(f"{' '.join(arguments)} exited with {process.returncode}:\n{last}")
    memory = usage.ru_maxrss / (10**6 if sys.platform == "darwin" else 10**6 / 1024)
    return Cost(wall, usage.ru_utime + usage.ru_stime, memory)


def compare(ours: Command, other: Command, pairs: int, may_fail: bool = False) -> tuple[Cost, Cost, Cost]:
    """The median cost of each, and of their ratio. They take turns to go first."""
    turns = []
    for turn in range(pairs):
        if turn % 2:
            theirs, mine = run(other, may_fail), run(ours, may_fail)
        else:
            mine, theirs = run(ours, may_fail), run(other, may_fail)
        turns.append((mine, theirs, Cost(*(a / b for a, b in zip(mine, theirs, strict=True)))))
    mine, theirs, ratio = (Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*turns, strict=True))
    return mine, theirs, ratio


def seconds(cost: Cost) -> str:
    return f"{cost.wall:.2f} s ({cost.cpu:.2f})"


def times(ratio: Cost) -> str:
    return f"**{ratio.wall:.2f}×** ({ratio.cpu:.2f})"


def megabytes(cost: Cost) -> str:
    return f"{cost.memory:.0f} MB"


def one(args: argparse.Namespace, scratch: Path) -> Table:
    """One submission"""
    yield "Submission", "Run", "`check`", "Official", "Ratio", "Memory"
    for path in args.submissions:
        for name, judged, flags, official_flags in (
            ("passing", path, [], []),
            ("passing, JSON", path, ["--format", "json"], ["--json"]),
            ("failing", with_four_points(path, scratch / path.name), [], []),
        ):
            ours, official = [*LINT, "check", *flags, judged], [*OFFICIAL, *official_flags, judged]
            mine, theirs, ratio = compare(ours, official, args.pairs, may_fail=judged != path)
            yield path.name, name, seconds(mine), seconds(theirs), times(ratio), megabytes(mine)


def with_four_points(path: Path, copy: Path) -> Path:
    """Copy a submission with only its lowest point and its three highest, so that it fails."""
    shutil.copytree(path, copy)
    for point in points_of(copy)[1:-3]:
        shutil.rmtree(point)
    return copy


def points_of(path: Path) -> list[Path]:
    return sorted(path.glob("results/*/*/r*/"), key=lambda point: int(point.name[1:]))


def copies(args: argparse.Namespace, folder: Path, count: int) -> Path:
    """Each with a system name of its own."""
    for index in range(count):
        copy = shutil.copytree(args.submissions[index % len(args.submissions)], folder / f"{index:04}")
        system = next(copy.glob("results/*/"))
        system.rename(f"{system}_{index}")
    return folder


def many(args: argparse.Namespace, scratch: Path) -> Table:
    """Many submissions"""
    some, more = (copies(args, scratch / str(count), count) for count in (args.count, 10 * args.count))
    mine, theirs, ratio = compare([*LINT, "check", "-q", some], [*OFFICIAL_LOOP, some], args.long_pairs)
    yield "Submissions", "`check -q`", "Official loop", "Ratio", "Memory"
    yield args.count, seconds(mine), seconds(theirs), times(ratio), megabytes(mine)
    large = run([*LINT, "check", "-q", more])
    yield (
        10 * args.count,
        seconds(large),
        "",
        f"{large.wall / mine.wall:.1f}× the above",
        megabytes(large),
    )


def curves(args: argparse.Namespace, scratch: Path) -> Table:
    """Ten times the curves"""
    for count in 1, 5, 10, 50:
        copy = shutil.copytree(args.submissions[0], scratch / str(count))
        system = next(copy.glob("results/*/"))
        for index in range(1, count):
            shutil.copytree(system, f"{system}_{index}")
    yield "Curves", "Fewer", "More", "Time", "Memory"
    for count in 1, 5:
        more, fewer, ratio = compare(*([*LINT, "check", scratch / str(n)] for n in (10 * count, count)), 3)
        costs = (f"{seconds(cost)}, {megabytes(cost)}" for cost in (fewer, more))
        yield f"{count} to {10 * count}", *costs, times(ratio), f"{ratio.memory:.2f}×"


def commands(args: argparse.Namespace, scratch: Path) -> Table:
    """Other commands"""
    path = args.submissions[0]
    points, failing = points_of(path), with_four_points(path, scratch / "failing")
    plan = ["plan", "--model", points[0].parent.name, "--c-max"]
    # 32 points up to 100,000, with no accuracy run above Low and no Offline point.
    levels = [round(16 * 6250 ** (step / 31)) for step in range(32)]
    build = runpy.run_path(str(Path(__file__).parent.parent / "tests" / "builder.py"))["build"]
    long = build(scratch / "long", points=levels, accuracy=levels[:2], c_max=100_000, elected=None)
    (narrow := scratch / "narrow").mkdir()
    (narrow / "policy.yaml").write_text("parent: 2026-10-C1\nabout: Ultra Low ends at 16.\n")
    (narrow / "catalog.yaml").write_text("ultra_low_max: {value: 16}\n")
    mistyped = shutil.copytree(path, scratch / "mistyped", copy_function=shutil.copyfile)
    declared = mistyped / points[1].relative_to(path) / "point.yaml"
    declared.write_text(declared.read_text().replace("Standardized", "Standard"))
    thirteen = build(scratch / "thirteen", points=(16, 20, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 1024))
    named = {"PASSING": path, "FAILING": failing, "MISTYPED": mistyped, "LONG": long, "NARROW": narrow}
    named |= {"THIRTEEN": thirteen, "FIVE": copies(args, scratch / "five", 5), "PAGE": scratch / "page.html"}
    timed = [
        ["check", "MISTYPED"],
        ["check", "FAILING"],
        ["explain", "PASSING"],
        ["what-if", "PASSING", "--drop-point", points[1].name[1:]],
        ["what-if", "THIRTEEN", "--withdrawable"],
        [*plan, 100_000, "--count", 32],
        ["repair", "FAILING"],
        ["repair", "LONG"],
        ["report", "FIVE", "-o", "PAGE"],
        ["policy", "impact", "steady-state-6-passes", "FIVE"],
        ["policy", "impact", "steady-state-required", "FIVE"],
        ["policy", "diff", "2026-10-C1", "NARROW"],
        ["policy", "diff", "2026-10-C1", "pr-532"],
    ]
    yield "Command", "Time", "Against `check`", "Memory"
    for words in timed:
        command = [*LINT, *(named.get(word, word) for word in words)]
        run(command, may_fail=True)  # so that its modules are compiled and cached
        checked = next((named[name] for name in ("LONG", "THIRTEEN") if name in words), path)
        plain = [*LINT, "check", "-q", checked]
        mine, _, ratio = compare(command, plain, max(1, args.pairs - 2), may_fail=True)
        yield f"`{' '.join(map(str, words))}`", seconds(mine), times(ratio), megabytes(mine)


SECTIONS = {section.__name__: section for section in (one, many, curves, commands)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("submissions", metavar="SUBMISSION", type=Path, nargs="+")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--pairs", type=int, default=5, help="paired runs for a short command")
    parser.add_argument("--long-pairs", type=int, default=3, help="paired runs for many submissions")
    parser.add_argument("--count", type=int, default=100, help="how many submissions are many")
    args = parser.parse_args()
    tools = ", ".join(f"{name} {version(name)}" for name in ("clingo", "typer", "endpoints-submission-cli"))
    print(f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}, {tools}")
    for command in [*LINT, "check"], OFFICIAL:
        run([*command, args.submissions[0]])
    for name in args.only:
        print(f"\n## {SECTIONS[name].__doc__}\n")
        with tempfile.TemporaryDirectory() as scratch:
            for index, row in enumerate(SECTIONS[name](args, Path(scratch))):
                print(f"| {' | '.join(map(str, row))} |", flush=True)
                if index == 0:
                    print("|---" * len(row) + "|")


if __name__ == "__main__":
    main()
