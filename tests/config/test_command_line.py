import subprocess
import sys
from pathlib import Path

import pytest

from config.management.command_line import command_line


@pytest.fixture
def script(tmp_path, monkeypatch, settings):
    """Stands where manage.py does, and prints the settings that reach it."""
    (tmp_path / "Zoë's show.py").write_text(
        "import os; print(os.environ['FIFTHSTREET_DATA'], os.environ.get('DATABASE_URL'))"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["Zoë's show.py"])
    settings.DATA_DIR = Path("my $data")


def typed(line, **environment):
    return subprocess.run(line, shell=True, cwd="/", env=environment, capture_output=True, text=True)


def test_it_works_from_another_folder_whatever_is_in_the_paths(script, tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql:///poker?host=/run&port=5")
    assert (
        typed(command_line("audit")).stdout == f"{tmp_path}/my $data postgresql:///poker?host=/run&port=5\n"
    )


@pytest.mark.parametrize(
    "address", ["postgresql://ada:hunter2@db/poker", "postgresql:///poker?password=hunter2"]
)
def test_a_password_is_not_shown_and_the_command_does_not_run_without_it(script, monkeypatch, address):
    monkeypatch.setenv("DATABASE_URL", address)
    line = command_line("audit")
    assert "hunter2" not in line + command_line("audit", is_powershell=True)
    assert (done := typed(line)).returncode and "export the DATABASE_URL" in done.stderr and not done.stdout
    assert address in typed(line, DATABASE_URL=address).stdout


def test_on_windows_it_is_for_powershell(script, tmp_path):
    assert command_line("audit", is_powershell=True) == (
        f"$env:FIFTHSTREET_DATA='{tmp_path}/my $data'; & '{sys.executable}' '{tmp_path}/Zoë''s show.py' audit"
    )
