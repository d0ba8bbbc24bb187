import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // vue-tsc checks names, and an optional prop's type already says that it may be absent.
    rules: {
      'no-undef': 'off',
      'vue/require-default-prop': 'off',
      'vue/no-restricted-syntax': [
        'error',
        {
          selector:
            "VElement[rawName='ModalDialog'] > VStartTag:has(VIdentifier[name='submit']):not(:has(VIdentifier[name='typed']))",
          message: 'Give a form its fields as `typed`, or Esc loses them.',
        },
      ],
    },
  },
  {
    files: ['src-*/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src-{main,renderer}/**/*.{ts,vue}'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource'].map((name) => ({
          name,
          message: 'Sandtable uses no network.',
        })),
      ],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['tests/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await a property, or its test passes whatever it finds.',
        },
      ],
    },
  },
  {
    files: ['src-shared/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          object: 'Math',
          property: 'random',
          message: 'Dice are handed in, so that a game can be replayed.',
        },
      ],
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance'].map((name) => ({ name, message: 'Shared code never reads the clock.' })),
        ...['process', 'window', 'document'].map((name) => ({ name, message: 'Shared code runs anywhere.' })),
      ],
    },
  },
);
