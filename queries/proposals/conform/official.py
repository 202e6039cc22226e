"""The official checker of one Python environment, run there through its API."""

import json
import os
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ....engine import PolicyOptions
from ....engine.gate import DRAFTERS_VARIABLE, SEED_SETS_VARIABLE
from ....engine.policy.in_effect import Policy
from ....facts import SelectionError

# The options of a policy that the checker takes too.
LISTS = ("seed_sets", "approved_drafters")
_ERRAND = Path(__file__).with_name("errand.py")
_SECONDS_TO_START, _SECONDS_EACH = 120, 10


class OfficialVerdict(NamedTuple):
    """``errors`` has a message for each rule."""

    errors: dict[str, str]
    warnings: list[str]
    crash: str | None

    @property
    def gate(self) -> str:
        return "reject" if self.errors or self.crash else "accept"


class OfficialChecker:
    def __init__(self, python: str, policy: Policy, options: PolicyOptions) -> None:
        """Raise if that Python has no checker."""
        self._python = python
        rules = [rule.id for rule in policy.rules.values()]
        if (found := self._ask({"rules": rules, **_lists(options)}, 0)) is None:
            release = policy.official_checker.replace(" ", "==", 1)
            install = shlex.join([python, "-m", "pip", "install", release])
            raise SelectionError(f"{python} has no official checker; install it with: {install}")
        self.version: str = found["version"]
        self.rules: list[str] = found["rules"]
        self.seed_sets: list[dict[str, Any]] = found["seed_sets"]
        self.drafters: list[dict[str, Any]] = found["drafters"]

    def judge(self, folders: Sequence[tuple[Path, PolicyOptions]]) -> list[OfficialVerdict]:
        asked = [{"path": str(path), **_lists(options)} for path, options in folders]
        return [OfficialVerdict(**each) for each in self._ask(asked, len(asked))] if asked else []

    def _ask(self, request: object, count: int) -> Any:
        # The lists go with each request, so that both sides are sure to have the same.
        env = {k: v for k, v in os.environ.items() if k not in (SEED_SETS_VARIABLE, DRAFTERS_VARIABLE)}
        limit = _SECONDS_TO_START + _SECONDS_EACH * count
        try:
            done = subprocess.run(
                [self._python, "-B", "-X", "utf8", str(_ERRAND)],
                input=json.dumps(request).encode(),
                capture_output=True,
                env=env,
                timeout=limit,
                check=False,
            )
            return json.loads(done.stdout)
        except OSError as error:
            cause = error.strerror or str(error)
        except subprocess.TimeoutExpired:
            cause = f"it gave no answer in {limit} s"
        except ValueError:
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2] or "it is no Python"
        raise SelectionError(f"the official checker could not be run with {self._python}: {cause}")


def _lists(options: PolicyOptions) -> dict[str, str | None]:
    return {name: str(getattr(options, name) or "") or None for name in LISTS}
