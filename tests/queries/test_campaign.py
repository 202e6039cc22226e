"""The script of `plan --write`, with a stand-in for the client."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from builder import COHORT
from conftest import PROJECT

pytestmark = pytest.mark.slow
RAW = PROJECT / "examples/raw"


class Campaign:
    """Five runs are done. The one at 1024 lacks its scores, and 96 is still to make."""

    def __init__(self, root, lint):
        self.root, self.runs = root, shutil.copytree(RAW / "runs", root / "the runs")
        shutil.rmtree(self.runs / "r96")
        shutil.rmtree(self.runs / "r1024/accuracy")
        flags = ("--config", RAW / "base.yaml", "--write", root / "configs", "--cohort", COHORT)
        assert lint("plan", "--runs", self.runs, "--points", 96, *flags).exit_code == 0
        client = shlex.join([sys.executable, str(PROJECT / "tests/stand_in_client.py")])
        (root / "inference-endpoint").write_text(f'#!/bin/sh\nexec {client} "$@"\n')
        (root / "inference-endpoint").chmod(0o755)

    def start(self, *flags, fault=""):
        """Return the exit code, and the concurrencies that the client was asked to run."""
        (self.root / "calls").write_text("")
        variables = os.environ | {"PATH": f"{self.root}:{os.defpath}", "FAULT": fault}
        command = ["sh", "configs/run.sh", *flags]
        ended = subprocess.run(
            command, cwd=self.root, env=variables, capture_output=True, text=True, check=False
        )
        self.said, self.calls = ended.stdout + ended.stderr, (self.root / "calls").read_text().splitlines()
        return ended.returncode, [int(call.split()[1]) for call in self.calls if call.startswith("benchmark")]

    def files(self):
        return {path: path.read_bytes() for path in self.runs.rglob("*") if path.is_file()}


@pytest.fixture
def campaign(tmp_path, lint):
    return Campaign(tmp_path, lint)


def test_a_campaign_goes_on_where_it_stopped(campaign, lint, monkeypatch):
    before = campaign.files()
    assert campaign.start(fault="96:stopped") == (1, [96]) and "stopped early" in campaign.said
    assert campaign.calls[:2] == ["validate-yaml 96", "validate-yaml 1024"]
    assert campaign.start(fault="1024:short") == (1, [96, 1024])
    count = re.search(r"n_samples_to_issue: (\d+) or more", campaign.said)[1]
    before |= {path: content for path, content in campaign.files().items() if "r96" in path.parts}
    assert campaign.start() == (1, []) and "has not changed" in campaign.said

    config = campaign.root / "configs/r1024.yaml"
    config.write_text(re.sub(r"(n_samples_to_issue:) \d+", rf"\1 {count}", config.read_text()))
    assert campaign.start() == (0, [1024])
    assert before.items() <= campaign.files().items()
    aside = sorted(path.name for path in Path(f"{campaign.runs}-set-aside").iterdir())
    assert aside == ["r1024-both.1", "r96.1"]

    monkeypatch.chdir(campaign.root)
    shutil.copytree(RAW / "stated", "stated")
    assert lint(*shlex.split(campaign.said.splitlines()[-1])[1:]).exit_code == 0


def test_nothing_runs_in_a_dry_run_or_past_a_refused_config(campaign):
    before = campaign.files()
    assert campaign.start("--dry-run") == (0, []) and campaign.said.count("Would run") == 2
    assert campaign.start(fault="1024:refused") == (1, []) and "r1024.yaml" in campaign.said
    assert campaign.start("--dry") == (2, []) and "Usage" in campaign.said
    assert campaign.files() == before


def test_a_folder_of_unknown_worth_is_left_alone(campaign):
    assert campaign.start(fault="96:crashed") == (1, [96]) and not (campaign.runs / "r96").exists()
    Path(f"{campaign.runs}-set-aside/r96.1").replace(campaign.runs / "r96")
    before = campaign.files()
    assert campaign.start() == (1, []) and "still going" in campaign.said
    assert campaign.files() == before


@pytest.mark.parametrize(
    "make", [lambda at: (at / ".keep").mkdir(parents=True), lambda at: at.symlink_to("no")]
)
def test_a_hidden_file_or_a_dead_link_is_not_written_over(campaign, make):
    make(campaign.runs / "r96")
    assert campaign.start() == (1, []) and "r96 is not empty" in campaign.said


def test_an_empty_folder_takes_its_run(campaign):
    (campaign.runs / "r96").mkdir()
    assert campaign.start() == (0, [96, 1024])
