"""Ask the official checker, and print its answer as JSON. The request comes as JSON on standard input.

It runs as a script in the checker's own environment, so it imports nothing of this package.
"""

import ast
import json
import logging
import sys
from contextlib import redirect_stdout, suppress
from dataclasses import asdict
from importlib import import_module, metadata, util
from pathlib import Path
from typing import Any

_PACKAGE = "submission_checker"


def _stay_offline(event: str, _: object) -> None:
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        raise OSError("endpoints-lint runs the checker offline")


def _path(text: Any) -> Any:
    return text and Path(text)


def _version(package: Any) -> str:
    with suppress(metadata.PackageNotFoundError):
        return metadata.version("endpoints-submission-cli")
    return str(getattr(package, "__version__", "of no known version"))


def _rule_ids(package: Any, ours: list[str]) -> list[str]:
    if util.find_spec(f"{_PACKAGE}.messages"):
        return [rule for rule in import_module(f"{_PACKAGE}.messages").catalog() if rule[0] != "_"]
    # An early release keeps no list, and names each rule where it reports on it.
    found = set()
    for path in Path(package.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).lstrip("_") in ("ok", "warn", "err"):
                found |= {str(each.value) for each in node.args[:1] if isinstance(each, ast.Constant)}
            elif isinstance(node, ast.Constant) and node.value in ours:
                found.add(str(node.value))
    return sorted(found)


def _listed(module: str, loader: str, path: Any) -> list[Any]:
    """A release may lack the list, and it goes on without one that is malformed."""
    if util.find_spec(f"{_PACKAGE}.{module}"):
        with suppress(ValueError):
            return list(getattr(import_module(f"{_PACKAGE}.{module}"), loader)(_path(path)).values())
    return []


def _describe(package: Any, asked: dict[str, Any]) -> dict[str, Any]:
    drafters = _listed("drafters", "load_approved_drafters", asked["approved_drafters"])
    return {
        "version": _version(package),
        "rules": _rule_ids(package, asked["rules"]),
        "seed_sets": list(map(asdict, _listed("seed_sets", "load_seed_sets", asked["seed_sets"]))),
        "drafters": [asdict(each) for own in drafters for each in own],
    }


def _judge(package: Any, asked: dict[str, Any]) -> dict[str, Any]:
    lists = {f"{name}_path": _path(asked[name]) for name in ("seed_sets", "approved_drafters") if asked[name]}
    try:
        report = package.SubmissionChecker(Path(asked["path"]), **lists).run()
    except Exception as error:  # an upload that it crashes on is refused
        return {"errors": {}, "warnings": [], "crash": f"{type(error).__name__}: {error}"}
    errors = {each.rule: str(each.message) for each in reversed(report.errors)}
    return {"errors": errors, "warnings": [each.rule for each in report.warnings], "crash": None}


def _answer(request: Any) -> Any:
    if not util.find_spec(_PACKAGE):
        return None
    package = import_module(_PACKAGE)
    return (
        [_judge(package, each) for each in request]
        if isinstance(request, list)
        else _describe(package, request)
    )


if __name__ == "__main__":
    sys.addaudithook(_stay_offline)
    logging.disable()
    with redirect_stdout(sys.stderr):
        answer = _answer(json.load(sys.stdin))
    json.dump(answer, sys.stdout, default=str)
