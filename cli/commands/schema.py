"""``endpoints-lint schema``."""

from typing import Annotated

import typer

from ...engine import PolicyOptions
from ...queries.forms.schemas import NAMES, schema_of
from ..options import argument, command
from ..printing import echo_json


@command
def schema(
    name: Annotated[str, argument("NAME", f"One of: {', '.join(NAMES)}.")],
    options: PolicyOptions,
    partial: Annotated[
        bool,
        typer.Option("--partial", help="Let any key be left out, as in the files for `assemble --from`."),
    ] = False,
) -> None:
    """Print the JSON Schema of a file that people type, for an editor.

    A YAML file names it in a first line `# yaml-language-server: $schema=FILE`, and a JSON file in the key
    "$schema". A schema says what shape a file has; only `check` says whether it passes.

    \b
    Examples:
      endpoints-lint schema point > point.schema.json
      endpoints-lint schema declarations --policy pr-532
    """
    echo_json(schema_of(name, options, partial))
