"""Catalog numbers outside their entry's range, as when a percentage is given for a share."""

from collections.abc import Iterator

from ..policy.catalog import numbers_in
from .faults import Fault, line_in
from .scope import Scope


def range_faults(scope: Scope) -> Iterator[Fault]:
    for entry, path in scope.entries:
        inherited = set(numbers_in(entry.before.value)) if entry.before else set()
        for keys, number in set(numbers_in(entry.value)) - inherited:
            unit, span = entry.measure(keys[-1] if keys else None)
            if span and not span[0] <= number <= span[1]:
                name, (low, high) = ".".join(map(str, (entry.name, *keys))), span
                said = f"{name} is {number}, outside its range of {low:,} to {high:,}"
                said += f" ({unit})" if unit else ""
                if high <= 2 and low <= number / 100 <= high and number >= 2:
                    said += f"; for {number}%, write {number / 100:.10g}"
                line = line_in(path, entry.name, "value", *keys)
                yield Fault(path, line, f"{said}. If it is right, give a wider `range`", guessed=True)
