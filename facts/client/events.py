"""The figures of a run, recomputed from its event log. Of a request, only a hash and its times are kept."""

import gzip
import stat
import zlib
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from io import BufferedIOBase
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from ..read import limits
from ..read.limits import Refused

_BLOCK_BYTES = limits.MB
_LINE_BYTES = 64 * limits.MB
_DAMAGED_LINES = 100
_ISSUED, _FIRST, _COMPLETE = "sample.issued", "sample.recv_first", "sample.complete"
_START, _STOP = "session.start_performance_tracking", "session.stop_performance_tracking"
_ENDED, _ERROR = "session.ended", "error."
_KEPT = frozenset((_ISSUED, _FIRST, _COMPLETE, _START, _STOP, _ENDED, "session.started"))
_TTFT_RANKS = (50, 90, 95, 99)

Column = NDArray[np.int64]


class _Event(msgspec.Struct, gc=False):
    """The parser skips what is not named here, so no prompt or answer is ever built."""

    event_type: str
    timestamp_ns: int
    sample_uuid: str | None = None
    conversation_id: str | None = None


@dataclass(frozen=True)
class EventLog:
    """``figures`` cover the requests issued while performance was tracked. Times are nanoseconds.

    ``reached`` names the phases that the log shows: ``start`` and ``stop`` of tracking, and ``end``.
    """

    path: Path
    figures: dict[str, int] = field(default_factory=dict)
    reached: tuple[str, ...] = ()
    problem: str | None = None
    damaged_lines: tuple[int, ...] = ()


def read_log(path: Path, advance: Callable[[int], object] = int, *, warmup: bool = False) -> EventLog:
    """Read a log, and tell ``advance`` the size of each block. A fault shows in ``problem``.

    ``warmup`` has only the head read, for the figures of the requests that were issued before tracking.
    """
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            return EventLog(path, problem="it is not a regular file")
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as stream:
            return scan_log(path, stream, advance, warmup=warmup)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return EventLog(path, problem="it is cut off, damaged, or not a gzip file")
    except OSError as error:
        return EventLog(path, problem=limits.cause_of(error))


def scan_log(
    path: Path, stream: BufferedIOBase, advance: Callable[[int], object] = int, *, warmup: bool = False
) -> EventLog:
    tally = _Tally()
    try:
        for block in _blocks(stream, advance):
            # Lines are out of order, so the head ends a block after tracking starts.
            is_last = warmup and _START in tally.columns
            tally.add(block)
            if is_last:
                break
    except Refused as refusal:
        return EventLog(path, problem=str(refusal))
    if tally.damaged and not tally.columns:
        return EventLog(path, problem="no line of it is an event of the client")
    phases = {"start": _START, "stop": _STOP, "end": _ENDED}
    reached = tuple(name for name, kind in phases.items() if kind in tally.columns)
    figures = (_warmup_figures if warmup else _figures)(tally) if _START in tally.columns else {}
    return EventLog(path, figures, reached, damaged_lines=tuple(tally.damaged))


def _blocks(stream: BufferedIOBase, advance: Callable[[int], object]) -> Iterator[bytes]:
    """Yield blocks that end with a whole line, unless the file does not."""
    mark = b"\xef\xbb\xbf"
    while block := stream.read(_BLOCK_BYTES):
        rest = stream.readline(_LINE_BYTES)
        if len(rest) == _LINE_BYTES:
            raise limits.PastLimit(f"a line is longer than the limit of {_LINE_BYTES // limits.MB} MB")
        advance(len(block) + len(rest))
        yield block.removeprefix(mark) + rest
        # What a running client appends now would begin in the middle of a line.
        if not (rest or block).endswith(b"\n"):
            return


