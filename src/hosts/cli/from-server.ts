import type { Parts } from '../server/main.js';

/** Loads a part of the server's bundle. Each bundle has its own copy of a class, so `instanceof` fails across them. */
export async function fromServer<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  const { load } = await import('../server/main.js');
  return load(name);
}
