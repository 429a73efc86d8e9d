"""A site with the real engine and no game. Its page hands the engine to the test as `window.engine`."""

import shutil
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from pysky.site import build
from pysky.site.runtime import shipped_sources
from pysky.site.system import PACKAGE, WEB, write_files

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; "
    "style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
PAGE = f"""<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}"><title>Bare</title>
<link rel="icon" href="icons/icon.svg"><link rel="manifest" href="manifest.webmanifest">
<link rel="stylesheet" href="css/main.css">
<script src="js/engine/support.js" defer></script><script type="module" src="js/main.js"></script>
</head><body><p id="unsupported" hidden></p></body></html>"""
SCRIPT = """import * as engine from "./engine/engine.js";
import {worded} from "./words/catalogue.js";
Object.assign(window, {engine, states: [], workers: [], release: "%s"});
window.outcome = (call) => call.catch((error) => [error instanceof engine.EngineError && error.kind, error.message]);
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    workers.push(this);
  }
};
engine.engine.subscribe((state) => {
  states.push({...state, message: state.failure && worded(state.failure)});
  document.documentElement.dataset.engine = state.phase;
});
engine.start();
"""


@cache
def modules():
    """With the game's other modules along, this site shares the game's standard library, which is slow to compile."""
    stub = Path(__file__).with_name("stub_operations.py").read_bytes()
    return shipped_sources(PACKAGE) | {"pysky/bridge/operations.py": stub}


def build_bare(out, sources, release="first"):
    """Build into `out`, from sources that are laid out in the folder `sources`."""
    web = sources / "web"
    shutil.copytree(WEB, web, ignore=shutil.ignore_patterns("node_modules"), dirs_exist_ok=True)
    page = {"web/index.html": PAGE, "web/js/main.jsx": SCRIPT % release, "web/css/main.css": ""}
    write_files(sources, {name: text.encode() for name, text in page.items()} | modules())
    build(out, web=web, package=sources / "pysky")
    return out


def expect_phase(page, phase):
    expect(page.locator("html")).to_have_attribute("data-engine", phase)
