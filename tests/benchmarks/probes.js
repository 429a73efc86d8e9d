// Runs in the page, for browser.py. Times are in milliseconds.
{
  const engine = () => import(document.querySelector("script[src$='main.js']").src);
  const DEADLINE = 120_000;

  // A promise, made as `new Promise` would, that fails where it would wait for ever.
  function waitFor(what, start) {
    let timer;
    return new Promise((done, fail) => {
      timer = setTimeout(fail, DEADLINE, new Error(`waited ${DEADLINE / 1000} s for ${what}`));
      start(done, fail);
    }).finally(() => clearTimeout(timer));
  }

  const call = (...request) =>
    waitFor(request[0], (done, fail) => engine().then(({ call }) => call(...request)).then(done, fail));
  const painted = () => waitFor("a frame", (done) => requestAnimationFrame(() => setTimeout(done)));
  const pause = (time) => new Promise((done) => setTimeout(done, time));
  const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const clock = { day: "2027-01-01", offset: 0, time: 0, elapsed: 0 };
  const newSave = async (puzzle) => (await call("save.new", { mode: "classic", puzzle, details: {}, clock })).save;

  const until = (holds) =>
    waitFor(holds, (done) => {
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        done();
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    });

  async function timed(step) {
    const start = performance.now();
    await step();
    return performance.now() - start;
  }

  async function repeat(count, step) {
    const results = [];
    for (let index = 0; index < count; index++) results.push(await step(index));
    return results;
  }

  const settings = { errors: "rules", tidy: true };
  async function act(save, action) {
    const outcome = await call("classic.act", { save, action, settings, clock, seen: [] });
    save.moves.push(...outcome.patch.moves);
    return outcome;
  }

  // To the paint of Python's answer, not of the provisional digit.
  const keys = (count) =>
    repeat(count, async (index) => {
      await pause(20 + (index % 17));
      const cell = document.querySelector(".stage .selected");
      const key = cell.getAttribute("aria-label").split(", ")[2] === "1" ? "2" : "1";
      return timed(async () => {
        const answered = until(() => cell.getAttribute("aria-label").split(", ")[2] === key);
        press(key);
        await answered;
        await painted();
      });
    });

  async function hints(puzzles) {
    const times = [];
    for (const puzzle of puzzles) {
      const save = await newSave(puzzle);
      for (let finished = false; !finished; ) {
        if (save.moves.length > 5000) throw new Error(`the hints for ${puzzle} do not end`);
        let hint;
        times.push(await timed(async () => (hint = await act(save, { type: "hint" }))));
        finished = (await act(save, { type: "write", changes: hint.changes })).view.finished;
      }
    }
    return times;
  }

  async function solve(puzzles) {
    return repeat(puzzles.length, async (index) => {
      const save = await newSave(puzzles[index]);
      let outcome;
      const time = await timed(async () => (outcome = await act(save, { type: "solve" })));
      return [time, outcome.view.board.heights];
    });
  }

  // The calls that the screen is waiting for. It does not wait for those in the background.
  const awaited = new Set();
  let isOpening = false;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        const { type, id } = awaited.size ? JSON.parse(data) : {};
        if (type === "result" || type === "error") awaited.delete(id);
      });
    }
    postMessage(text) {
      const { type, id, background } = isOpening ? JSON.parse(text) : {};
      if (type === "call" && !background) awaited.add(id);
      if (type === "cancel") awaited.delete(id);
      super.postMessage(text);
    }
  };

  // From following a link until the screen is painted and waits for nothing more.
  const open = (fragment) =>
    timed(async () => {
      const start = performance.now();
      isOpening = true;
      location.hash = fragment;
      do {
        if (performance.now() - start > DEADLINE) throw new Error(`${fragment} did not open`);
        await painted();
      } while (awaited.size);
    });

  const proofRecipe = { size: 9, givens: 45, clues: 90, format: "queue" };

  window.probes = {
    open,
    keys,
    hints,
    solve,
    // To import the page's script runs it, which must wait until the element that it draws in is there.
    firstAnswer: until(() => document.getElementById("app"))
      .then(() => newSave(`4:${"/".repeat(15)}`))
      .then(() => performance.now()),
    boardShown: until(() => document.querySelector(".stage .cell, .city canvas[width]"))
      .then(painted)
      .then(() => performance.now()),

    // The script in each frame while the raised city is turned by its key.
    async turning(count) {
      const times = [];
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (draw) =>
        request((time) => {
          const start = performance.now();
          draw(time);
          times.push(performance.now() - start);
        });
      await repeat(count, () => (press("."), pause(400)));
      window.requestAnimationFrame = request;
      return times;
    },

    async keysWhileGenerating(count) {
      const stop = new AbortController();
      const options = { background: true, signal: stop.signal };
      call("make", { size: 9, level: "master", count: 1000 }, options).catch(() => {});
      return keys(count).finally(() => stop.abort());
    },

    // Leaves the long game stored, for a reload to find.
    async replay(count) {
      const key = Object.keys(localStorage).find((name) => name.includes(" game:"));
      const save = JSON.parse(localStorage.getItem(key));
      const free = [...document.querySelectorAll(".stage .cell:not(.given)")].map((cell) => cell.dataset.spot);
      const more = Array.from({ length: count - save.moves.length }, (_, at) => `set ${free[at % free.length]}=m${(at % 9) + 1}`);
      save.moves.push(...more);
      localStorage.setItem(key, JSON.stringify(save));
      return repeat(3, () => timed(() => call("save.preview", { save })));
    },

    // Blanks a clue or changes it, and then takes that back: all three verdicts come up.
    verdicts: (count) =>
      repeat(count, async (index) => {
        await pause(150);
        const status = document.querySelector("[role=status]");
        const clues = [...document.querySelectorAll(".stage .clue:not(.blank)")];
        const clue = clues[index % clues.length];
        if (index % 2 === 0) clue.click();
        return timed(async () => {
          const asked = until(() => status.textContent.startsWith("Working"));
          press(index % 2 ? "u" : index % 4 ? "0" : clue.dataset.digit === "2" ? "3" : "2");
          await asked;
          await until(() => status.textContent.includes("olution"));
          await painted();
        });
      }),

    // Blanks one more clue each time. It counts only where the puzzle then has several solutions.
    async possibleHeights() {
      const status = document.querySelector("[role=status]");
      const times = [];
      // The last clue stays, since an empty board has no verdict.
      for (const clue of [...document.querySelectorAll(".stage .clue:not(.blank)")].slice(1)) {
        await pause(150);
        clue.click();
        const time = await timed(async () => {
          const asked = until(() => status.textContent.startsWith("Working"));
          press("0");
          await asked;
          await until(() => status.textContent.startsWith("One") || document.querySelector(".cell.differs"));
          await painted();
        });
        if (!status.textContent.startsWith("One")) times.push(time);
      }
      return times;
    },

    async lessons(all) {
      const times = [];
      for (const { slug, steps } of all) {
        for (let task = 0; task < steps; task++) {
          times.push(await timed(() => call("learn.open", { lesson: slug, task })));
        }
      }
      return times;
    },

    /** A player who finds everything climbs the whole ladder, a run a day. */
    async practice() {
      const [times, trials] = [[], []];
      for (let day = 0; day < 30; day++) {
        const time = day * 86_400_000;
        for (const drill of await call("practice.plan", { trials, done: [], time: 0 })) {
          times.push(await timed(() => call("learn.open", drill)));
          trials.push({ technique: drill.lesson, source: String(trials.length), result: "found", time });
        }
      }
      return times;
    },

    fillQueue: (count) => repeat(3, () => timed(() => call("make", { ...proofRecipe, count }))),

    async readQueue(count) {
      const text = `${(await call("make", proofRecipe))[0]}\n`.repeat(count);
      return repeat(2, () => timed(() => call("queue.read", { text })));
    },

    async playRound(round) {
      const seed = String(round);
      await hints(await call("make", { size: 5 + (round % 3), level: "hard", count: 5, seed }));
      await solve(await call("make", { size: 9, givens: 0, clues: 100, count: 20, seed }));
    },
  };
}
