"""What ``policy prove`` prints."""

import shlex
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from ...queries.proposals.diff.trials import Side
from ...queries.proposals.prove.proving import Counterexample, Feasibility
from ...queries.proposals.prove.requests import Block
from ..blocks import Answer, Blocks, Paragraph, Span, bold, code, section
from ..check.grouping import rules_of
from ..flags import policy_flags
from ..phrases import count, listed
from .curve import what_if_command

_BLOCKS_SHOWN, _RULES_SHOWN = 12, 12


def _flags(side: Side | None) -> str:
    return policy_flags(side.options) if side else ""


def _plan_command(example: Counterexample, side: Side | None) -> str:
    c_max, c_min, model = example.request
    return f"endpoints-lint plan --model {shlex.quote(model)} --c-min {c_min} --c-max {c_max}{_flags(side)}"


@dataclass
class ProveAnswer(Answer):
    proof: Feasibility

    def json(self) -> dict[str, Any]:
        proof = self.proof
        return {
            "policy": proof.side.name,
            "parent": proof.parent and proof.parent.name,
            "holds": proof.holds,
            "counterexamples": [
                {
                    **dict(reversed(each.request._asdict().items())),
                    "rules": each.rules,
                    "proven": each.is_proven,
                    "command": _plan_command(each, proof.side),
                    "parent_command": _plan_command(each, proof.parent),
                    "curve_command": what_if_command(each.curve) + _flags(proof.parent),
                }
                for each in proof.counterexamples
            ],
            "bounds": {"models": proof.models, "c_min": proof.c_min, "c_max": proof.c_max},
            "tally": asdict(proof.tally),
            "without_curve": [block._asdict() | {"rules": rules} for block, rules in proof.without_curve],
            "undecided": [block._asdict() for block in proof.undecided],
            "no_curve_at_all": proof.conflict_everywhere,
            "rules_used": proof.used,
            "rules_not_used": proof.not_used,
            "not_searched": proof.not_searched,
            "rules_sampled": proof.on_new_shapes,
            "sampled": proof.sampled,
            "rejected_samples": [
                {"rules": rules_of(each.errors), "command": what_if_command(each.curve) + _flags(proof.side)}
                for each in proof.doubts
            ],
            "never_fire": proof.idle.never_fail,
            "implied_by": proof.idle.implied_by,
            "complete": proof.complete and proof.idle.complete,
        }

    def blocks(self) -> Blocks:
        return (*self._sections(), bold(_verdict(self.proof)))

    def page(self) -> Blocks:
        return _verdict(self.proof), *self._sections()

    def _sections(self) -> Blocks:
        proof, parent = self.proof, self.proof.parent
        title = "No compliant curve"
        if parent:
            title = f"A compliant curve under {parent.name}, and none under {proof.side.name}"
        lines = [
            f"{_requests(block, proof)}: {listed(rules) or 'the model is withdrawn'}"
            for block, rules in proof.without_curve
        ]
        yield from section(title, _some(lines))
        yield from section("The smallest counterexample", _smallest(proof))
        yield from section("Proven", _proven(proof))
        yield from section("Only sampled", _sampled(proof))
        yield from section(Span("Not decided", "warning"), _not_decided(proof))


def _requests(block: Block, proof: Feasibility) -> str:
    c_min, c_max = ("–".join(f"{n:,}" for n in dict.fromkeys(ends)) for ends in (block.c_min, block.c_max))
    models = "every model" if len(block.models) == len(proof.models) else ", ".join(block.models)
    return f"C_min {c_min}, C_max {c_max}, {models}"


def _some(lines: list[str]) -> list[str]:
    return [*lines[:_BLOCKS_SHOWN], "and more; --format json lists them"] if lines[_BLOCKS_SHOWN:] else lines


def _smallest(proof: Feasibility) -> Blocks:
    if proof.parent and proof.counterexamples:
        first = proof.counterexamples[0]
        yield code(_plan_command(first, proof.side))
        yield f"Under {proof.parent.name}, this curve passes:"
        yield code(what_if_command(first.curve) + _flags(proof.parent))


