"""The section that reads pictures: how often it is right, and how long a 12-megapixel photo takes."""

import random
import sys
from base64 import b64encode
from collections import Counter, defaultdict
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from pysky.formats import towers
from pysky.pictures import LONGEST_SIDE, Picture, read_picture
from pysky.site.system import PACKAGE
from tests.benchmarks.measure import (
    fresh_process,
    milliseconds,
    print_header,
    print_row,
    require,
    run_program,
    run_work,
)

SEEDS = range(20_000, 20_200)
RUNS = 3
# It starts the site's own worker, and leaves a function that decodes and scales as the page does, and asks it.
PREPARE = """async ({ photo, worker, model, longest }) => {
  const python = new Worker(worker, { type: "module", name: "{}" });
  const awaited = (isIt) => new Promise((done, fail) => {
    python.onerror = fail;
    setTimeout(fail, 120_000, new Error("Python did not answer"));
    python.onmessage = ({ data }) => isIt(JSON.parse(data)) && done(JSON.parse(data));
  });
  const ask = (id, name, args) => {
    python.postMessage(JSON.stringify({ type: "call", id, name, args }));
    return awaited((reply) => reply.id === id && reply.type !== "progress");
  };
  await awaited(({ type }) => type === "ready" || type === "died");
  const file = new Blob([Uint8Array.fromBase64(photo)]);
  window.read = async () => {
    const start = performance.now();
    const image = await createImageBitmap(file);
    const scale = longest / Math.max(image.width, image.height);
    const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
    const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    canvas.imageSmoothingQuality = "high";
    canvas.drawImage(image, 0, 0, width, height);
    const pixels = new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer).toBase64();
    const reply = await ask(1, "picture.read", { pixels, width, height, model });
    python.terminate();
    return [performance.now() - start, reply.value?.[0]?.puzzle ?? reply];
  };
}"""


def run(options):
    if not find_spec("PIL"):
        print("Skipped: pictures. Install the `test` extra.")
        return
    model = (PACKAGE / "pictures" / "digits.bin").read_bytes()
    _accuracy(model, SEEDS[: options.sample])
    print()
    with TemporaryDirectory() as name:
        _large_photos(model, Path(name))


def _accuracy(model, seeds):
    from tests.pictures.samples import make_sample

    outcomes, times = defaultdict(Counter), defaultdict(list)
    for sample in map(make_sample, seeds):
        read = run_work(read_picture, Picture(sample.image.tobytes(), *sample.image.size), model)
        is_certain = read.answer and all(board.is_certain for board in read.answer)
        is_right = [board.puzzle for board in read.answer] == [sample.puzzle]
        for row in (sample.style, "all"):
            outcomes[row]["refused" if not is_certain else "right" if is_right else "wrong"] += 1
            times[row].append(read.seconds)
    print_header("Style", "Right", "Refused", "Another puzzle", "Median", "Worst")
    for row in sorted(outcomes, key="all".__eq__):
        counts = (outcomes[row][outcome] for outcome in ("right", "refused", "wrong"))
        print_row(row, *counts, milliseconds(median(times[row])), milliseconds(max(times[row])))


def _large_photos(model, folder):
    from playwright.sync_api import sync_playwright

    from pysky.site import build
    from tests.checks import find_chromium
    from tests.pictures.camera import large_photo
    from tests.pictures.samples import make_puzzle
    from tests.pictures.styles import draw_puzzle
    from tests.site.hosting import hosted

    build(site := folder / "site")
    worker = next(site.glob("assets/app-*/worker.js")).relative_to(site).as_posix()
    print_header("A 12-megapixel photo of", "Command, CPU", "Command, peak MB", "Chromium, CPU", "Chromium, wall")
    with hosted(site) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page, session = browser.new_page(), browser.new_browser_cdp_session()
        page.goto(
            f"http://127.0.0.1:{server.server_address[1]}/sw.js"
        )  # Any address of the site that has no policy of its own.
        for size in (4, 6, 9):
            puzzle, _ = make_puzzle(size, "", rng := random.Random(size))
            large_photo(draw_puzzle(puzzle, "newspaper", rng), rng).save(path := folder / "photo.jpg", quality=90)
            command = [sys.executable, "-m", "pysky", "convert", "--to", "towers", path]
            runs, cpus, walls = [], [], []
            request = {"photo": b64encode(path.read_bytes()).decode(), "model": b64encode(model).decode()}
            for _ in range(RUNS):
                with fresh_process() as process:
                    runs.append(process.submit(run_program, command, 20).result())
                page.evaluate(PREPARE, request | {"worker": worker, "longest": LONGEST_SIDE})
                before = _cpu_seconds(session)
                wall, answer = page.evaluate("() => read()")
                cpus.append(_cpu_seconds(session) - before)
                require(
                    answer == runs[-1].answer.strip() == towers.write(puzzle), f"misread: {answer} {runs[-1].answer}"
                )
                walls.append(wall / 1000)
            seconds = median(run.seconds for run in runs)
            in_browser = (milliseconds(median(times)) for times in (cpus, walls))
            print_row(f"{size}×{size}", milliseconds(seconds), f"{runs[0].megabytes:.0f}", *in_browser)


def _cpu_seconds(session):
    """Of all the browser's processes and threads."""
    return sum(process["cpuTime"] for process in session.send("SystemInfo.getProcessInfo")["processInfo"])
