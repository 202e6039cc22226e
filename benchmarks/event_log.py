"""The rate and the peak memory of `check` on a run with a generated event log.

python benchmarks/event_log.py [MEGABYTES...]
"""

import runpy
import sys
import tempfile
from pathlib import Path

from speed import LINT, run

PROJECT = Path(__file__).parent.parent
# A prompt and an answer of this many bytes each, which is about a thousand tokens.
TEXT_BYTES = 4000


def main() -> None:
    write_log = runpy.run_path(str(PROJECT / "tests/event_logs.py"))["write_log"]
    print("| Log | Requests | Whole process | Rate | Memory |\n|---|---|---|---|---|")
    for megabytes in map(int, sys.argv[1:] or ("200", "2000")):
        with tempfile.TemporaryDirectory() as scratch:
            log, requests = Path(scratch) / "events.jsonl", megabytes * 10**6 // (2 * TEXT_BYTES + 400)
            write_log(log, requests, 64, 1, ended=False, text_bytes=TEXT_BYTES)
            size = log.stat().st_size / 10**6
            cost = run([*LINT, "check", PROJECT / "examples/raw/base.yaml", "--events", log], may_fail=True)
        figures = f"{cost.wall:.1f} s | {size / cost.wall:.0f} MB/s | {cost.memory:.0f} MB"
        print(f"| {size:,.0f} MB | {requests:,} | {figures} |")


if __name__ == "__main__":
    main()
