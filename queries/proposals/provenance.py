"""Where each value of a policy came from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...engine.policy.catalog import Entry, dotted_values, numbers_in
from ...engine.policy.in_effect import Policy


@dataclass(frozen=True)
class Setting:
    """One value by its dotted name. ``was`` is the one that ``origin`` replaced; None stands for no value."""

    name: str
    value: Any
    origin: str
    was: Any
    entry: Entry

    @property
    def measure(self) -> tuple[str | None, list[float] | None]:
        """The unit and the range, if it holds a number."""
        return (
            self.entry.measure(self.name.rpartition(".")[2]) if any(numbers_in(self.value)) else (None, None)
        )


def settings(policy: Policy) -> Iterator[Setting]:
    for entry in policy.catalog.values():
        history = [entry]
        while earlier := history[-1].before:
            history.append(earlier)
        values = [_leaves(each) for each in history] + [{}]
        for name in dict.fromkeys(name for each in values for name in each):
            # The origin is the newest folder or option that gave it a different value.
            age = next(i for i in range(len(history)) if values[i].get(name) != values[i + 1].get(name))
            yield Setting(name, values[0].get(name), history[age].origin, values[age + 1].get(name), entry)


def _leaves(entry: Entry) -> dict[str, Any]:
    values = dotted_values(entry.name, entry.value)
    # Rules see the key of an empty mapping too.
    return {key: each for key, each in values if each is not None and not (isinstance(each, dict) and each)}
