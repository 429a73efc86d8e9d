"""Puts the static site together.

Everything but the pages goes in folders named for their content, so a browser can never mix two deploys.
"""

import html
import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from pysky.bridge.learning import course
from pysky.languages import OWN_NAME, catalogue_for, translations
from pysky.messages import say, worded
from pysky.shapes import as_json
from pysky.site.choices import choices
from pysky.site.openings import openings
from pysky.site.runtime import Runtime, prepare
from pysky.site.system import PACKAGE, WEB, Files, SiteError, fingerprint, read_files, run_tool, write_files
from pysky.site.welcome import welcome

PAGES = ("manifest.webmanifest", "notices.html", "index.html")
PREVIEW = "preview.jpg"
HASHED_FOLDER = re.compile(r"[a-z]+-[0-9a-f]{12}")
# Browsers that are too old for the bundles must still be able to read this.
UNBUNDLED = "js/engine/support.js"
TOO_OLD = say(
    "This browser is too old to run the game, or has WebAssembly turned off. "
    "It needs Chrome 112, Firefox 121, Safari 16.4 or later."
)


def build(out: Path, *, address: str = "", web: Path = WEB, package: Path = PACKAGE) -> None:
    """Write the site into `out`, in place of any earlier build there. `address` is where it will be hosted."""
    try:
        index = out / "index.html"
        if index.exists() and b"assets/app-" not in index.read_bytes():
            raise SiteError(f"{out} holds another site. Choose an empty folder.")
        site = _site(web, prepare(web, package), address)
        write_files(out, site)
        for folder in (out / "assets").iterdir():
            if HASHED_FOLDER.fullmatch(folder.name) and not any(folder.name in name for name in site):
                shutil.rmtree(folder, ignore_errors=True)
    except OSError as error:
        raise SiteError(f"Could not build the site: {error}") from error


def _site(web: Path, runtime: Runtime, home: str) -> Files:
    """Every file of the site. The pages come after what they refer to, which is the order to write them in."""
    site: Files = {".nojekyll": b""}
    addresses: dict[str, str] = {}

    def add_folder(kind: str, files: Files) -> str:
        folder = f"assets/{kind}-{fingerprint(files)}/"
        for name, content in files.items():
            addresses[name] = folder + Path(name).name
            site[addresses[name]] = content
        return folder

    add_folder("pyodide", runtime.pyodide)
    add_folder("python", {"library.gzip": runtime.library})
    add_folder("pysky", {"pysky.gzip": runtime.package})
    downloads = {name: {"path": f"../../{path}", "size": len(site[path])} for name, path in addresses.items()}
    languages = {
        code: {
            "name": worded(OWN_NAME, catalogue_for(code)),
            "path": f"../../{add_folder('words', _words(code))}{code}.json",
        }
        for code in translations()
    }
    add_folder("icons", {f"icons/{name}": content for name, content in read_files(web / "icons").items()})
    # The model has no place in `addresses`, so no browser fetches it before it reads a picture.
    model = (PACKAGE / "pictures" / "digits.bin").read_bytes()
    site[model_path := f"assets/digits-{fingerprint({'digits.bin': model})}/digits.bin"] = model
    drawn = {"OPENINGS": openings(), "CHOICES": choices(), "COURSE": course(), "WELCOME": welcome()}
    fetched = {"DOWNLOADS": downloads, "LANGUAGES": languages, "DIGIT_MODEL": f"../../{model_path}"}
    app = _bundled(web, runtime.installed, LOCK=runtime.lock, **fetched, **drawn)
    app_folder = add_folder("app", app | {UNBUNDLED: _support_script(web)})

    assets = {name: "sha256-" + b64encode(sha256(site[name]).digest()).decode() for name in addresses.values()}
    for page in PAGES:
        site[page] = (web / page).read_bytes()
        for name, address in addresses.items():
            site[page] = site[page].replace(f'"{name}"'.encode(), f'"{address}"'.encode())
    # Only other sites fetch this picture, to show with a link, and most of them need its whole address.
    site[PREVIEW] = (web / PREVIEW).read_bytes()
    preview = html.escape(f"{home.rstrip('/')}/{PREVIEW}" if home else PREVIEW)
    site["index.html"] = site["index.html"].replace(PREVIEW.encode(), preview.encode())
    worker = (web / "sw.js").read_bytes()
    release = {"version": fingerprint(site | {"sw.js": worker}), "app": app_folder, "assets": assets}
    site["sw.js"] = f"const RELEASE = {json.dumps(release, indent=2)};\n".encode() + worker
    return site


def _support_script(web: Path) -> bytes:
    notices = {code: worded(TOO_OLD, catalogue_for(code)) for code in ("en", *translations())}
    return f"var TOO_OLD = {json.dumps(notices)};\n".encode() + (web / UNBUNDLED).read_bytes()


def _words(language: str) -> Files:
    entries = json.dumps(catalogue_for(language).entries, ensure_ascii=False, separators=(",", ":"))
    return {f"{language}.json": entries.encode()}


def _bundled(web: Path, installed: Path, **constants: object) -> Files:
    defined = json.dumps({name: json.dumps(value, default=as_json) for name, value in constants.items()})
    with TemporaryDirectory() as out:
        run_tool("bundle the page", web / "tools" / "bundle.js", installed, str(web.resolve()), out, defined)
        return read_files(Path(out))
