import gzip
import json
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from pysky.site import SiteError, build
from pysky.site.assemble import PAGES
from pysky.site.runtime import standard_imports
from pysky.site.system import WEB, read_files, write_files
from tests.site.bare import POLICY, build_bare
from tests.site.hosting import download_size


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


def names_in(site, archive):
    with zipfile.ZipFile(gzip.open(next(site.rglob(archive)))) as opened:
        return {name for name in opened.namelist() if not name.endswith("/")}


def test_what_a_player_downloads_is_within_its_size(site):
    assert download_size(site) < 5_600_000


def test_a_link_to_the_site_has_a_preview_picture(tmp_path):
    build(tmp_path, address="https://example.org/games/")
    assert (
        'property="og:image" content="https://example.org/games/preview.jpg"' in (tmp_path / "index.html").read_text()
    )
    assert (tmp_path / "preview.jpg").read_bytes().startswith(b"\xff\xd8")


def test_the_digit_model_is_small_and_is_fetched_only_when_needed(site):
    (model,) = site.glob("assets/digits-*/digits.bin")
    assert model.stat().st_size < 250_000
    assert model.parent.name not in (site / "sw.js").read_text() + (site / "index.html").read_text(encoding="utf-8")


def test_the_page_has_the_strict_policy(site):
    assert POLICY in " ".join((site / "index.html").read_text(encoding="utf-8").split())


@pytest.mark.parametrize("page", PAGES)
def test_a_page_refers_only_to_hashed_assets_that_exist(site, page):
    assets = re.findall(r'"([^"]+\.(?:js|css|svg|png))"', (site / page).read_text(encoding="utf-8"))
    assert assets
    assert all(re.match(r"assets/[a-z]+-[0-9a-f]{12}/", path) and (site / path).is_file() for path in assets)


def test_the_page_is_a_few_files(site):
    app = read_files(next(site.glob("assets/app-*")))
    assert set(app) == {
        "main.js",
        "worker.js",
        "support.js",
        "main.css",
        "notices.css",
        "outfit-latin-wght-normal.woff2",
    }
    assert b"@import" not in app["main.css"]
    assert app["support.js"].endswith((WEB / "js/engine/support.js").read_bytes())


def test_python_ships_as_bytecode_with_only_what_the_game_needs(site):
    package, library = names_in(site, "pysky.gzip"), names_in(site, "library.gzip")
    assert all(name.endswith(".pyc") for name in package | library)
    assert "pysky/bridge/operations.pyc" in package
    assert not [name for name in package if name.startswith(("pysky/cli/", "pysky/site/", "pysky/tester/"))]
    assert {"json/decoder.pyc", "encodings/utf_16.pyc"} <= library
    assert not {"argparse.pyc", "http/server.pyc", "unittest/__init__.pyc", "asyncio/tasks.pyc"} & library


def test_imports_are_found_wherever_they_stand():
    library = ["os.py", "json.py", "urllib/__init__.py", "urllib/parse.py", "encodings/cp1252.py"]
    source = b"import os, pysky\nfrom . import json\ndef late():\n from urllib import parse, x\n decode('Windows-1252')"
    assert standard_imports({"a.py": source}, library) == ["encodings.cp1252", "os", "urllib", "urllib.parse"]
    with pytest.raises(SiteError, match=r"a\.py, line 2"):
        standard_imports({"a.py": b"\ndef ("}, library)


def test_builds_that_run_at_once_agree(site, tmp_path):
    folders = [tmp_path / "a", tmp_path / "b", tmp_path / "b"]
    with ThreadPoolExecutor() as pool:
        list(pool.map(build, folders))
    assert read_files(folders[0]) == read_files(folders[1]) == read_files(site)


def test_a_rebuild_renames_only_what_changed_and_keeps_other_files(tmp_path):
    site = build_bare(tmp_path / "site", tmp_path)
    write_files(site, {"CNAME": b"mine", "assets/mine/photo.png": b"mine"})
    before = read_files(site)
    after = read_files(build_bare(site, tmp_path, release="second"))
    assert {name[:11] for name in before.keys() ^ after.keys()} == {"assets/app-"}
    assert len(before) == len(after)
    changed = {name for name in before.keys() & after.keys() if before[name] != after[name]}
    assert changed == {"index.html", "notices.html", "sw.js"}


def test_another_site_is_never_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SiteError, match="holds another site"):
        build(tmp_path)
    with pytest.raises(SiteError, match="Could not build"):
        build(tmp_path / "index.html")
    assert read_files(tmp_path) == {"index.html": b"mine"}


def test_an_import_of_nothing_stops_the_build_and_is_named(tmp_path):
    site = build_bare(tmp_path / "site", tmp_path)
    (tmp_path / "web/js/engine/connection.js").unlink()
    with pytest.raises(SiteError, match=r'(?s)Could not resolve "./connection.js".*engine.js:\d+'):
        build(site, web=tmp_path / "web", package=tmp_path / "pysky")


def test_the_lock_file_pins_by_checksum_and_names_no_registry():
    packages = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    assert all("integrity" in package and "resolved" not in package for name, package in packages.items() if name)
