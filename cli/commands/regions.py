"""``endpoints-lint regions``."""

from typing import Annotated

import typer

from ... import engine
from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...report.answers.classify import region_lines
from ..common import Format, TextOrJson, command, echo, echo_json


@command
def regions(
    max_concurrency: Annotated[int, typer.Option("--max-concurrency", "--c-max", "-M", help="C_max.")],
    min_concurrency: Annotated[int, typer.Option("--min-concurrency", "--c-min", "-m", help="C_min.")],
    options: PolicyOptions,
    format: Format = TextOrJson.text,
) -> None:
    """Print the bounds of the concurrency regions.

    \b
    Example:
      endpoints-lint regions --max-concurrency 1024 --min-concurrency 16
    """
    bounds = engine.regions(max_concurrency, min_concurrency, options)
    if format is TextOrJson.json:
        echo_json(bounds)
    else:
        echo(region_lines(bounds, load_policy(options).words))
