"""``endpoints-lint policy list``."""

from ...engine import PolicyOptions
from ...engine.policy.cohorts import find_folder, shipped_cohorts, shipped_proposals
from ..common import Format, TextOrJson, command, echo, echo_json


@command
def policy_list(options: PolicyOptions, format: Format = TextOrJson.text) -> None:
    """List the shipped cohorts and proposals, and those of --policy.

    \b
    Example:
      endpoints-lint policy list
    """
    from ...report.answers.policy import folder_json, folder_table

    added = [find_folder(str(name)) for name in options.policies]
    known = {
        f.path.resolve(): f for f in (*shipped_cohorts().values(), *shipped_proposals().values(), *added)
    }
    folders = sorted(known.values(), key=lambda folder: (not folder.is_cohort, folder.name))
    if format is TextOrJson.json:
        echo_json([folder_json(folder) for folder in folders])
    else:
        echo(
            [*folder_table(folders), "", "`endpoints-lint policy show NAME --changes` says what one changes."]
        )
