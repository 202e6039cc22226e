"""What ``policy conform`` prints."""

from dataclasses import dataclass
from typing import Any

from ...queries.proposals.conform.conformance import Conformance, Disagreement
from ..blocks import Answer, Blocks, FileText, Heading, Items, bold, section
from ..phrases import count, listed
from .diff import case_file_text

_VERDICTS = {"accept": "accepts", "reject": "rejects"}
_LONGEST_MESSAGE = 200


@dataclass
class ConformAnswer(Answer):
    found: Conformance

    def json(self) -> dict[str, Any]:
        found = self.found
        return {
            "policy": found.policy.summary(),
            "predicts": found.policy.official_checker,
            "checker_version": found.checker_version,
            "agrees": found.agrees,
            "only_official": found.only_official,
            "only_ours": found.only_ours,
            "disagreements": [_disagreement_json(each) for each in found.disagreements],
            "compared": found.compared,
            "not_compared": found.not_compared,
            "cases_left_out": found.cases_left_out,
        }

    def blocks(self) -> Blocks:
        found = self.found
        yield from section("Only the official checker has", found.only_official)
        yield from section("Only the policy has", found.only_ours)
        shown = []
        for each in found.disagreements:
            yield from (Heading(each.subject, 3), Items(_what_differs(each)))
            if (case := each.as_saved) in shown:
                yield from (Items([f"Its smallest case stands above: {case['name']}"]), "")
                continue
            shown.append(case)
            yield Items(["The smallest case found, which expects what the official checker does:"])
            yield from (FileText(case_file_text([case]).splitlines()[1:], "yaml"), "")
        yield from section("Not compared", (f"{path}: {why}" for path, why in found.not_compared.items()))
        compared = listed(count(number, kind[:-1]) for kind, number in found.compared.items())
        left_out = count(found.cases_left_out, "case")
        yield f"Compared: {compared}. Left out, as no finished or readable submission: {left_out}."
        yield bold(_verdict(found))


def _disagreement_json(each: Disagreement) -> dict[str, Any]:
    sides = {key: value for key, value in each.found._asdict().items() if key != "expected"}
    return {"subject": each.subject, **sides, "case": each.as_saved}


def _what_differs(found: Disagreement) -> Blocks:
    each = found.found
    yield f"The official checker {_VERDICTS[each.official]} it, and the policy {_VERDICTS[each.ours]} it."
    if each.crash:
        yield f"The checker crashes: {each.crash[:_LONGEST_MESSAGE]}"
    for side, errors in (("official checker", each.only_official), ("policy", each.only_ours)):
        yield from (f"Only the {side}: {rule}: {said[:_LONGEST_MESSAGE]}" for rule, said in errors.items())


def _verdict(found: Conformance) -> str:
    policy, release = found.policy, f"the official checker {found.checker_version}"
    name = " with ".join([policy.cohort, *policy.proposals])
    is_named = policy.official_checker.endswith(f" {found.checker_version}")
    other = "" if is_named else f"; its policy.yaml names {policy.official_checker}"
    if found.agrees:
        return f"AGREES: {name} predicts {release} on all that was compared{other}"
    alone = count(len(found.only_official) + len(found.only_ours), "item")
    counts = f"{count(len(found.disagreements), 'disagreement')}, and {alone} on one side only"
    return f"DIFFERS: {name} does not predict {release}: {counts}{other}"
