// Runs after the compiler: bundles the command and snapshots the catalogue, for a quick start.
import { chmodSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { SHIPPED_DIRECTORY, snapshotOf } from '../dist/signatures/catalogue.js';
import { readSignatureFiles } from '../dist/signatures/signature-files.js';
import { writeSnapshot } from '../dist/signatures/snapshot.js';
import { bundleCommand } from './bundle-command.js';

const command = new URL('../dist/cli/main.js', import.meta.url);
await bundleCommand(fileURLToPath(command));
chmodSync(command, 0o755);

writeSnapshot(await snapshotOf(readSignatureFiles(SHIPPED_DIRECTORY)));
