import { setImmediate } from 'node:timers/promises';

/** A delivery takes a turn of the event loop each to connect, to be read and to be stored, and may need one more. */
const TURNS_OF_A_DELIVERY = 4;

/** Called between the steps of a long job, so that a delivery waits for one step, not for one on each of its turns. */
export async function giveWay(): Promise<void> {
  for (let turn = 0; turn < TURNS_OF_A_DELIVERY; turn++) await setImmediate();
}