class _Tally:
    """It keeps a column of (request, time) pairs for each kind of event. Lines may come in any order."""

    def __init__(self) -> None:
        self.columns: defaultdict[str, array[int]] = defaultdict(lambda: array("q"))
        self.conversations: dict[str, int] = {}
        self.damaged: list[int] = []
        self._lines = 0
        self._decoder = msgspec.json.Decoder(_Event)

    def add(self, block: bytes) -> None:
        try:
            events = self._decoder.decode_lines(block)
        except (ValueError, RecursionError):
            events = list(self._line_by_line(block))
        self._lines += block.count(b"\n")
        try:
            self._keep(events)
        except OverflowError:
            raise Refused("a timestamp_ns does not fit 64 bits") from None

    def _line_by_line(self, block: bytes) -> Iterator[_Event]:
        for number, line in enumerate(block.splitlines(keepends=True), self._lines + 1):
            try:
                yield self._decoder.decode(line)
            except (ValueError, RecursionError):
                # A last line with no end is still being written.
                if line.strip() and (line.endswith(b"\n") or not line.startswith(b"{")):
                    self.damaged.append(number)
                if len(self.damaged) > _DAMAGED_LINES:
                    cause = f"over {_DAMAGED_LINES} lines, from line {self.damaged[0]} on, are not events"
                    raise Refused(f"{cause} of the client") from None

    def _keep(self, events: list[_Event]) -> None:
        columns = self.columns
        for event in events:
            kind = event.event_type
            if kind in _KEPT or (kind.startswith(_ERROR) and (kind := _ERROR)):
                column = columns[kind]
                column.append(hash(event.sample_uuid))
                column.append(event.timestamp_ns)
                if event.conversation_id and kind == _ISSUED:
                    self.conversations[event.conversation_id] = min(
                        event.timestamp_ns, self.conversations.get(event.conversation_id, event.timestamp_ns)
                    )

    def column(self, kind: str) -> tuple[Column, Column]:
        """Return the requests in order, each once, and the time of each."""
        pairs = np.frombuffer(self.columns.get(kind, b""), np.int64).reshape(-1, 2)
        requests, first = np.unique(pairs[:, 0], return_index=True)
        return requests, pairs[first, 1]

    def answered(self, kind: str, requests: Column, issued: Column) -> tuple[Column, Column]:
        """Return the times of issue and of this event, for the requests that have such an event."""
        others, times = self.column(kind)
        _, mine, theirs = np.intersect1d(requests, others, assume_unique=True, return_indices=True)
        return issued[mine], times[theirs]


def _warmup_figures(tally: _Tally) -> dict[str, int]:
    start = min(tally.columns[_START][1::2])
    requests, issued = tally.column(_ISSUED)
    requests, issued = requests[issued < start], issued[issued < start]
    if not len(requests):
        return {}
    _, done = tally.answered(_COMPLETE, requests, issued)
    return {
        "issued": len(requests),
        "completed": len(done),
        "duration_ns": start - int(issued.min()),
        "most_in_flight": _most_in_flight(issued, done),
    }


def _figures(tally: _Tally) -> dict[str, int]:
    start = min(tally.columns[_START][1::2])
    stop = max(tally.columns[_STOP][1::2]) if _STOP in tally.columns else np.iinfo(np.int64).max
    requests, issued = tally.column(_ISSUED)
    tracked = (start <= issued) & (issued <= stop)
    requests, issued = requests[tracked], issued[tracked]
    answered = partial(tally.answered, requests=requests, issued=issued)
    sent, done = answered(_COMPLETE)
    figures = {
        "issued": len(requests),
        "completed": len(done),
        "failed": len(answered(_ERROR)[0]),
        "duration_ns": int(done.max(initial=start)) - start,
        "latency_ns": sum(map(int, done - sent)),
        "most_in_flight": _most_in_flight(issued, done),
    }
    if tally.conversations:
        figures["conversations"] = sum(start <= begun <= stop for begun in tally.conversations.values())
    sent, first = answered(_FIRST)
    if len(waits := np.sort(first - sent)):
        # The client's percentile is the lower neighbour, not an interpolation.
        figures |= {f"ttft_p{rank}_ns": int(waits[rank * (len(waits) - 1) // 100]) for rank in _TTFT_RANKS}
    return figures


def _most_in_flight(issued: Column, done: Column) -> int:
    ended_before = np.searchsorted(np.sort(done), np.sort(issued), side="right")
    return int((np.arange(1, len(issued) + 1) - ended_before).max(initial=0))
