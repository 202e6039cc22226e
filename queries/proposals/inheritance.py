"""A folder beside its parent: what it states to no effect, and what has changed under it since."""

import hashlib
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ...engine import PolicyOptions
from ...engine.language.parts import Part
from ...engine.language.statements import definition, statements
from ...engine.lint.faults import Fault, line_in
from ...engine.policy.catalog import read_yaml
from ...engine.policy.cohorts import PolicyFolder, ancestry
from ...engine.policy.in_effect import Policy
from ...engine.policy.overlay import build_policy, folder_parts
from ...engine.policy.readings import ids_by_name
from ...engine.policy.redefinition import definers
from ...facts.spelling import did_you_mean

_NOTE = re.compile(r"^%!.*", re.MULTILINE)


def parts_named(policy: Policy, name: str) -> list[Part]:
    """Return the part or piece of this name, and the pieces from elsewhere that go when it is replaced."""
    pieces = (part.pieces[name] for part in policy.parts.values() if name in part.pieces)
    found = policy.parts.get(name) or next(pieces, None)
    return [found, *(part for part in policy.parts.values() if part.piece_of == name)] if found else []


def fingerprint(policy: Policy, name: str, is_part: bool) -> str | None:
    """Return a digest of a part, or of a predicate's definition. Comments and layout do not count."""
    if is_part:
        words = _words(parts_named(policy, name))
    else:
        found = (each for part in policy.parts.values() for each in definition(part.text, name))
        words = [token for each in found for token in each.tokens]
    return f"sha-{hashlib.sha256(' '.join(words).encode()).hexdigest()[:8]}" if words else None


def _words(parts: list[Part]) -> list[str]:
    text = "\n".join(part.text for part in parts)
    notes = " ".join(_NOTE.findall(text)).replace("%!", "").split()
    return [*notes, *(token for each in statements(text) for token in each.tokens)]


class Inheritance:
    """The folder is held against all that is applied before it in the policy."""

    def __init__(self, policy: Policy, folder: PolicyFolder) -> None:
        self._folder, self._manifest = folder, folder.path / "policy.yaml"
        self._earlier = policy.folders[: policy.folders.index(folder)]
        self._before = build_policy(self._earlier, PolicyOptions())
        self._parts = folder_parts(folder)
        for part in self._parts:
            part.number_readings(ids_by_name(policy.readings))
        self._recorded: dict[str, str] = folder.manifest.get("based_on", {})

    def faults(self) -> Iterator[Fault]:
        yield from (*self._idle_values(), *self._idle_severities(), *self._outdated())
        for part in self._parts:
            if (old := parts_named(self._before, part.name)) and _words(old) == _words([part]):
                yield Fault(part.path, part.line, f"this copy of {part.name} changes nothing", "warning")

    def unrecorded(self) -> dict[str, str]:
        """Return what `based_on` should gain, for a later change of the parent to be noticed."""
        names = (name for name in self._replaced if name not in self._recorded)
        return {name: digest for name in names if (digest := self._digest(self._own_parent, name))}

    @cached_property
    def _replaced(self) -> dict[str, Part]:
        whole = {part.name: part for part in self._parts if parts_named(self._before, part.name)}
        return whole | {name: part for part in self._parts for name in part.replaces}

    @cached_property
    def _own_parent(self) -> Policy:
        """A later cohort, or another proposal, may stand between the folder and the parent that it names."""
        folders = ancestry(self._folder, {each.name: each for each in self._earlier})[:-1]
        return self._before if folders == self._earlier else build_policy(folders, PolicyOptions())

    def _digest(self, policy: Policy, name: str) -> str | None:
        return fingerprint(policy, name, is_part=self._replaced[name].name == name)

    def _outdated(self) -> Iterator[Fault]:
        for name in self._recorded.keys() - self._replaced.keys():
            said = f"based_on names {name}, which this folder does not replace"
            line = line_in(self._manifest, "based_on", name)
            yield Fault(self._manifest, line, said + did_you_mean(name, self._replaced), "warning")
        for name, part in self._replaced.items():
            now = self._digest(self._before, name)
            if now != (self._recorded.get(name) or self._digest(self._own_parent, name)):
                homes = parts_named(self._before, name) if name == part.name else []
                old = (homes or definers(self._before.parts.values(), name))[0]
                said = (
                    f"{name} has changed in {old.origin} since this replacement was written, which undoes "
                    f"that change; compare with {old.path}:{old.line}, then set `based_on: {{{name}: {now}}}`"
                )
                yield Fault(part.path, part.line, f"{said} in policy.yaml", "warning")

    def _idle_values(self) -> Iterator[Fault]:
        for path in self._folder.catalog_files:
            for name, stated in read_yaml(path).items():
                if old := self._before.catalog.get(name):
                    found = list(_idle_keys((), stated["value"], old.value))
                    if not found and stated.keys() == {"value"} and _is_within(stated["value"], old.value):
                        found = [((), "is what the parent has, so it changes nothing", "warning")]
                    for keys, said, severity in found:
                        dotted, line = ".".join(map(str, (name, *keys))), line_in(path, name, "value", *keys)
                        yield Fault(path, line, f"{dotted} {said}", severity, guessed=True)

    def _idle_severities(self) -> Iterator[Fault]:
        for name, severity in self._folder.manifest.get("severity", {}).items():
            rule_id, _, only = str(name).partition("/")
            if (rule := self._before.rules.get(rule_id)) and rule.part.name not in self._replaced:
                had = {check.severity for key, check in rule.checks.items() if only in ("", key)}
                if had == {severity}:
                    said = f"{name} has the severity {severity} in the parent, so this changes nothing"
                    yield Fault(self._manifest, line_in(self._manifest, "severity", name), said, "warning")


def _idle_keys(keys: tuple[Any, ...], stated: Any, old: Any) -> Iterator[tuple[tuple[Any, ...], str, str]]:
    """Give each attempt to take keys out of a mapping that takes out none."""
    if not isinstance(stated, dict) or not isinstance(old, dict):
        return
    if old and not stated:
        how = f"set each key to null, as in {{{next(iter(old))}: null}}"
        yield keys, f"stays as it is, as a mapping merges into its parent's; to empty it, {how}", "error"
    for key, inner in stated.items():
        if inner is None and key not in old:
            yield keys, f"has no key {key} to take out{did_you_mean(str(key), map(str, old))}", "warning"
        yield from _idle_keys((*keys, key), inner, old.get(key))


def _is_within(stated: Any, old: Any) -> bool:
    if isinstance(stated, dict) and isinstance(old, dict):
        return all(key in old and _is_within(inner, old[key]) for key, inner in stated.items())
    return bool(stated == old)
