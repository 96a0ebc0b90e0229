import js from "@eslint/js";

export default [
  js.configs.recommended,
  // tsc knows which names exist, in the browser and in Node.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
