"""Writes the files that are generated from the policy. Run it after a change to rules_asp/."""

from pathlib import Path

from typer.testing import CliRunner

from endpoints_lint.cli.app import build_app
from endpoints_lint.engine import sought_keys

DOCS = Path(__file__).parent.parent / "docs"
PAGES = {"rules.md": ["rules", "--format", "markdown"], "predicates.md": ["policy", "predicates"]}

if __name__ == "__main__":
    sought_keys.STORE.write_text(sought_keys.store_text(), "utf-8")
    for name, arguments in PAGES.items():
        (DOCS / name).write_text(CliRunner().invoke(build_app(), arguments).stdout, "utf-8")
