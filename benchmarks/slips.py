"""How many seeded slips in the shipped rules `policy lint` catches, with no case run and nothing grounded.

    python benchmarks/slips.py [--count 300] [--seed 1] [--show]

A slip swaps two arguments of an atom, misspells a constant, or gives a statement another subject. Each kind
has a third of the sample, drawn evenly from all places where it can be made. Sentences and patterns are no
constants. Only the part with the slip is linted, so lint of the whole policy finds at least as much.
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from endpoints_lint.engine.language.parts import Part
from endpoints_lint.engine.lint import Fault, lint_parts
from endpoints_lint.engine.load import load_policy
from endpoints_lint.engine.policy.in_effect import Policy

KINDS = ("swap", "misspell", "subject")
TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|%[^\n]*|#defined[^\n]*|[#@]?\w+|\S')
CONSTANT = re.compile(r'"[\w.-]*[a-zA-Z]{3}[\w.-]*"|(?!not$)[a-z]\w{2,}')
STATEMENTS = ("expect", "violation", "satisfied", "agree", "exempt", "needs", "awaits")
SUBJECTS = ("Point", "Curve", "System")
Span = tuple[int, int]


@dataclass(frozen=True)
class Slip:
    kind: str
    part: Part
    edits: tuple[tuple[Span, str], ...]

    @property
    def text(self) -> str:
        text = self.part.text
        for (start, end), new in sorted(self.edits, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def __str__(self) -> str:
        line = self.part.text.count("\n", 0, self.edits[0][0][0])
        shown = self.text.splitlines()[line].strip()
        return f"{self.kind} {self.part.path.name}:{self.part.line + line}: {shown}"


def atoms(tokens: list[re.Match[str]]) -> Iterator[tuple[re.Match[str], list[Span]]]:
    """The name of each atom, and where its arguments stand. Of a pool of rows, the first row."""
    depth, spans, is_pool = 0, [], False
    for before, token in zip(tokens, tokens[1:], strict=False):
        if token[0] == "(" and not depth:
            name, start, spans, is_pool = before, token.end(), [], False
        depth += (token[0] == "(") - (token[0] == ")")
        if not is_pool and (token[0] in ",;" and depth == 1 or token[0] == ")" and not depth):
            spans.append((start, token.start()))
            start, is_pool = token.end() + 1, token[0] == ";"
        if token[0] == ")" and not depth and name[0][0].islower():
            yield name, spans


def misspelt(word: str, chance: random.Random) -> str:
    at = chance.choice([i for i in range(1, len(word) - 1) if word[i].isalpha()] or [1])
    moved = word[:at] + word[at + 1] + word[at] + word[at + 2 :] if word[at + 1].isalpha() else word
    return chance.choice(
        [w for w in (word[:at] + word[at + 1 :], word[: at + 1] + word[at:], moved) if w != word]
    )


def slips_in(part: Part, chance: random.Random) -> Iterator[Slip]:
    text = part.text
    tokens = [token for token in TOKEN.finditer(text) if not token[0].startswith(("%", "#defined"))]
    for name, spans in atoms(tokens):
        args = [text[start:end].strip() for start, end in spans]
        for one, other in combinations(range(len(spans)), 2):
            if args[one] != args[other]:
                yield Slip("swap", part, ((spans[one], args[other]), (spans[other], args[one])))
        for token in (token for token in tokens if spans[0][0] <= token.start() < spans[-1][1]):
            if CONSTANT.fullmatch(token[0]) and text[token.end()] != "(":
                yield Slip("misspell", part, ((token.span(), misspelt(token[0], chance)),))
        if name[0] in STATEMENTS and text[name.start() - 1] == "\n" and args[1] in SUBJECTS:
            # Only a variable that the body binds: any other is unsafe, and clingo itself says so.
            end = next(token.start() for token in tokens if token[0] == "." and token.start() > name.start())
            for other in (
                s for s in SUBJECTS if s != args[1] and re.search(rf"\b{s}\b", text[spans[-1][1] : end])
            ):
                yield Slip("subject", part, ((spans[1], other),))


def sample(policy: Policy, count: int, seed: int) -> list[Slip]:
    chance = random.Random(seed)
    slips = [slip for part in policy.parts.values() for slip in slips_in(part, chance)]
    pools = ([slip for slip in slips if slip.kind == kind] for kind in KINDS)
    return [slip for pool in pools for slip in chance.sample(pool, min(len(pool), count // len(KINDS)))]


def faults_of(policy: Policy, slip: Slip) -> list[Fault]:
    part = replace(slip.part, text=slip.text)
    return lint_parts(replace(policy, parts=policy.parts | {part.name: part}), policy.folders, [part])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each slip that gives no error")
    arguments, policy = parser.parse_args(), load_policy()
    if unsound := lint_parts(policy, policy.folders, list(policy.parts.values())):
        raise SystemExit(f"the policy must lint clean first: {unsound[0].where}: {unsound[0].message}")
    tally: Counter[tuple[str, str]] = Counter()
    for slip in sample(policy, arguments.count, arguments.seed):
        result = min((fault.severity for fault in faults_of(policy, slip)), default="missed")
        tally.update([(slip.kind, result), ("all", result)])
        if arguments.show and result != "error":
            print(f"{result}: {slip}")
    for kind in (*KINDS, "all"):
        errors, warnings, missed = (tally[kind, result] for result in ("error", "warning", "missed"))
        share = errors / (errors + warnings + missed)
        print(f"{kind:9} {errors:4} refused ({share:.1%}), {warnings:3} only warned of, {missed:3} missed")


if __name__ == "__main__":
    main()
