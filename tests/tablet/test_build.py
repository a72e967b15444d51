import gettext
import gzip
import io
import json
import re
import socket
import threading
import tomllib
import zipfile
from http.client import HTTPConnection
from pathlib import Path

import pytest
import zstandard
from click.testing import CliRunner
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from battle_assistant.cli import commands
from battle_assistant.files.documents import read_document
from battle_assistant.files.folders import shipped
from battle_assistant.tablet.building import bundles, pins
from battle_assistant.tablet.building.app_files import stage_app
from battle_assistant.tablet.building.site_zip import is_zipped_site, zipped
from battle_assistant.tablet.serving import site_server
from battle_assistant.text.catalogues import DOMAIN

ONLY_ON_A_COMPUTER = {
    "click",
    "cryptography",
    "pillow",
    "polib",
    "pyperclip",
    "resvg-py",
    "textual",
    "zstandard",
}
PINNED = pins.WHEELS | pins.FALLBACK_WHEELS


def refusal(*arguments, **environment):
    command = ["--lang", "en", "tablet", *map(str, arguments)]
    result = CliRunner(env=environment).invoke(commands, command, catch_exceptions=False)
    assert result.exit_code == 1
    return result.stderr


@pytest.fixture
def earlier_site(tmp_path):
    (tmp_path / "app.bundle").write_bytes(b"earlier")
    return tmp_path


def test_missing_node_is_named_and_an_earlier_site_is_left_alone(earlier_site):
    message = refusal("build", earlier_site, PATH="")
    assert "needs Node.js 18 or newer" in message
    assert "node, npm" in message
    assert bundles.files_in(earlier_site) == {"app.bundle": b"earlier"}


def test_a_folder_with_other_files_is_not_written_to(tmp_path):
    (tmp_path / "index.html").write_text("the club's own page")
    assert "holds other files" in refusal("build", tmp_path)
    assert "A file is in the way" in refusal("build", tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text() == "the club's own page"


def test_a_zip_that_is_foreign_or_was_added_to_is_not_replaced(tmp_path):
    own, added, foreign, text = (tmp_path / f"{name}.zip" for name in "abcd")
    for path in (own, added):
        path.write_bytes(zipped({"app.bundle": b"earlier"}))
    for path in (added, foreign):
        with zipfile.ZipFile(path, "a") as archive:
            archive.writestr("imprint.html", "the club's own page")
    text.write_text("notes")
    before = bundles.files_in(tmp_path)
    assert is_zipped_site(own)
    for path in (added, foreign, text):
        assert "Choose another name" in refusal("build", path)
    assert bundles.files_in(tmp_path) == before


def test_the_zip_replaces_an_earlier_one_and_holds_the_site_with_no_date(build, site, tmp_path):
    (path := tmp_path / "site.ZIP").write_bytes(zipped({"app.bundle": b"earlier"}))
    with zipfile.ZipFile(io.BytesIO(build(path).read_bytes())) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == bundles.files_in(site)
        marks = {(one.date_time, one.external_attr >> 16) for one in archive.infolist()}
    assert marks == {((1980, 1, 1, 0, 0, 0), 0o100644)}


def test_a_faulty_campaign_file_is_refused_with_its_line(tmp_path):
    campaign = tmp_path / "campaign.yaml"
    campaign.write_text("name: Grenzlande\nround: soon\nplayers: [Ute, Jan]\n")
    assert "campaign.yaml, line 2" in refusal("build", tmp_path / "site", "--campaign", campaign)
    assert not (tmp_path / "site").exists()


def test_the_pins_are_versions_that_the_app_accepts():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    required = map(Requirement, project["project"]["dependencies"])
    needed = {canonicalize_name(one.name): one.specifier for one in required if not one.marker}
    for name in needed.keys() - ONLY_ON_A_COMPUTER:
        assert PINNED[name] in needed[name]


def test_the_staged_app_has_the_same_data_as_json(tmp_path):
    stage_app(tmp_path, {"name": "Grenzlande"})
    package = tmp_path / "battle_assistant"
    sources = list(shipped("data").rglob("*.yaml"))
    assert sources
    for source in sources:
        staged = package / "data" / source.relative_to(shipped("data"))
        (found,) = staged.parent.glob(f"{staged.stem}.*")
        assert json.loads(found.read_bytes()) == read_document(source).data
    assert json.loads((package / "data" / "campaign.json").read_bytes()) == {"name": "Grenzlande"}
    assert gettext.translation(DOMAIN, package / "locale", ["de"]).gettext("Later") == "Später"


def test_the_site_is_small_and_has_a_licence_for_each_library(site):
    assert sum(len(gzip.compress(one, 6)) for one in bundles.files_in(site).values()) <= 9_000_000
    _, *parts = re.split(r"^={78}\n", (site / "licences.txt").read_text("utf-8"), flags=re.M)
    texts = dict(zip(parts[::2], parts[1::2], strict=True))
    licensed = {canonicalize_name(title.split()[0]) for title in texts if len(texts[title]) > 500}
    assert licensed >= {*PINNED, *pins.NPM_PACKAGES, "python"}


def test_each_crate_that_pydantic_core_names_as_its_source_has_a_notice(site):
    libraries = zstandard.decompress((site / "runtime" / "libraries.bundle").read_bytes())
    crates = set(re.findall(rb"crates\.io-\w+/([\w-]+)-(\d[\d.]+)/", libraries))
    assert len(crates) > 20
    notices = (site / "licences.txt").read_bytes()
    assert [crate for crate in crates if b" ".join(crate) not in notices] == []


def test_the_site_holds_bytecode_and_nothing_for_the_terminal(site):
    index = zstandard.decompress((site / "app.bundle").read_bytes()).split(b"\n")[0]
    names = [name for name, _ in json.loads(index)]
    assert "battle_assistant/presenters/battle/screen.pyc" in names
    assert [name for name in names if re.search(r"\.py$|/(cli|tui|desktop)/", name)] == []


def test_serving_needs_a_site(tmp_path):
    assert "Run `tablet build` first" in refusal("serve", tmp_path)


def test_a_port_in_use_is_refused(earlier_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in refusal("serve", earlier_site, "--port", taken.getsockname()[1])


def test_the_server_is_for_this_computer_and_gives_the_types_that_browsers_need(earlier_site):
    types = {"a.wasm": "application/wasm", "a.mjs": "text/javascript"}
    with site_server(earlier_site, 0) as server:
        assert server.server_address[0] == "127.0.0.1"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for name, expected in types.items():
            (earlier_site / name).touch()
            connection = HTTPConnection(*server.server_address)
            connection.request("GET", f"/{name}")
            assert connection.getresponse().getheader("Content-Type") == expected
            connection.close()
        server.shutdown()


def test_a_browser_that_has_seen_a_later_build_still_gets_this_ones_service_worker(earlier_site):
    (earlier_site / "service-worker.js").write_text("this build")
    later = {"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"}
    with site_server(earlier_site, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        connection = HTTPConnection(*server.server_address)
        connection.request("GET", "/service-worker.js", headers=later)
        response = connection.getresponse()
        answer = response.status, response.read()
        connection.close()
        server.shutdown()
    assert answer == (200, b"this build")
