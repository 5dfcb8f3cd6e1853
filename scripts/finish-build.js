// Runs after the compiler: snapshots the catalogue for a quick start and makes the command executable.
import { chmodSync, existsSync } from 'node:fs';
import { SHIPPED_DIRECTORY, snapshotOf } from '../dist/signatures/catalogue.js';
import { readSignatureFiles } from '../dist/signatures/signature-files.js';
import { writeSnapshot } from '../dist/signatures/snapshot.js';

const command = new URL('../dist/cli/main.js', import.meta.url);
if (existsSync(command)) chmodSync(command, 0o755);

writeSnapshot(await snapshotOf(readSignatureFiles(SHIPPED_DIRECTORY)));