def _proven(proof: Feasibility) -> Blocks:
    tally = proof.tally
    yield (
        f"{count(tally.requests, 'request')}: {count(len(proof.models), 'model')}, C_min 1–{proof.c_min}, "
        f"and each C_max above it up to {proof.c_max:,}"
    )
    yield Paragraph(
        "A request for a curve is one model, C_min and C_max. It is judged by the "
        f"{count(len(proof.used), 'rule')} of shape, which say where a curve's points, Offline run and "
        "accuracy runs must lie."
    )
    yield f"{tally.with_curve:,} have a compliant curve"
    if tally.lost:
        yield f"{tally.lost:,} had one, and have none now"
    yield f"{tally.never:,} " + (
        f"have none, and had none under {proof.parent.name}" if proof.parent else "have none"
    )
    for rules in dict.fromkeys(map(tuple, proof.conflict_everywhere.values())):
        models = [model for model, each in proof.conflict_everywhere.items() if tuple(each) == rules]
        whose = "at all" if len(models) == len(proof.models) else f"of {', '.join(models)}"
        yield f"{proof.side.name} admits no curve {whose}: none satisfies {' and '.join(rules)}"


def _sampled(proof: Feasibility) -> Blocks:
    if proof.sampled:
        outcome = f"rejects {len(proof.doubts)}" if proof.doubts else "finds no new error"
        yield f"On {count(proof.sampled, 'curve')} at the ends of that range, the whole policy {outcome}"
    for doubt in proof.doubts[:1]:
        yield f"{doubt.errors[0].rule}: {doubt.errors[0].message}"
        yield code(what_if_command(doubt.curve) + _flags(proof.side))
    if proof.on_new_shapes:
        which = listed(proof.on_new_shapes, _RULES_SHOWN)
        yield f"Unchanged rules about a run's results, which read the changed shape: {which}"
    if unproven := sum(not each.is_proven for each in proof.counterexamples):
        yield f"{count(unproven, 'counterexample')}: the range is too wide to try every concurrency in it"
    idle = proof.idle
    if idle.complete:
        tried = f"Among the curves at {count(idle.frames, 'choice')} of model, C_min and C_max"
        yield tried + (":" if idle.never_fail or idle.implied_by else ", each rule of shape can fail alone")
    yield from (f"{rule} can never fire for a model of the catalog" for rule in idle.never_fail)
    yield from (f"{rule} is implied by {' and by '.join(others)}" for rule, others in idle.implied_by.items())


def _not_decided(proof: Feasibility) -> Iterator[str]:
    if proof.tally.undecided:
        if not proof.complete:
            cause = "the time ran out; raise --time-limit"
        elif proof.counterexamples:
            cause = "the smallest counterexamples were found first"
        else:
            cause = "the search could not settle them"
        yield f"{count(proof.tally.undecided, 'request')}, as {cause}"
        if not proof.counterexamples:
            yield from _some([_requests(block, proof) for block in proof.undecided])
    if proof.not_searched:
        which = listed(proof.not_searched, _RULES_SHOWN)
        yield f"Not used, as they judge a curve's shape by more than the shape: {which}"
    if of_files := [rule for rule in proof.not_used if rule not in proof.not_searched]:
        which = listed(of_files, _RULES_SHOWN) if proof.parent else count(len(of_files), "rule")
        yield f"Not used, as their errors rest on more than a curve's shape: {which}"
    if not proof.idle.complete:
        yield "Which rules never fire or are implied, as the time ran out; raise --time-limit"


def _verdict(proof: Feasibility) -> str:
    name, parent, tally = proof.side.name, proof.parent, proof.tally
    bounds = f"up to C_max {proof.c_max:,}"
    if parent is None:
        known = "" if proof.holds else "at least "
        return (
            f"{name} has no parent; {known}{tally.never:,} of its requests {bounds} have no compliant curve"
        )
    if proof.holds is False:
        lost = count(max(tally.lost, len(proof.counterexamples)), "request")
        many = f"at least {lost}" if tally.undecided else lost
        return f"DOES NOT HOLD: {name} leaves no compliant curve for {many} that had one under {parent.name}"
    claim = f"{name} leaves a compliant curve wherever {parent.name} had one"
    if proof.holds is None:
        cause = f"; the proof could not use {listed(proof.not_used, 5)}" if proof.not_used else ""
        return f"NOT DECIDED: whether {claim}{cause}"
    return f"HOLDS {bounds}: {claim}" + (", by the rules of shape" if proof.on_new_shapes else "")
