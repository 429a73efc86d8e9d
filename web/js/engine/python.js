// Starts Pyodide in the worker. Left to itself it shows no progress, and waits for ever when its wasm is bad, so the
// two globals that it loads through are replaced here.

/** @import { PyodideAPI } from "pyodide" */

const TOTAL_BYTES = Object.values(DOWNLOADS).reduce((sum, { size }) => sum + size, 0);
const realFetch = self.fetch.bind(self);

/** @param {Download} name */
const address = (name) => new URL(DOWNLOADS[name].path, import.meta.url).href;

/**
 * @param {RequestCache} cache
 * @param {(fraction: number) => void} onProgress It is called once for each percent.
 * @param {(error: unknown) => void} onFailure It gets the failures that Pyodide would swallow.
 * @returns {Promise<PyodideAPI>} Python, with pysky on its path.
 */
export async function loadPython(cache, onProgress, onFailure) {
  let loaded = 0;
  const percent = () => Math.floor((100 * loaded) / TOTAL_BYTES);

  /** @param {number} bytes */
  function count(bytes) {
    const before = percent();
    loaded += bytes;
    if (percent() > before) onProgress(percent() / 100);
  }

  /** @param {Download} name */
  async function script(name) {
    // An import has no way to pass the browser's cache, but a fetch can refill it first.
    if (cache === "reload") await (await realFetch(address(name), { cache })).arrayBuffer();
    const module = await import(address(name));
    count(DOWNLOADS[name].size);
    return module;
  }

  /**
   * Resolves as soon as the body starts, so that the wasm compiles as it arrives.
   * @param {Download} name
   */
  function download(name) {
    const started = realFetch(address(name), { cache });
    started
      .then((response) => measure(response.clone(), DOWNLOADS[name].size, count))
      .catch((error) => onFailure(`${name}: ${error.message}`));
    return started;
  }

  const pysky = download("pysky.gzip").then(unpacked);
  const responses = new Map([
    [address("pyodide.asm.wasm"), download("pyodide.asm.wasm").then(asWasm)],
    [address("library.gzip"), download("library.gzip").then(unpacked)],
  ]);
  self.fetch = (url) => responses.get(String(url)) ?? realFetch(url);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiate(source, imports);
    instance.catch(onFailure);
    return instance;
  };

  const [loader, runtime] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
  const pyodide = await loader.loadPyodide({
    indexURL: new URL(".", address("pyodide.mjs")).href,
    createPyodideModule: runtime.default,
    stdLibURL: address("library.gzip"),
    lockFileContents: LOCK,
    env: { PYTHONPATH: "/pysky.zip" },
    fsInit: async (/** @type {PyodideAPI["FS"]} */ files) =>
      files.writeFile("/pysky.zip", new Uint8Array(await (await pysky).arrayBuffer())),
  });
  responses.clear();
  return pyodide;
}

/**
 * Reads a download to its end, and fails unless it is whole.
 * @param {Response} response
 * @param {number} size What the build wrote. Content-Length is no guide, since hosts compress.
 * @param {(bytes: number) => void} count
 */
async function measure(response, size, count) {
  if (!response.ok) throw new Error(`status ${response.status}`);
  let received = 0;
  const write = (/** @type {Uint8Array} */ chunk) => {
    received += chunk.length;
    count(chunk.length);
  };
  await response.body?.pipeTo(new WritableStream({ write }));
  if (received !== size) throw new Error(`${received} bytes arrived, not ${size}`);
}

/** @param {Response} response */
function unpacked(response) {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * Some hosts give wasm the wrong type. A response with the right one is kept, because browsers cache its machine code.
 * @param {Response} response
 */
function asWasm(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}
