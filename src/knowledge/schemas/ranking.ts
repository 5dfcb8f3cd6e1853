import { z } from 'zod';
import { modelSchema } from './model.js';

/** `src/duplicates/features.ts` says what each is. */
const FEATURES = [
  'textHeld',
  'ourTitle',
  'theirTitle',
  'rareWords',
  'rareName',
  'lead',
  'sameText',
  'sameError',
  'freshError',
  'weakError',
  'errorWords',
  'sameGpu',
  'sameFrame',
  'otherCaller',
  'sameTest',
  'authorsWording',
  'authorsBatch',
  'cited',
  'distance',
] as const;
export type PairFeature = (typeof FEATURES)[number];

const chance = z.number().gt(0).lt(1);

export const rankingSchema = z.strictObject({
  cutOffs: z
    .strictObject({ duplicate: chance, sure: chance, likely: chance, worthALook: chance })
    .refine(
      ({ duplicate, sure, likely, worthALook }) =>
        duplicate >= sure && sure >= likely && likely >= worthALook,
      'must fall in this order',
    ),
  model: modelSchema(FEATURES),
});
