import js from "@eslint/js";

export default [
  { ignores: [".venv", "tests/fixtures"] },
  js.configs.recommended,
  {
    files: ["beedb/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      // The scripts share one scope. tsc sees them together, and so it is what finds an unknown name.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "max-len": ["error", 120],
    },
  },
];
