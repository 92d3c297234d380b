import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: [".venv/", "build/", "desktop/chip/"] },
  js.configs.recommended,
  { files: ["desktop/web/**", "tests/**", "trials/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js"], languageOptions: { sourceType: "script" } },
  {
    files: ["desktop/web/**"],
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Users' text must stay text." })),
      ],
    },
  },
];
