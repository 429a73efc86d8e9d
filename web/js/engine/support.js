// Tells a browser that is too old for the game so. Such a browser must be able to read this file: keep to ES5.
// The build puts TOO_OLD above this text.

(function () {
  // The smallest module that needs what Pyodide's does: exception handling (a tag) and reference types (an externref).
  var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];
  var OLDEST = /** @type {Record<string, number>} */ ({ Chrome: 112, Firefox: 121 });

  function isSupported() {
    var browser = /(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
    if (browser && Number(browser[2]) < OLDEST[browser[1]]) return false;
    try {
      // Safari learned lookbehind in 16.4, the first that runs Pyodide.
      new RegExp("(?<=a)b");
      return WebAssembly.validate(new Uint8Array(PROBE));
    } catch (_error) {
      return false;
    }
  }

  var notice = document.getElementById("unsupported");
  var language = navigator.language.split("-")[0];
  if (notice && !isSupported()) {
    notice.lang = language in TOO_OLD ? language : "en";
    notice.textContent = TOO_OLD[notice.lang];
    notice.hidden = false;
  }
})();
