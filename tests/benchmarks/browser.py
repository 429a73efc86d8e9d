"""The section that times the built site in Chromium. It reports wall time, so it needs a quiet machine."""

import faulthandler
import random
import shutil
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory

from PIL import ImageOps
from playwright.sync_api import sync_playwright

import pysky
from pysky.bridge.learning import course
from pysky.site import build
from pysky.site.system import WEB
from tests import oracle
from tests.benchmarks import peers
from tests.benchmarks.measure import fresh_process, print_header, print_row, require
from tests.benchmarks.sets import load
from tests.benchmarks.slowing import slowed
from tests.browser.player import DESKTOP, Player, blank
from tests.checks import find_chromium
from tests.pictures.camera import photo
from tests.pictures.samples import make_puzzle
from tests.pictures.styles import draw_puzzle
from tests.site.hosting import download_size, hosted

PROBES = (Path(__file__).parent / "probes.js").read_text(encoding="utf-8")
STOCK_WORKER = """import {loadPyodide} from "./pyodide.mjs";
loadPyodide().then((python) => postMessage(python.runPython("1 + 1")));"""
STOCK_PAGE = """<script>
const worker = new Worker("worker.js", {type: "module"});
window.up = new Promise((done, fail) => {
  worker.onmessage = () => done(performance.now());
  setTimeout(fail, 60_000, new Error("stock Pyodide did not start"));
});
</script>"""
# Keeps hold of Python's memory, wherever it is made.
MEMORY_SPY = """for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (source, imports, ...rest) => {
    const made = await original(source, imports, ...rest);
    self.pythonMemory ??= (made.instance ?? made).exports.memory ?? imports?.env?.memory;
    return made;
  };
}
"""
# From the choice of a file until its reading is on the board.
PICTURE_TIMER = """() => { window.pictureRead = new Promise((done, fail) => {
  let start;
  addEventListener("change", () => { start = performance.now(); }, true);
  new MutationObserver(() => document.querySelector("[data-backdrop]") && done(performance.now() - start))
    .observe(document.body, {subtree: true, childList: true, attributes: true});
  setTimeout(fail, 60_000, new Error("the photo was not read"));
}); }"""
SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 20e6 / 8, "uploadThroughput": 5e6 / 8}
STARTS = 5
SECONDS_A_ROW = 900
LEVELS = ("easy", "medium", "hard", "expert", "master")


def towers(puzzle):
    return pysky.dumps(puzzle, "towers")


def renew_deadline():
    """The probes have deadlines of their own, but a frozen page runs no timers. This one ends the whole process."""
    faulthandler.dump_traceback_later(SECONDS_A_ROW, exit=True)


def report(what, times, peer=None):
    renew_deadline()
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    figures = (f"{value:,.0f}" for value in (fmean(times), median(times), p95, max(times)))
    print_row(what, len(times), *figures, f"{fmean(times) / fmean(peer):.2g}×" if peer else "")


def settled(page):
    """A browser that has just started, or has just compiled Python, is busy for a while."""
    page.wait_for_timeout(2000)
    return page


