"""What a planned curve still has to deliver, as the policy derives it."""

from dataclasses import dataclass

from ...engine import Report
from ...engine.solve.advice import advise
from ...facts.terms import Term, as_number


@dataclass(frozen=True)
class OwedRun:
    concurrency: int
    min_duration_s: int | float | None
    min_samples: int | None


@dataclass(frozen=True)
class OwedAccuracy:
    """One run, at any of ``points``; these are several where the choice is still open."""

    band: str
    points: list[int]
    samples: int | None


@dataclass(frozen=True)
class Owed:
    runs: list[OwedRun]
    accuracy: list[OwedAccuracy]
    files: list[str]

    @property
    def hours(self) -> float:
        """The performance runs take at least this long. A pass over the dataset may take longer."""
        return round(sum(run.min_duration_s or 0 for run in self.runs) / 3600, 2)


def owed(report: Report, curve: str) -> Owed:
    advice = advise(report.model)
    levels = dict(report.model.level)
    size = dict(advice.accuracy_size).get(curve)
    runs, files = [], []
    bands: dict[str, list[int]] = {}
    for at, debt in advice.owes:
        match debt if at == curve else None:
            case Term("run", (str(point), seconds, samples)):
                runs.append(OwedRun(levels[point], as_number(seconds) or None, _count(as_number(samples))))
            case Term("accuracy", (str(band), str(point))):
                bands.setdefault(band, []).append(levels[point])
            case Term("file", (name,)):
                files.append(str(name))
    accuracy = [OwedAccuracy(band, sorted(points), _count(size)) for band, points in bands.items()]
    return Owed(
        sorted(runs, key=lambda run: run.concurrency),
        sorted(accuracy, key=lambda run: (run.points[0], run.points[-1])),
        files,
    )


def _count(samples: float | None) -> int | None:
    return int(samples) if samples else None
