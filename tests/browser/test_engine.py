"""The transport between the page and the real Pyodide. Starts are slow, so a test may cover several things."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from pysky.site.server import Handler
from tests.browser.player import CYCLIC
from tests.site.bare import build_bare, expect_phase, modules
from tests.site.hosting import hosted

# Stands in for a worker that never does more than this.
FAKE_WORKER = """window.Worker = class {
  constructor() { setTimeout(() => { %s }); }
  tell(message) { this.onmessage({data: JSON.stringify(message)}); }
  postMessage() {}
  terminate() {}
}"""


@pytest.fixture
def bare(tmp_path):
    with hosted(build_bare(tmp_path / "site", tmp_path)) as server:
        yield server


@pytest.mark.allow_errors("IndexError")
def test_calls_are_answered_through_start_up_long_work_and_a_restart(page, bare):
    page.goto(bare.url)
    early = page.evaluate("""async () => {
        const phase = states.at(-1).phase, order = [];
        const dropped = outcome(engine.call("crash", null, {signal: AbortSignal.abort()}));
        await Promise.all(Array.from({length: 200}, (_, n) => engine.call("echo", n).then((n) => order.push(n))));
        return [phase, order, await dropped];
    }""")
    assert early == ["loading", list(range(200)), ["cancelled", "Cancelled."]]
    progress = page.evaluate("() => states.map((state) => state.progress)")
    assert progress == sorted(progress)
    assert (progress[0], progress[-2]) == (0, 1)
    assert len(set(progress)) > 4

    text = '<b>"×🏙\\'
    assert page.evaluate("(text) => outcome(engine.call('refuse', text))", text) == ["input", text]
    assert page.evaluate("() => outcome(engine.call('bug'))") == ["failed", "IndexError: list index out of range"]

    assert page.evaluate("""async () => {
        const stop = new AbortController(), events = [];
        let long;
        const first = await new Promise((onProgress) => {
          long = outcome(engine.call("forever", null, {signal: stop.signal, onProgress}));
        });
        const idle = engine.call("echo", "background", {background: true}).then((name) => events.push(name));
        events.push(await engine.call("echo", "move"), await engine.call("echo", "another move"));
        stop.abort();
        events.push((await long)[0]);
        await idle;
        return [first.done >= 0, first.total, events, workers.length];
    }""") == [True, None, ["move", "another move", "cancelled", "background"], 1]

    # A worker that ends without a word is replaced, and asked again.
    assert page.evaluate("() => { workers[0].terminate(); return engine.call('echo', 'move'); }") == "move"
    assert page.evaluate("() => workers.length") == 2

    # The trimmed standard library has all that the package needs.
    names = [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in modules()]
    assert page.evaluate("(names) => engine.call('import', names)", names) == names
    codecs = ["utf-8-sig", *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-be", "-le"))]
    files = [list("5×5 puzzle".encode(codec)) for codec in codecs]
    assert page.evaluate("(files) => engine.call('decode', files)", files) == ["5×5 puzzle"] * len(codecs)
    windows = list(f"Énigme 4×4\r\n{CYCLIC}".encode("cp1252"))
    assert page.evaluate("async (file) => (await engine.call('decode', [file]))[0].split('\\n')[1]", windows) == CYCLIC


@pytest.mark.parametrize(("touch_points", "guarded"), [(5, True), (0, False)], ids=["iPad", "Mac"])
def test_pyodide_can_tell_an_ipad_from_a_mac(page, bare, touch_points, guarded):
    device = {"platform": {"value": "MacIntel"}, "maxTouchPoints": {"value": touch_points}}
    page.add_init_script(f"Object.defineProperties(navigator, {device})")
    page.goto(bare.url)
    assert page.evaluate("() => engine.call('echo', 'up')") == "up"
    assert ("iPad" in page.workers[0].evaluate("() => navigator.userAgent")) == guarded
    # If this fails after an upgrade, Pyodide's guard has changed or gone.
    assert "/iPad|iPhone|iPod/.test(navigator.userAgent)" in next(bare.folder.rglob("*.asm.mjs")).read_text("utf-8")


@pytest.mark.allow_errors
def test_a_call_that_keeps_killing_python_fails_alone(page, bare):
    page.goto(bare.url)
    (kind, message), survivor = page.evaluate(
        "() => Promise.all([outcome(engine.call('crash')), engine.call('echo', 'still here')])"
    )
    assert (kind, survivor) == ("failed", "still here")
    assert "Python stopped each time" in message
    assert page.evaluate("() => workers.length") == 4


@pytest.mark.allow_errors
def test_bad_downloads_fail_at_once_and_calls_wait_for_a_retry(page, bare, monkeypatch):
    (wasm,) = bare.folder.rglob("*.wasm")
    (package,) = bare.folder.rglob("pysky.gzip")
    whole, zipped = wasm.read_bytes(), package.read_bytes()

    def retry_fails_with(cause):
        page.evaluate("() => engine.retry()")
        expect_phase(page, "failed")
        assert re.search(cause, page.evaluate("() => states.at(-1).message"))

    wasm.write_bytes(whole[:100_000])
    page.goto(bare.url)
    page.evaluate("() => { window.answer = engine.call('echo', 'kept'); }")
    expect_phase(page, "failed")
    wasm.write_bytes(bytes(len(whole)))
    retry_fails_with("magic|doesn't start with")
    wasm.unlink()
    retry_fails_with("pyodide.asm.wasm: status 404")
    wasm.write_bytes(whole)
    package.write_bytes(zipped[:100])
    retry_fails_with("pysky.gzip: 100 bytes arrived")

    # The short copy is in the browser's cache by now. A host that gives wasm the wrong type must do too.
    package.write_bytes(zipped)
    monkeypatch.setitem(Handler.extensions_map, ".wasm", "application/octet-stream")
    assert page.evaluate("() => { engine.retry(); return answer; }") == "kept"


@pytest.mark.parametrize(
    ("worker", "message"),
    [
        ("", "Python could not start (no answer for too long)"),
        ("this.tell({type: 'ready'}); this.tell({type: 'died', id: 0, message: 'x'});", "Python keeps stopping"),
    ],
    ids=["stalls", "dies again and again"],
)
def test_a_hopeless_worker_is_given_up(page, bare, worker, message):
    page.clock.install()
    page.add_init_script(FAKE_WORKER % worker)
    page.goto(bare.url)
    page.clock.run_for(62_000)
    expect_phase(page, "failed")
    assert message in page.evaluate("() => states.at(-1).message")


def test_silence_counts_against_a_worker_only_while_it_owes_an_answer(page, bare):
    page.clock.install()
    page.add_init_script(FAKE_WORKER % "this.tell({type: 'ready'});")
    page.goto(bare.url)
    page.clock.run_for(30_000)
    assert page.evaluate("() => workers.length") == 1
    page.evaluate("() => { window.answer = outcome(engine.call('echo')); }")
    page.clock.run_for(70_000)
    assert page.evaluate("() => answer")[0] == "failed"


@pytest.mark.allow_errors
def test_the_game_offers_a_retry_when_the_wasm_is_missing(page, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    (wasm,) = folder.rglob("*.wasm")
    aside = wasm.rename(tmp_path / "aside")
    with hosted(folder) as server:
        page.goto(server.url)
        expect(page.get_by_text("Python could not start").first).to_be_visible()
        aside.rename(wasm)
        page.get_by_role("button", name="Retry").last.click()
        expect_phase(page, "ready")
        expect(page.locator("#unsupported")).to_be_hidden()


@pytest.mark.parametrize(
    ("lack", "language", "notice"),
    [
        ("delete window.WebAssembly", "it", "This browser is too old"),
        (
            "Object.defineProperty(navigator, 'userAgent', {value: 'Gecko/20100101 Firefox/120.0'})",
            "fr-CA",
            "trop ancien",
        ),
    ],
    ids=["no WebAssembly", "old Firefox"],
)
def test_a_browser_that_is_too_old_is_told_so(page, site_url, lack, language, notice):
    page.add_init_script(f"{lack}; Object.defineProperty(navigator, 'language', {{value: '{language}'}})")
    page.goto(site_url)
    expect(page.locator("#unsupported")).to_be_visible()
    expect(page.locator("#unsupported")).to_contain_text(notice)
    assert not page.workers


def test_the_notices_name_each_licence(page, site_url, axe):
    page.goto(f"{site_url}notices.html")
    for licence in ("MIT License", "Mozilla Public License 2.0", "Python Software Foundation License", "Open Font"):
        expect(page.get_by_role("heading", name=licence)).to_be_visible()
    assert axe(page) == []
    page.evaluate("() => document.querySelector('main').append(document.createElement('button'))")
    assert [line.split()[0] for line in axe(page)] == ["button-name"]
