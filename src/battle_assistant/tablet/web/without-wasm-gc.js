// Pyodide has two tiny helpers that use wasm-gc, which hangs or crashes the page in some versions
// of iOS 18 (WebKit bug 293113). If they do not compile, it takes their twins in JavaScript. Those
// start no slower, so every browser gets them, and the tests run what an iPad runs.
//
// Import this before Pyodide, which compiles one of the two as it is imported.
const EXPORTED_BY_HELPERS = /trampoline_call|JsvError_Check/;
const LARGEST_HELPER = 4096;

function refuseHelper(bytes) {
  if (bytes.byteLength > LARGEST_HELPER) return;
  if (EXPORTED_BY_HELPERS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc is switched off");
  }
}

const { compile, Module } = WebAssembly;
WebAssembly.compile = async (bytes, ...rest) => {
  refuseHelper(bytes);
  return compile(bytes, ...rest);
};
WebAssembly.Module = new Proxy(Module, {
  construct(_, [bytes, ...rest]) {
    refuseHelper(bytes);
    return new Module(bytes, ...rest);
  },
});
