import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc knows every global, including those of miniquad's loader.
      "no-undef": "off",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-shadow": "error",
    },
  },
];
