import gzip
import json
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from pysky.site import SiteError, build
from pysky.site.assemble import joined_styles, with_addresses, with_preloads
from pysky.site.runtime import standard_imports
from pysky.site.system import WEB, read_files, write_files
from tests.site.bare import POLICY, build_bare


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


def names_in(site, archive):
    with zipfile.ZipFile(gzip.open(next(site.rglob(archive)))) as opened:
        return {name for name in opened.namelist() if not name.endswith("/")}


def test_the_whole_site_is_within_its_size(site):
    assert sum(len(gzip.compress(content, 6)) for content in read_files(site).values()) < 5_600_000


def test_the_page_has_the_strict_policy_and_only_hashed_assets(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    assert POLICY in " ".join(page.split())
    assets = re.findall(r'(?:href|src)="([^"]+\.(?:js|css|svg|png))"', page)
    assert any(path.endswith("engine/connection.js") for path in assets)
    assert all(re.match(r"assets/[a-z]+-[0-9a-f]{12}/", path) and (site / path).is_file() for path in assets)


def test_python_ships_as_bytecode_with_only_what_the_game_needs(site):
    package, library = names_in(site, "pysky.gzip"), names_in(site, "library.gzip")
    assert all(name.endswith(".pyc") for name in package | library)
    assert "pysky/bridge/operations.pyc" in package
    assert not [name for name in package if name.startswith(("pysky/cli/", "pysky/site/"))]
    assert {"json/decoder.pyc", "encodings/utf_16.pyc"} <= library
    assert not {"argparse.pyc", "http/server.pyc", "unittest/__init__.pyc"} & library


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


def test_stylesheets_are_joined_in_order(tmp_path):
    sheets = {"main.css": b'@import "a.css";\nmain{}', "a.css": b'@import "in/b.css";\na{}', "in/b.css": b"b{}"}
    write_files(tmp_path, sheets)
    assert joined_styles(tmp_path / "main.css") == "b{}\na{}\nmain{}"


def test_static_imports_are_preloaded_once_each():
    scripts = {
        "js/main.js": b'import {\n  a,\n} from "./in/a.js";\nimport "./b.js";\nawait import("./late.js");',
        "js/in/a.js": b'export { b } from "../b.js";\n/** @import {T} from "./types.js" */',
        "js/b.js": b'import * as main from "./main.js";',
    }
    page = '<head><script src="js/main.js" type="module"></script></head>'
    assert re.findall('modulepreload" href="(.*)"', with_preloads(page, scripts)) == list(scripts)
    del scripts["js/b.js"]
    with pytest.raises(SiteError, match=r"web/js/b\.js"):
        with_preloads(page, scripts)


def test_a_reference_to_nothing_stops_the_build():
    with pytest.raises(SiteError, match=r"icons/gone\.svg"):
        with_addresses('<link href="icons/gone.svg">', {}, "index.html")


def test_the_lock_file_pins_by_checksum_and_names_no_registry():
    packages = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    assert all("integrity" in package and "resolved" not in package for name, package in packages.items() if name)
