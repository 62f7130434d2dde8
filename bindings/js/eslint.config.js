// For the whole repository. Its patterns start at the top, where .ci/lint-js runs it.
import js from '@eslint/js';
import globals from 'globals';

const BROWSER = ['examples/web/**', 'bindings/js/src/**'];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { ignores: BROWSER, languageOptions: { globals: globals.node } },
  { files: ['bindings/js/src/**'], languageOptions: { globals: globals['shared-node-browser'] } },
  { files: ['examples/web/**', 'tests/js/page*'], languageOptions: { globals: globals.browser } },
  {
    // Names come from records and decks, and must never be parsed as markup.
    files: ['examples/web/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
];
