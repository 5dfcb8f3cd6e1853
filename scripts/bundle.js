// One bundle for each host.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { licencesOf } from './licences.js';

const common = { bundle: true, platform: 'node', target: 'node20', metafile: true };

// The command line. It is CommonJS, which Node starts sooner, and in which a package loads only when it is needed.
const cli = await build({
  ...common,
  entryPoints: ['src/hosts/cli/main.ts'],
  outfile: 'dist/cli/main.js',
  format: 'cjs',
  // These are large and `analyze` does without them. Inside, they would be parsed at every start.
  external: [
    '*/server/main.js',
    '@eslint-community/regexpp',
    'cli-progress',
    'markdown-it',
    're2js',
    'scslre',
    'yaml',
    'zod',
  ],
  define: { 'import.meta.url': 'importMetaUrl' },
  banner: { js: "'use strict';\nconst importMetaUrl = require('node:url').pathToFileURL(__filename).href;" },
});
writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/cli/licenses.txt', licencesOf(cli.metafile));

// The server, and the library, which shares its code. Splitting keeps the database that is not in use from loading.
await build({
  ...common,
  entryPoints: { 'server/main': 'src/hosts/server/main.ts', index: 'src/index.ts' },
  outdir: 'dist',
  format: 'esm',
  packages: 'external',
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
});

// The Action. A run installs nothing, so it is one file with no native code, and these modules give way to others.
const STAND_INS = {
  'markdown-it.js': 'markdown-it-embedded.ts',
  'prebuilt.js': 'prebuilt-embedded.ts',
  'sqlite-libsql.js': 'sqlite-builtin.ts',
};
const standIns = {
  name: 'stand-ins',
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const standIn = STAND_INS[basename(path)];
      return standIn && { path: join(resolveDir, path, '..', standIn) };
    });
  },
};
const prebuilt = readdirSync('dist/prebuilt').map((file) => [
  basename(file, '.json'),
  readFileSync(join('dist/prebuilt', file), 'utf8'),
]);
const action = await build({
  ...common,
  entryPoints: ['src/hosts/action/main.ts'],
  outfile: 'dist/action/main.mjs',
  format: 'esm',
  target: 'node24',
  // Only the server comes to these imports.
  external: ['pg', '*/postgres-queue.js', '*/serve-lock.js'],
  define: { PREBUILT_JSON: JSON.stringify(Object.fromEntries(prebuilt)) },
  // For the CommonJS packages inside.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
  plugins: [standIns],
});
writeFileSync('dist/action/licenses.txt', licencesOf(action.metafile));
