"""Faults that one part shows by itself: its syntax, unsafe variables, and what the language leaves out."""

import re
from collections.abc import Iterator
from typing import Any

import clingo
from clingo import ast

from ..language.functions import TESTS
from ..language.parts import REFUSED, Part
from ..language.statements import statements
from .faults import Fault

_DIRECTIVES = ("#defined", "#count", "#sum", "#min", "#max", "#sup", "#inf")
_TOKEN = re.compile(
    r"""(?P<block>%\*) | %[^\n\0]* | "(?:[^"\\\n\0]|\\["\\n])*" | (?P<string>"[^\n]*) | (?P<directive>\#\w*)
    | (?P<decimal>\d+\.\d+(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+) | (?P<number>0x[0-9a-fA-F]+|0o[0-7]+|0b[01]+|\d+)
    | [A-Za-z_][\w']* | (?P<weak>:~) | (?P<operator>[&?^~]) | (?P<other>[^ -~\s])""",
    re.VERBOSE | re.ASCII,
)
_MESSAGE = re.compile(r"<\w+>:(\d+):[-\d:]+ error: (.*)")
_UNSAFE = re.compile(r"note: '([A-Z_]\w*|#Anon)\S*' is unsafe")
# In the tokens outside brackets, a call is its name and the bracket that closes it.
_BARE = re.compile(r"(:-|[,;:]|not) (@\w+) \)(?= [,;.}])")
_OUTSIDE = "is outside the policy language"


def language_faults(part: Part) -> Iterator[Fault]:
    # The tokens come first: clingo's parser would follow an #include, and aborts on some characters.
    found = list(_token_faults(part.text)) or _parsed_faults(part.text)
    return (Fault(part.path, part.line + line - 1, message) for line, message in found)


def _token_faults(text: str) -> Iterator[tuple[int, str]]:
    for token in _TOKEN.finditer(text):
        if token.lastgroup and (message := _token_fault(token.lastgroup, token[0])):
            yield 1 + text.count("\n", 0, token.start()), message
            if token[0] in ("#script", "%*"):
                return  # what follows is no ASP


def _token_fault(kind: str, text: str) -> str | None:
    match kind:
        case "block":
            return "a block comment would hide notes and parts from clingo alone; begin each line with %"
        case "string":
            return "this string is not closed, or has a lone backslash: write \\\\ for one"
        case "directive" if text not in _DIRECTIVES:
            return REFUSED.get(text, f"{text} {_OUTSIDE}")
        case "decimal":
            return f'clingo has no number {text}; put it in the catalog, or write n("{text}")'
        case "number" if len(text) > 40 or int(text, 10 if text.isdigit() else 0) >= 2**31:
            return f'{text} does not fit 32 bits, and would wrap; put it in the catalog, or write n("{text}")'
        case "weak":
            return f"optimisation {_OUTSIDE}"
        case "operator":
            return f"the operator {text} {_OUTSIDE}"
        case "other":
            return f"the character {ascii(text)} may stand only in a string or a comment"
    return None


def _parsed_faults(text: str) -> list[tuple[int, str]]:
    messages: list[str] = []
    nodes: list[ast.AST] = []
    try:
        ast.parse_string(text, nodes.append, logger=lambda _, message: messages.append(message))
        rules = (node for node in nodes if node.ast_type == ast.ASTType.Rule)
        if faults := [(rule.location.begin.line, fault) for rule in rules for fault in _rule_faults(rule)]:
            return faults
        control = clingo.Control(logger=lambda _, message: messages.append(message))
        control.add("base", [], text)
        control.ground([])  # grounds nothing, but tests each rule's safety
    except RuntimeError as error:
        if bare := list(_bare_tests(text)):
            return bare
        last = text.rstrip().count("\n") + 1
        found = filter(None, map(_reworded, messages))
        return [(min(line, last), message) for line, message in found] or [(1, str(error))]
    return []


def _bare_tests(text: str) -> Iterator[tuple[int, str]]:
    """A call that stands alone in a body is a syntax error, which clingo reports at the token after it."""
    for statement in statements(text):
        outer = [token for token, depth in zip(statement.tokens, statement.depths, strict=True) if not depth]
        for before, name in _BARE.findall(" ".join(outer)):
            line = 1 + text.count("\n", 0, text.index(name, statement.start))
            outcome = "false" if before == "not" else "true"
            how = f"`{name}(...) = {outcome}`" + " with no `not`" * (before == "not")
            if name[1:] in TESTS:
                yield line, f"{name} gives true, false or undecided, so it cannot stand alone; write {how}"


def _reworded(message: str) -> tuple[int, str] | None:
    error = _MESSAGE.match(message)
    if error is None:
        return None
    if "unsafe" in error[2]:
        names = dict.fromkeys(name.replace("#Anon", "_") for name in _UNSAFE.findall(message))
        unsafe = f"unsafe variable {', '.join(names)}".strip()
        return int(error[1]), f"{unsafe}: no atom of the body gives it a value (`not` and tests give none)"
    if re.search("unexpected (EOF|<IDENTIFIER>)", error[2]):
        return int(error[1]), f"{error[2]}; is a full stop or a comma missing before it?"
    return int(error[1]), error[2]


def _rule_faults(rule: Any) -> Iterator[str]:
    head = rule.head
    if head.ast_type != ast.ASTType.Literal:
        yield f"a choice, or a head of several atoms, {_OUTSIDE}: a policy has one answer"
    elif head.atom.ast_type == ast.ASTType.BooleanConstant:
        yield f"a constraint {_OUTSIDE}: derive a `violation`, so that the failure has a message"
    elif head.sign != ast.Sign.NoSign or head.atom.ast_type != ast.ASTType.SymbolicAtom:
        yield "a head must be one atom, with no `not`"
    else:
        yield from _literal_faults(head)
    aggregates = 0
    for literal in rule.body:
        yield from _literal_faults(literal)
        aggregates += "atom" in literal.child_keys and literal.atom.ast_type == ast.ASTType.BodyAggregate
    if aggregates > 1:
        yield "a rule may have one aggregate; give the other a rule of its own"


def _literal_faults(literal: Any) -> Iterator[str]:
    if literal.ast_type != ast.ASTType.Literal:
        yield f"a conditional literal {_OUTSIDE}: derive the exception, and negate that"
        return
    atom, sign = literal.atom, literal.sign
    kind = atom.ast_type
    if sign == ast.Sign.DoubleNegation:
        yield f"`not not` {_OUTSIDE}"
    elif sign == ast.Sign.Negation and kind != ast.ASTType.SymbolicAtom:
        yield "`not` goes before atoms only; turn the comparison round"
    if kind == ast.ASTType.SymbolicAtom and atom.symbol.ast_type == ast.ASTType.UnaryOperation:
        yield f"classical negation {_OUTSIDE}; use `not`"
    elif kind == ast.ASTType.Aggregate:
        yield f"a bare {{ ... }} {_OUTSIDE}; use #count"
    elif kind == ast.ASTType.BodyAggregate:
        for element in atom.elements:
            for condition in element.condition:
                yield from _literal_faults(condition)
