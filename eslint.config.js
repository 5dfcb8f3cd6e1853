import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const analysis = ['logs', 'signatures', 'fingerprint', 'environment', 'duplicates'];

/** The folders of src that each folder may import. `server` and `cli` are wiring and may use any. */
const mayUse = {
  logs: [],
  files: [],
  signatures: ['logs', 'files'],
  fingerprint: ['logs', 'signatures'],
  environment: ['logs'],
  duplicates: ['logs', 'signatures', 'fingerprint', 'environment'],
  settings: ['logs', 'signatures'],
  triage: [...analysis, 'settings'],
  replay: [...analysis, 'settings', 'triage', 'files'],
  report: [...analysis, 'triage', 'replay'],
  github: ['triage', 'files'],
  store: ['triage', 'duplicates', 'files'],
  jobs: [...analysis, 'settings', 'triage', 'files', 'github', 'store'],
};
const folders = [...Object.keys(mayUse), 'server', 'cli'];
const networkAndDatabase = [
  'probot',
  '@octokit/*',
  'kysely',
  'libsql',
  'pg',
  'pg-boss',
  'node:http',
  'node:https',
  'node:net',
];

const directions = Object.entries(mayUse).map(([folder, allowed]) => {
  const forbidden = folders.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `src/${folder} may use only: ${allowed.join(', ') || 'itself'}.`,
    },
  ];
  if (folder !== 'github' && folder !== 'store') {
    patterns.push({
      group: networkAndDatabase,
      message: `src/${folder} does no network or database work of its own.`,
    });
  }
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

export default defineConfig(
  { ignores: ['dist', 'coverage', 'data'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } } },
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  directions,
);
