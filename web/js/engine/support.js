// Tells a browser that is too old for Pyodide so. Such a browser must be able to read this file: keep to ES5.

(function () {
  // The smallest module that needs what Pyodide's does: exception handling (a tag) and reference types (an externref).
  var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];

  function supported() {
    try {
      // Safari learned lookbehind in 16.4, the first that runs Pyodide.
      new RegExp("(?<=a)b");
      return (
        WebAssembly.validate(new Uint8Array(PROBE)) &&
        typeof Worker === "function" &&
        typeof HTMLDialogElement === "function" &&
        !isOlderThan(/Firefox\/(\d+)/, 121) &&
        !isOlderThan(/Chrome\/(\d+)/, 112)
      );
    } catch (_error) {
      return false;
    }
  }

  /**
   * @param {RegExp} pattern
   * @param {number} version
   */
  function isOlderThan(pattern, version) {
    var found = pattern.exec(navigator.userAgent);
    return found !== null && Number(found[1]) < version;
  }

  var notice = document.getElementById("unsupported");
  if (notice && !supported()) {
    notice.textContent =
      "This browser is too old to run the game, or has WebAssembly turned off. " +
      "It needs Chrome 112, Firefox 121, Safari 16.4 or later.";
    notice.hidden = false;
  }
})();
