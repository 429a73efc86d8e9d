// Starts Pyodide in the worker. Left to itself it shows no progress, and waits for ever when its wasm is bad, so the
// two globals that it loads through are replaced here.

/** @param {Download} name */
const address = (name) => new URL(DOWNLOADS[name].path, import.meta.url).href;

/**
 * @param {RequestCache} cache
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<import("pyodide").PyodideAPI>} Python, with pysky on its path.
 */
export function loadPython(cache, onProgress) {
  const total = Object.values(DOWNLOADS).reduce((sum, { size }) => sum + size, 0);
  const realFetch = self.fetch.bind(self);
  let loaded = 0;

  /** @param {number} bytes */
  function count(bytes) {
    loaded += bytes;
    onProgress(Math.min(loaded / total, 1));
  }

  /** @param {Download} name */
  async function script(name) {
    // An import has no way to pass the browser's cache, but a fetch can refill it first.
    if (cache === "reload") await (await realFetch(address(name), { cache })).arrayBuffer();
    const module = await import(address(name));
    count(DOWNLOADS[name].size);
    return module;
  }

  return new Promise((resolve, reject) => {
    /**
     * Resolves as soon as the body starts, so that the wasm compiles as it arrives.
     * @param {Download} name
     * @returns {Promise<Response>}
     */
    function download(name) {
      return new Promise((deliver) => {
        realFetch(address(name), { cache })
          .then((response) => {
            if (!response.ok) throw new Error(`status ${response.status}`);
            const copy = response.clone();
            deliver(response);
            return measure(copy, DOWNLOADS[name].size, count);
          })
          .catch((error) => reject(new Error(`${name}: ${error.message}`)));
      });
    }

    async function boot() {
      const pysky = download("pysky.gzip").then(unpacked);
      const responses = new Map([
        [address("pyodide.asm.wasm"), download("pyodide.asm.wasm").then(asWasm)],
        [address("library.gzip"), download("library.gzip").then(unpacked)],
      ]);
      self.fetch = (url) => responses.get(String(url)) ?? realFetch(url);
      const instantiate = WebAssembly.instantiateStreaming;
      WebAssembly.instantiateStreaming = (source, imports) => {
        const instance = instantiate(source, imports);
        instance.catch(reject);
        return instance;
      };

      const [loader, runtime] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
      /** @type {import("pyodide").PyodideAPI} */
      const pyodide = await loader.loadPyodide({
        indexURL: new URL(".", address("pyodide.mjs")).href,
        createPyodideModule: runtime.default,
        stdLibURL: address("library.gzip"),
        lockFileContents: LOCK,
        env: { PYTHONPATH: "/pysky.zip" },
        fsInit: async (/** @type {import("pyodide").PyodideAPI["FS"]} */ files) =>
          files.writeFile("/pysky.zip", new Uint8Array(await (await pysky).arrayBuffer())),
      });
      responses.clear();
      return pyodide;
    }

    boot().then(resolve, reject);
  });
}

/**
 * @param {Response} response
 * @param {number} size What the build wrote. Content-Length is no guide, since hosts compress.
 * @param {(bytes: number) => void} count
 */
async function measure(response, size, count) {
  const reader = response.body?.getReader();
  let received = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    received += chunk.value.length;
    count(chunk.value.length);
  }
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
