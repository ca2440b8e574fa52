import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { ignores: ["page/**"], languageOptions: { globals: globals.node } },
  {
    files: ["page/**/*.js"],
    rules: {
      // Users' text has to stay text, and the engine has to stay behind one module.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  {
    files: ["page/**/*.js"],
    ignores: ["page/engine.js"],
    rules: { "no-restricted-globals": ["error", "fetch"] },
  },
];