class Bench:
    def __init__(self, chromium, url, slowdown):
        self.chromium, self.url, self.slowdown = chromium, url, slowdown

    @contextmanager
    def browser(self):
        with self.chromium.launch(executable_path=find_chromium()) as browser, slowed(browser, self.slowdown):
            yield browser

    def player(self, browser, fragment):
        page = browser.new_page(**DESKTOP)
        page.add_init_script(PROBES)
        player = Player(page, f"{self.url}site/").visit(fragment)
        page.get_by_role("grid").wait_for()
        return player

    def start_up(self):
        stock, answers, boards = [], [], []
        for _ in range(STARTS):
            with self.browser() as browser:
                page = settled(browser.new_page())
                page.goto(f"{self.url}stock/")
                stock.append(page.evaluate("() => up"))
            with self.browser() as browser:
                page = settled(browser.new_page())
                page.add_init_script(PROBES)
                page.goto(f"{self.url}site/")
                answers.append(page.evaluate("() => probes.firstAnswer"))
            with self.browser() as browser:
                page = settled(browser.new_page())
                page.add_init_script(PROBES)
                page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", SLOW_LINE)
                page.goto(f"{self.url}site/")
                boards.append(page.evaluate("() => probes.boardShown"))
        report("Cold start of stock Pyodide, to its first result", stock)
        report("Cold start of the game, until Python answers", answers, stock)
        report("First visit at 20 Mbit/s, to a painted city", boards)

    def playing(self, browser):
        player = self.player(browser, f"#p={towers(pysky.generate(9, level='hard', seed=1))}")
        player.press("Fill marks")
        player.page.locator(".stage .cell:not(.given)").first.click()
        report("Key to paint, 9×9 with marks", player.page.evaluate("() => probes.keys(200)"))
        report("The same while 9×9 master is generated", player.page.evaluate("() => probes.keysWhileGenerating(200)"))
        visits, reloads = [], []
        for _ in range(STARTS):
            settled(player.page).goto("about:blank")
            player.page.goto(player.url)
            visits.append(player.ready().page.evaluate("() => probes.boardShown"))
            settled(player.page).reload()
            reloads.append(player.ready().page.evaluate("() => probes.boardShown"))
        report("Return visit, to the saved board", visits)
        report("Reload, to the saved board", reloads)
        for moves in (500, 5000):
            times = settled(player.page).evaluate("(moves) => probes.replay(moves)", moves)
            report(f"Replaying a log of {moves:,} moves", times)
            player.reload().page.locator(".stage .cell:not(.given)").first.click()
            report(f"Key to paint after {moves:,} moves", player.page.evaluate("() => probes.keys(50)"))

    def turning(self, browser):
        player = self.player(browser, f"#p={towers(pysky.generate(9, givens=95, clues=100, seed=1))}")
        player.press("City view")
        report("Script in a frame of a turning 9×9 city", settled(player.page).evaluate("() => probes.turning(16)"))

    def thinking(self, browser):
        puzzles = [towers(pysky.generate(7, level=level, seed=seed)) for level in LEVELS for seed in (1, 2)]
        player = self.player(browser, f"#p={puzzles[0]}&mode=workshop")
        page = player.page
        report("Edit to verdict, 7×7", [time for each in puzzles for time in self._verdicts(player, each)])
        heights = [time for each in puzzles for time in self._possible_heights(player, each)]
        report("Edit to possible heights, 7×7 with several solutions", heights)
        report("Hint, 7×7, through whole games", page.evaluate("(all) => probes.hints(all)", puzzles))
        lessons = [
            {"slug": lesson["slug"], "steps": lesson["steps"]} for each in course() for lesson in each["lessons"]
        ]
        report("A lesson's position, for every task", page.evaluate("(all) => probes.lessons(all)", lessons))
        report("A practice position, up the whole ladder", page.evaluate("() => probes.practice()"))
        report("100 puzzles of 9×9 for the queue", page.evaluate("() => probes.fillQueue(100)"))
        for count in (1000, 10_000):
            report(f"Reading a queue of {count:,}", page.evaluate("(count) => probes.readQueue(count)", count))

    def opening(self, browser):
        """Each is the first thing done in its visit, so its time includes loading the Python that it needs."""
        hard, large = (towers(pysky.generate(size, level="hard", seed=4)) for size in (9, 12))
        places = {
            "the day's puzzles": "#daily",
            "the course": "#learn",
            "a lesson": "#learn=x-wing",
            "practice": "#practice",
            "a new game of Proof": "#proof",
            "a hard 9×9 by its link": f"#p={hard}",
            "a hard 12×12 by its link": f"#p={large}",
            "a hard 9×9 in the Workshop": f"#workshop={hard}",
            "a hard 12×12 in the Workshop": f"#workshop={large}",
            "a hard 9×9 in Explain": f"#explain={hard}",
            "a hard 12×12 in Explain": f"#explain={large}",
            "a hard 9×9 in Watch": f"#watch={hard}",
            "a hard 9×9 in Print": f"#print={hard}",
        }
        for what, fragment in places.items():
            times = []
            for _ in range(3):
                with browser.new_page(**DESKTOP) as page:
                    page.add_init_script(PROBES)
                    Player(page, f"{self.url}site/").visit("#home")
                    times.append(settled(page).evaluate("(fragment) => probes.open(fragment)", fragment))
            report(f"Opening {what}", times)

    def _verdicts(self, player, puzzle):
        settled(player.visit(f"#workshop={puzzle}").page)
        return player.page.evaluate("() => probes.verdicts(12)")

    def _possible_heights(self, player, puzzle):
        settled(player.visit(f"#workshop={puzzle}").page)
        return player.page.evaluate("() => probes.possibleHeights()")

    def solving(self, browser, cases, c_solver):
        page = self.player(browser, f"#p={blank(4)}").page
        answers = page.evaluate("(all) => probes.solve(all)", [towers(case.puzzle) for case in cases])
        for case, (_, heights) in zip(cases, answers, strict=True):
            require(oracle.solves(case.puzzle.clues, case.puzzle.cells, heights), f"a wrong answer to {case.puzzle}")
        native = None
        if binary := peers.find_c_solver(c_solver):
            with fresh_process() as process:
                runs = process.map(peers.c_solve, [binary] * len(cases), [case.puzzle for case in cases])
                native = [run.seconds * 1000 for run in runs]
            report("Solve full9, the C solver, natively", native)
        report("Solve full9, the game's Solve", [time for time, _ in answers], native)

    def reading(self, browser):
        """Each photo is the first of its visit, so its time includes loading the reader and its model."""
        times = []
        for seed in range(STARTS):
            rng, file = random.Random(seed), BytesIO()
            puzzle, _ = make_puzzle(5 + seed, "", rng)
            drawing = draw_puzzle(puzzle, "newspaper", rng, entries=(0,) * puzzle.layout.area)
            ImageOps.pad(photo(drawing, rng), (4000, 3000), color="grey").save(file, "JPEG", quality=90)
            with browser.new_page(**DESKTOP) as page:
                player = Player(page, f"{self.url}site/").visit("#help")
                settled(page).evaluate(PICTURE_TIMER)
                chosen = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}
                with page.expect_file_chooser() as chooser:
                    player.press("Choose a picture")
                chooser.value.set_files(chosen)
                times.append(page.evaluate("() => pictureRead"))
                require(towers(puzzle) in player.stored("brought")["brought"], f"a wrong reading of {puzzle}")
        report("A 12-megapixel photo is read in the browser", times)

    def memory(self, browser):
        page = browser.new_page(service_workers="block")
        page.add_init_script(PROBES)
        page.context.route(
            "**/worker.js",
            lambda route: route.fulfill(body=MEMORY_SPY + route.fetch().text(), content_type="text/javascript"),
        )
        Player(page, f"{self.url}site/").visit(f"#p={blank(4)}")
        print("\nPython's memory after every fourth round. A round is 5 games played out by hints, and 20 9×9 solves.")
        sizes = []
        for seed in range(40):
            page.evaluate("(seed) => probes.playRound(seed)", seed)
            sizes.append(page.workers[0].evaluate("() => pythonMemory.buffer.byteLength") / 2**20)
        print(", ".join(f"{size:.0f}" for size in sizes[3::4]), "MB")


def run(folder, c_solver, slowdown):
    renew_deadline()
    try:
        _run(folder, c_solver, slowdown)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _run(folder, c_solver, slowdown):
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        root = Path(name)
        build(root / "site")
        shutil.copytree(WEB / "node_modules" / "pyodide", root / "stock")
        (root / "stock" / "worker.js").write_text(STOCK_WORKER)
        (root / "stock" / "index.html").write_text(STOCK_PAGE)
        size = download_size(root / "site")
        print(f"The download is {size / 1e6:.2f} MB gzipped. Wall times, in ms.\n")
        print_header("What", "Runs", "Mean", "Median", "95th percentile", "Worst", "Ratio")
        with hosted(root) as server:
            bench = Bench(playwright.chromium, server.url, slowdown)
            bench.start_up()
            for rows in (bench.playing, bench.turning, bench.opening, bench.thinking, bench.reading):
                with bench.browser() as browser:
                    rows(browser)
            with bench.browser() as browser:
                bench.solving(browser, load("full9", folder), c_solver)
            with bench.browser() as browser:
                bench.memory(browser)
