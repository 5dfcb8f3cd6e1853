import type { LogDocument } from '../logs/document.js';
import type { Contrast } from './environment.js';
import { sightingsOf } from './hardware.js';
import { about, inUse, mentionsOf } from './mentions.js';
import { SUBJECTS } from './subjects.js';
import { refines } from './versions.js';

function versionContrast(documents: LogDocument[]): Contrast | null {
  const mentions = mentionsOf(documents);
  let oneSided: Contrast | null = null;
  for (const good of mentions.filter((mention) => mention.stance === 'works').slice(0, 8)) {
    const { name } = SUBJECTS[good.subject];
    const bad = inUse(about(mentions, [good.subject]));
    if (!bad) oneSided ??= { works: `${name} ${good.version}`, fails: null };
    else if (!refines(bad.version, good.version) && !refines(good.version, bad.version)) {
      return { works: `${name} ${good.version}`, fails: `${name} ${bad.version}` };
    }
  }
  return oneSided;
}

function gpuContrast(documents: LogDocument[]): Contrast | null {
  const sightings = sightingsOf(documents);
  const good = sightings.find((sighting) => sighting.stance === 'works');
  const others = sightings.filter((sighting) => sighting.weight > 1 && sighting.stance !== 'doubtful');
  if (!good || others.some(({ name }) => name.startsWith(good.name) || good.name.startsWith(name)))
    return null;
  const bad = others.find((sighting) => sighting.stance === 'fails') ?? others[0];
  return bad ? { works: good.name, fails: bad.name } : null;
}

/** "Works on X, fails on Y", for two versions of one thing or for two GPUs. */
export function readContrast(documents: LogDocument[]): Contrast | null {
  const versions = versionContrast(documents);
  return versions?.fails ? versions : (gpuContrast(documents) ?? versions);
}
