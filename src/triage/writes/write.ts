import { readMarker } from '../comment/marker.js';
import type { GroupClosing } from '../closing.js';
import type { Remembered } from '../remembered.js';

export type Write =
  | { type: 'post-comment'; body: string }
  | { type: 'edit-comment'; id: number; body: string }
  | { type: 'delete-comment'; id: number }
  | { type: 'add-labels'; names: string[] }
  | { type: 'remove-label'; name: string }
  | { type: 'close-as-duplicate'; originalId: number }
  /** `to` is the id of the command's comment. */
  | { type: 'reply'; to: number; body: string }
  | { type: 'react'; to: number; content: '+1' | 'confused' }
  // These go to the store, not to GitHub.
  | {
      type: 'add-known-text';
      commentId: number;
      text: string;
      since: number;
      later: number[];
      workaround: string | null;
    }
  | { type: 'remove-known-text'; commentId: number; hadWorkaround: boolean }
  | { type: 'start-closing'; closing: GroupClosing; reports: number[] }
  | { type: 'stop-closing'; commentId: number };

/** What to remember once our comment is on the issue with this text. */
export function withComment(remembered: Remembered, commentId: number, body: string): Remembered {
  const { request } = readMarker(body);
  return {
    ...remembered,
    commentPosted: true,
    request: request && { ...request, commentId },
    askAgain: false,
    mayOverwrite: false,
  };
}

/** What to remember once GitHub has taken a write. `postedId` is the id that it gave a new comment. */
export function afterWrite(remembered: Remembered, write: Write, postedId = 0): Remembered {
  switch (write.type) {
    case 'post-comment':
      return withComment(remembered, postedId, write.body);
    case 'edit-comment':
      return withComment(remembered, write.id, write.body);
    case 'add-labels':
      return { ...remembered, addedLabels: [...remembered.addedLabels, ...write.names] };
    case 'reply':
    case 'react': {
      const rulings = remembered.rulings.map((ruling) => {
        if (ruling.source !== write.to || !ruling.answer) return ruling;
        return { ...ruling, answer: write.type === 'react' ? null : { ...ruling.answer, reply: null } };
      });
      return { ...remembered, rulings };
    }
    default:
      return remembered;
  }
}
