"""``endpoints-lint policy lint``."""

import typer

from ...engine import PolicyOptions
from ..common import Format, Strict, TextOrJson, command, echo, echo_json
from ..policy_arguments import Policies


@command
def policy_lint(
    options: PolicyOptions, names: Policies = None, strict: Strict = False, format: Format = TextOrJson.text
) -> None:
    """Find mistakes in a policy's files. An error exits with 2, and keeps the policy from loading.

    \b
    Example:
      endpoints-lint policy lint pr-532
    """
    from ...queries.proposals.workbench import chosen_folders, lint_folder, not_searched
    from ...report.answers.policy import fault_json, fault_lines, note_line

    found = [(folder, lint_folder(folder, options)) for folder in chosen_folders(names or (), options)]
    faults = [fault for _, own in found for fault in own]
    passed = not any(strict or fault.severity == "error" for fault in faults)
    sound = (folder for folder, own in found if all(fault.severity != "error" for fault in own))
    notes = [rule for folder in sound for rule in not_searched(folder, options)]
    if format is TextOrJson.json:
        stated = {"faults": [fault_json(fault) for fault in faults], "not_searched": [r.id for r in notes]}
        echo_json({"passed": passed} | stated)
    else:
        echo(map(note_line, notes))
        echo(line for folder, own in found for line in fault_lines(folder, own))
    raise typer.Exit(0 if passed else 2)
