"""Lay a child's parts, values and manifest over its parent's."""

from dataclasses import replace
from pathlib import Path

from ...facts.spelling import did_you_mean
from ..errors import PolicyError
from ..language.functions import NATIVE_LIMIT
from ..language.parts import JOINT, Part, Rule, add_checks, read_parts, take_out
from . import readings as open_readings
from .catalog import Entry, apply_file, apply_param, is_native
from .cohorts import PolicyFolder
from .contract import Values
from .in_effect import ALL_LAYERS, LAYERS, Policy, PolicyChange, PolicyOptions
from .registries import apply_registry


def build_policy(folders: list[PolicyFolder], options: PolicyOptions) -> Policy:
    """Apply the folders in order, with no lint. A policy to ground comes from ``load_policy``."""
    policy = Policy(folders, options)
    for folder in folders:
        _lay_over(policy, folder)
    for param in options.params:
        apply_param(policy.catalog, param)
    for entry in policy.catalog.values():
        if entry.before and isinstance(entry.value, int | float) and not is_native(entry.value):
            _refuse_if_counted(policy, entry)
    open_readings.choose(policy.readings, options.readings)
    if options.declarations or options.declare:
        from .declarations import declaration_facts

        paths = [folder.path for folder in folders]
        policy.declared = declaration_facts(paths, policy.catalog, options.declarations, options.declare)
    for name, path in (("seed_sets", options.seed_sets), ("approved_drafters", options.approved_drafters)):
        if path and (fault := apply_registry(policy.catalog, name, Path(path))):
            policy.registry_faults[name] = fault
    return policy


def _refuse_if_counted(policy: Policy, entry: Entry) -> None:
    """A fraction has no ``catalog_int`` fact, so the rules that count with it would fall silent."""
    if any(use.atom.args[:1] == (entry.name,) for use in policy.graph.uses("catalog_int")):
        wanted = f"a whole number up to {NATIVE_LIMIT:,}"
        raise PolicyError(
            f"{entry.path or entry.origin}: {entry.name} must be {wanted}, but is {entry.value}"
        )


def _lay_over(policy: Policy, folder: PolicyFolder) -> None:
    where = folder.path / "policy.yaml"
    if not folder.is_shipped:
        folder.validate()
    for name in folder.manifest.get("withdraw", []):
        _withdraw(policy, str(name), folder)
    # The Rules count and measure, so the first cohort's entries take no negative number.
    numbers = "any" if "parent" in folder.manifest else "amounts"
    for path in folder.catalog_files:
        apply_file(policy.catalog, path, folder.name, numbers)
    for path in folder.reading_files:
        open_readings.apply_file(policy.readings, path)
    parts = folder_parts(folder)
    reading_ids = open_readings.ids_by_name(policy.readings)
    for part in sorted(parts, key=lambda part: bool(part.piece_of)):
        part.number_readings(reading_ids)
        if part.replaces:
            from .redefinition import redefine  # it needs the reader, which a passing `check` does not

            redefine(policy, part, parts)
            policy.changes += [PolicyChange(folder, "replaces", each, "predicate") for each in part.replaces]
        if inherited := policy.parts.get(part.name) or _pieces(policy, part.name).get(part.name):
            if inherited in parts or any(inherited in each.pieces.values() for each in parts):
                raise PolicyError(f"{part.path}:{part.line}: {inherited.path} has a part {part.name} too")
            part.layer, part.inputs = inherited.layer, part.inputs or inherited.inputs
            _drop(policy, inherited, folder)
            _lend_anew(policy, inherited, part)
            if inherited.cut_by:
                from .redefinition import restore

                restore(inherited, part)
        if whole := policy.parts.get(part.piece_of):
            part.layer = whole.layer
        add_checks(whole, part)
        policy.parts[part.name] = part
    if not folder.is_shipped:
        policy.outside += parts
    for rule in (rule for part in parts for rule in part.rules):
        _add_rule(policy, rule, folder)
    for name, severity in folder.manifest.get("severity", {}).items():
        _set_severity(policy, str(name), severity, where)
        policy.changes.append(PolicyChange(folder, "severity", str(name), severity))
    for exception in folder.manifest.get("exceptions", []):
        _add_exception(policy, exception, folder)


def folder_parts(folder: PolicyFolder) -> list[Part]:
    parts = []
    for path in folder.files("**/*.lp"):
        top = path.relative_to(folder.path).parts[0]
        parts += read_parts(path, top if top in ALL_LAYERS else LAYERS[-1], folder.name, folder.path)
    return sorted(parts, key=lambda part: ALL_LAYERS.index(part.layer))


