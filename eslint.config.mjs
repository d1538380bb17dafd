import js from "@eslint/js";

export default [
  { ignores: [".venv"] },
  js.configs.recommended,
  {
    files: ["beedb/**/*.js"],
    languageOptions: { sourceType: "script" },
    // The scripts share one scope. tsc sees them together, and so it is what finds an unknown name.
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }], "max-len": ["error", 120] },
  },
];
