"""An editable install finds every folder, but a wheel holds only those that are listed."""

import tomllib

from conftest import PROJECT


def test_each_folder_of_source_is_listed_as_a_package():
    listed = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    tops = {name.split(".")[1] for name in listed} - {"examples", "rules_asp"}
    folders = {path.parent.relative_to(PROJECT) for top in tops for path in (PROJECT / top).rglob("*.py")}
    assert {".".join(("endpoints_lint", *folder.parts)) for folder in folders} - set(listed) == set()