def _known_rule(policy: Policy, rule_id: str, where: Path) -> Rule:
    try:
        return policy.rule(rule_id)
    except PolicyError as error:
        raise PolicyError(f"{where}: {error}") from None


def _pieces(policy: Policy, name: str) -> dict[str, Part]:
    """Return the pieces of the part that a piece of this name would belong to."""
    whole = policy.parts.get(name.rpartition(JOINT)[0])
    return whole.pieces if whole else {}


def _drop(policy: Policy, part: Part, folder: PolicyFolder, how: str = "replaces") -> None:
    policy.dropped.append(part)
    if whole := policy.parts.get(part.piece_of):
        take_out(whole, part)
    # What another folder added to a rule goes with that rule's part.
    for added in [each for each in policy.parts.values() if each.piece_of == part.name]:
        policy.dropped.append(policy.parts.pop(added.name))
    policy.changes.append(PolicyChange(folder, how, part.name, "part"))
    for rule in part.rules:
        if policy.rules.pop(rule.id, None):
            policy.changes.append(PolicyChange(folder, "withdraws", rule.id, "rule"))


def _lend_anew(policy: Policy, old: Part, new: Part) -> None:
    """The rules that borrow a replaced part's checks get the new wording."""
    for name in old.check_sets.keys() & new.check_sets.keys():
        for rule in policy.rules.values():
            if name in rule.borrows:
                lent = old.check_sets[name].checks
                own = {key: check for key, check in rule.checks.items() if check is not lent.get(key)}
                rule.checks = new.check_sets[name].checks | own


def _withdraw(policy: Policy, name: str, folder: PolicyFolder) -> None:
    if name in policy.rules:
        # Its part stays, as others may use its definitions; with no `rule` fact it judges nothing.
        del policy.rules[name]
        policy.changes.append(PolicyChange(folder, "withdraws", name, "rule"))
    elif name in policy.parts:
        _drop(policy, policy.parts.pop(name), folder, "withdraws")
    elif piece := _pieces(policy, name).get(name):
        _drop(policy, piece, folder, "withdraws")
    elif not any(change.verb == "withdraws" and change.name == name for change in policy.changes):
        hint = did_you_mean(name, policy.rules) or did_you_mean(name, [*policy.parts, *_pieces(policy, name)])
        raise PolicyError(f"{folder.path / 'policy.yaml'}: there is no rule or part {name} to withdraw{hint}")


def _add_exception(policy: Policy, exception: dict[str, str], folder: PolicyFolder) -> None:
    where, model, models = folder.path / "policy.yaml", exception["model"], Values(policy.catalog).models
    rule = _known_rule(policy, exception["rule"], where)
    if model not in models:
        raise PolicyError(f"{where}: there is no model {model} to except{did_you_mean(model, models)}")
    if rule.per in ("submission", "implementation"):
        raise PolicyError(
            f"{where}: {rule.id} judges a whole {rule.per}, so no model can be excepted from it"
        )
    policy.exceptions.append(exception)
    policy.changes.append(PolicyChange(folder, "excepts", rule.id, f"{model}: {exception['reason']}"))


def _add_rule(policy: Policy, rule: Rule, folder: PolicyFolder) -> None:
    where = f"{rule.part.path}:{rule.part.line}"
    # A withdrawn rule counts too: its part would add its own checks to this one's.
    other = policy.homes.get(rule.id)
    if other is not None and policy.parts.get(other.name) is other:
        hint = f"to replace it, name this part `{other.name}`"
        raise PolicyError(f"{where}: {other.origin} has a rule {rule.id} already; {hint}")
    policy.homes[rule.id] = rule.part
    if other is not None and (gone := PolicyChange(folder, "withdraws", rule.id, "rule")) in policy.changes:
        policy.changes.remove(gone)
    policy.changes.append(PolicyChange(folder, "adds" if other is None else "replaces", rule.id, "rule"))
    for name in rule.borrows:
        lenders = [part.check_sets[name] for part in policy.parts.values() if name in part.check_sets]
        if not lenders:
            raise PolicyError(f"{where}: no `%! checks {name}` is defined")
        rule.checks = lenders[-1].checks | rule.checks
    rule.source = rule.source or ("rules" if folder.is_cohort else "proposal")
    policy.rules[rule.id] = rule


def _set_severity(policy: Policy, name: str, severity: str, where: Path) -> None:
    """``name`` is a rule id, or ``rule/check`` for one of its checks."""
    rule_id, _, only = name.partition("/")
    rule = _known_rule(policy, rule_id, where)
    if only and only not in rule.checks:
        raise PolicyError(f"{where}: {rule_id} has no check {only}; it has {', '.join(rule.checks)}")
    rule.checks = {
        key: replace(check, severity=severity) if only in ("", key) else check
        for key, check in rule.checks.items()
    }
