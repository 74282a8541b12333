import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.fixture.ts', 'test/**'];
/** A `using` declaration needs a name, even where nothing reads it. */
const UNUSED_NAMES = {
  '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }],
};

export default defineConfig(
  globalIgnores(['**/dist', '**/generated', '**/.next', 'apps/web/out', '**/*-env.d.ts']),
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: UNUSED_NAMES },
  { files: ['**/*.{mjs,cjs}', 'bin/lobscope'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      ...UNUSED_NAMES,
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        { selector: 'ObjectExpression > SpreadElement > ObjectExpression', message: 'List these properties in place.' },
      ],
      // A promise returned without await outlives the `using` declarations that it needs.
      '@typescript-eslint/return-await': ['error', 'error-handling-correctness-only'],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  // Its own print functions keep control characters in users' text from the terminal.
  { files: ['apps/api/src/cli/**/*.ts'], rules: { 'no-console': 'error' } },
  { files: ['apps/web/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or its test passes whatever it finds.',
        },
      ],
    },
  },
);
