"""The product as somebody installs it, outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from http.cookiejar import CookieJar
from pathlib import Path
from types import SimpleNamespace
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.support.programs import eventually, require, run, stop
from tests.support.site import ROOT
from tests.support.wire import Wire


@pytest.fixture
def source(tmp_path):
    ignored = shutil.ignore_patterns(".*", "__pycache__", "tests", "docs", "dist")
    return shutil.copytree(ROOT, tmp_path / "source", ignore=ignored)


def from_wheel(source):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=source)
    return next(source.glob("dist/*.whl"))


def from_git(source):
    git = [require("git", "git"), "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.exhaustive
@pytest.mark.parametrize("origin", [from_wheel, from_git])
def test_the_installed_command_serves_a_hand(origin, source, tmp_path):
    home = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", home)
    # The libraries are borrowed from the tests' own environment, so that this needs no network.
    next(home.glob("lib/*/site-packages")).joinpath("libraries.pth").write_text(sysconfig.get_path("purelib"))
    run(
        home / "bin/python",
        "-m",
        "pip",
        "install",
        "--no-compile",
        "--no-index",
        "--no-build-isolation",
        origin(source),
    )
    shutil.rmtree(source)

    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "FIFTHSTREET_PACE": "0.05"}
    command = Path(home, "bin/fifthstreet")
    server = subprocess.Popen(
        [command, "serve", "--port", "0"], cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    )
    try:
        url = re.search(r"http://\S+(?=/)", server.stdout.readline())[0]
        jar = CookieJar()
        browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(jar))
        token = re.search('name="csrfmiddlewaretoken" value="(.*?)"', browser.open(url).read().decode())[1]
        table = browser.open(f"{url}/practice/", f"csrfmiddlewaretoken={token}".encode())
        for asset in re.findall('(?:href|src)="(/static/.*?)"', table.read().decode()):
            assert browser.open(url + asset).status == 200
        cookie = "; ".join(f"{cookie.name}={cookie.value}" for cookie in jar)
        wire = Wire(url, SimpleNamespace(code=table.url.split("/")[-2]), cookie=cookie)
        wire.send("fold", decision=eventually(lambda: wire.decision))
        eventually(lambda: re.search("folds.*(wins the|takes)", wire.read(), re.S))
    finally:
        stop(server)
        server.stdout.close()
    assert server.returncode == 0
    assert "accounted for" in run(command, "audit", cwd=tmp_path, env=environment)
