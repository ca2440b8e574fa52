import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "pkg"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { ignores: ["page/**", "site/**", "package/**"], languageOptions: { globals: globals.node } },
  {
    files: ["page/**/*.js", "site/**/*.js"],
    rules: {
      // Users' text has to stay text, and the engine has to stay behind one module.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  {
    files: ["page/**/*.js"],
    ignores: ["page/host.js"],
    rules: { "no-restricted-globals": ["error", "fetch"] },
  },
];
