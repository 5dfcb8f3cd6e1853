import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import semver from 'semver';

interface Locked {
  dev?: boolean;
  engines?: { node?: string };
}

/** These ask for Node 22 and work on Node 20, where CI runs them. docs/install.md names each. */
const EXCEPTIONS_ON_NODE_20 = ['content-type', 'pg-boss'];

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const ourRanges: string[] = readJson('package.json').engines.node.split(' || ');
const locked = Object.entries<Locked>(readJson('package-lock.json').packages);

test.each(ourRanges)('the production dependencies accept Node %s, but for the known exceptions', (range) => {
  const refusing = locked
    .filter(([, { dev, engines }]) => !dev && !semver.subset(range, engines?.node ?? '*'))
    .map(([path]) => path.replace(/.*node_modules\//, ''));
  expect(refusing).toEqual(semver.subset(range, '20') ? EXCEPTIONS_ON_NODE_20 : []);
});
