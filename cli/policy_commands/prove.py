"""``endpoints-lint policy prove``."""

from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...report.terminal import paint
from ..common import Format, TextOrJson, command, echo, echo_json, policy_flags
from ..levels import TimeLimit


@command
def policy_prove(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A proposal or a cohort, by folder or name.")],
    options: PolicyOptions,
    c_max: Annotated[int, typer.Option(min=2, metavar="N", help="The highest C_max to cover.")] = 100_000,
    time_limit: TimeLimit = 55,
    format: Format = TextOrJson.text,
) -> None:
    """Prove that a policy leaves a compliant curve wherever its parent had one. Exits with 1 if not proven.

    It covers every model, C_min and C_max. For a cohort with no parent, it lists those with no compliant
    curve. --policy, --param and --reading apply to the parent too.

    \b
    Examples:
      endpoints-lint policy prove agentic-offline-required
      endpoints-lint policy prove 2026-10-C1 --param min_points=9 --c-max 200
    """
    from ...queries.proposals.prove.proving import prove
    from ...report.answers.outline import outline_lines
    from ...report.answers.prove import prove_json, prove_sections, prove_verdict

    proof = prove(name, options, c_max, time_limit=time_limit)
    flags = {side: policy_flags(side.options) for side in (proof.side, proof.parent) if side}
    if format is TextOrJson.json:
        echo_json(prove_json(proof, flags))
    else:
        echo([*outline_lines(prove_sections(proof, flags)), paint(prove_verdict(proof), "bold")])
    raise typer.Exit(0 if proof.holds else 1)
