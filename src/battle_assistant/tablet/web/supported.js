// Whether this browser can run the app. In ES5, so that the oldest browser can find out.
(function () {
  // Pyodide needs reference types and exceptions: (func (param externref) try catch_all end)
  var MODULE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11,
    11,
  ];
  window.isSupported =
    // New in Safari 16.4, which is also the oldest Safari that Pyodide supports.
    typeof DecompressionStream === "function" &&
    typeof Worker === "function" &&
    typeof BigInt64Array === "function" &&
    // Apple's Lockdown Mode takes this away.
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(MODULE));
})();
