"""`tablet serve` without a folder. The build is a stand-in, as `test_build.py` has the real one."""

import queue
import threading
from contextlib import contextmanager
from http.server import ThreadingHTTPServer

import pytest
from click.testing import CliRunner

from battle_assistant.cli import commands
from battle_assistant.files.writing import write_file
from battle_assistant.tablet.building import own_site as module
from battle_assistant.tablet.building.own_site import own_site
from battle_assistant.tablet.serving import site_server


def write_site(folder, version):
    for name in ("app.bundle", "service-worker.js"):
        write_file(folder / name, version)


@pytest.fixture
def builds(home, tmp_path, monkeypatch):
    made = []

    def build_site(folder, progress):
        made.append(folder)
        write_site(folder, f"build {len(made)}")

    monkeypatch.setattr(module, "build_site", build_site)
    monkeypatch.setattr(module, "shipped", lambda name: tmp_path / name)
    return made


@pytest.fixture
def opened(monkeypatch):
    addresses = queue.Queue()
    monkeypatch.setattr("webbrowser.open", addresses.put)
    return addresses


@contextmanager
def serving(folder):
    with site_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server.server_port
        server.shutdown()


def serve(port, *options, **environment):
    command = ["--lang", "en", "tablet", "serve", "--port", str(port), *options]
    return CliRunner(env=environment).invoke(commands, command, catch_exceptions=False)


def test_it_is_built_again_only_after_a_change_or_a_loss(builds, tmp_path):
    assert own_site(print) == own_site(print)
    assert len(builds) == 1
    write_file(tmp_path / "data" / "weather.yaml", "fog")
    site = own_site(print)
    assert len(builds) == 2
    (site / "app.bundle").unlink()
    assert (own_site(print) / "app.bundle").read_text() == "build 3"


def test_the_first_start_builds_and_opens_the_browser(builds, opened, monkeypatch):
    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", lambda _server: None)
    result = serve(0)
    assert "Building the app" in result.stderr
    assert f"Open {opened.get(timeout=60)} in a browser" in result.stdout


def test_a_second_start_only_opens_the_browser(builds, opened):
    with serving(own_site(print)) as port:
        assert "already running" in serve(port, "--no-browser").stdout
        assert opened.empty()
        assert serve(port).exit_code == 0
    assert (opened.get_nowait(), len(builds)) == (f"http://127.0.0.1:{port}/", 1)


def test_a_port_that_another_site_has_is_refused_and_no_other_is_taken(builds, opened, tmp_path):
    write_site(tmp_path / "other", "another site")
    with serving(tmp_path / "other") as port:
        result = serve(port)
    assert (result.exit_code, opened.empty()) == (1, True)
    assert "another program has it" in result.stderr
    assert "without the saves" in result.stderr


def test_without_node_it_says_what_to_install(home):
    result = serve(0, PATH="")
    assert result.exit_code == 1
    assert "nodejs.org" in result.stderr
