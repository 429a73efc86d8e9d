"""Puts the static site together.

Everything but the pages goes in folders named for their content, so a browser can never mix two deploys.
"""

import gzip
import json
import posixpath
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from pysky.site.runtime import Runtime, prepare
from pysky.site.system import PACKAGE, WEB, Files, SiteError, fingerprint, read_files, write_files

PAGES = ("manifest.webmanifest", "notices.html", "index.html")
HASHED_FOLDER = re.compile(r"[a-z]+-[0-9a-f]{12}")
CSS_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
JS_IMPORT = re.compile(r'^(?:(?:import|export)\s[^;"]*?\bfrom|import)\s+"(\.[^"]+)"', re.MULTILINE)
MODULE_SCRIPT = re.compile(r'<script(?=[^>]*\btype="module")[^>]*\bsrc="([^"]+)"')
REFERENCE = re.compile(r'(?:(?<=href=")|(?<=src=")|(?<="src": "))(?:css/|js/|icons/|notices(?=\.css))[^"#]+')


def build(out: Path, *, web: Path = WEB, package: Path = PACKAGE) -> None:
    """Write the site into `out`, in place of any earlier build there."""
    try:
        index = out / "index.html"
        if index.exists() and b"assets/app-" not in index.read_bytes():
            raise SiteError(f"{out} holds another site. Choose an empty folder.")
        site = _site(web, prepare(web, package))
        write_files(out, site)
        for folder in (out / "assets").iterdir():
            if HASHED_FOLDER.fullmatch(folder.name) and not any(folder.name in name for name in site):
                shutil.rmtree(folder, ignore_errors=True)
    except OSError as error:
        raise SiteError(f"Could not build the site: {error}") from error


def _site(web: Path, runtime: Runtime) -> Files:
    """Every file of the site. The pages come after what they refer to, which is the order to write them in."""
    site: Files = {".nojekyll": b""}
    addresses: dict[str, str] = {}

    def add_folder(kind: str, files: Files) -> str:
        folder = f"assets/{kind}-{fingerprint(files)}/"
        for name, content in files.items():
            addresses[name] = folder + name
            site[folder + name] = content
        return folder

    def download(name: str) -> dict[str, object]:
        return {"path": f"../../../../{addresses[name]}", "size": len(site[addresses[name]])}

    add_folder("pyodide", runtime.pyodide)
    add_folder("python", {"library.gzip": _gzipped(runtime.library)})
    add_folder("pysky", {"pysky.gzip": _gzipped(runtime.package)})
    downloads = {name: download(name) for name in addresses}
    add_folder("icons", {f"icons/{name}": content for name, content in read_files(web / "icons").items()})

    app = {f"js/{name}": content for name, content in read_files(web / "js", "*.js").items()}
    app["js/engine/built.js"] = _constants("export const", DOWNLOADS=downloads, LOCK=runtime.lock)
    app["css/main.css"] = joined_styles(web / "css" / "main.css").encode()
    app["notices.css"] = (web / "notices.css").read_bytes()
    app_folder = add_folder("app", app)

    assets = {name: "sha256-" + b64encode(sha256(site[name]).digest()).decode() for name in addresses.values()}
    for page in PAGES:
        text = with_preloads((web / page).read_text(encoding="utf-8"), app)
        site[page] = with_addresses(text, addresses, page).encode()
    worker = (web / "sw.js").read_bytes()
    release = {"version": fingerprint(site | {"sw.js": worker}), "app": app_folder, "assets": assets}
    site["sw.js"] = _constants("const", RELEASE=release) + worker
    return site


def _gzipped(archive: bytes) -> bytes:
    """A zip compressed whole is smaller, and the browser unpacks it faster than Python would each module.

    The ending is not .gz, which some hosts take as an order to unpack it on the way.
    """
    return gzip.compress(archive, mtime=0)


def _constants(keyword: str, **values: object) -> bytes:
    return "".join(f"{keyword} {name} = {json.dumps(value, indent=2)};\n" for name, value in values.items()).encode()


def joined_styles(sheet: Path) -> str:
    """A stylesheet with the ones that it imports written out in it, which saves a round trip for each."""
    return CSS_IMPORT.sub(lambda found: joined_styles(sheet.parent / found[1]), sheet.read_text(encoding="utf-8"))


def with_preloads(page: str, scripts: Files) -> str:
    """The page with a link to every module that it will import, so that they all load at once."""
    modules = MODULE_SCRIPT.findall(page)
    for module in modules:  # The list grows as imports are found.
        if module not in scripts:
            raise SiteError(f"The page needs web/{module}, which does not exist.")
        for path in JS_IMPORT.findall(scripts[module].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), path))
            if imported not in modules:
                modules.append(imported)
    links = "".join(f'<link rel="modulepreload" href="{module}">\n' for module in modules)
    return page.replace("</head>", f"{links}</head>", 1)


def with_addresses(text: str, addresses: dict[str, str], page: str) -> str:
    def address(found: re.Match[str]) -> str:
        if found[0] not in addresses:
            raise SiteError(f"web/{page} refers to {found[0]}, which is not part of the site.")
        return addresses[found[0]]

    return REFERENCE.sub(address, text)
