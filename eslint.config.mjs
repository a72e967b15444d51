import js from "@eslint/js";
import globals from "globals";

const WEB = "src/battle_assistant/tablet/web";
const SERVICE_WORKER = `${WEB}/service-worker.js`;
const WORKER = ["worker", "saves", "seals", "without-wasm-gc"].map((name) => `${WEB}/${name}.js`);

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: [`${WEB}/**/*.js`],
    ignores: [SERVICE_WORKER, ...WORKER],
    languageOptions: { globals: globals.browser },
  },
  {
    // The oldest browser must be able to read these, to be told that it is too old.
    files: [`${WEB}/first.js`, `${WEB}/supported.js`],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    // These must get as far as telling the oldest browser that it is too old.
    files: [`${WEB}/first.js`, `${WEB}/supported.js`],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.es2020 },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: WORKER, languageOptions: { globals: globals.worker } },
  {
    files: [SERVICE_WORKER],
    // The build puts BUILD at the top of the file.
    languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
];
