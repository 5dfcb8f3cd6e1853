// GitHub saves a click on a checkbox as an edit. We must tell that from a real edit, after which we stop writing.

const BOX = /^- \[([ xX])\] (.*)$/;
/** Every way of ticking this many boxes is tried, so there must be a limit. */
const MOST_BOXES = 12;

const withBox = (isTicked: boolean, words: string): string => `- [${isTicked ? 'x' : ' '}] ${words}`;

/** The lines as they were before people clicked on boxes, or null where no ticking of them makes `isOurs` true. */
export function beforeTicks(lines: string[], isOurs: (lines: string[]) => boolean): string[] | null {
  if (isOurs(lines)) return lines;
  const boxes = lines.flatMap((line, at) => (BOX.test(line) ? at : [])).slice(0, MOST_BOXES);
  for (let ticks = 0; boxes.length > 0 && ticks < 2 ** boxes.length; ticks++) {
    const tried = lines.map((line, at) => {
      const place = boxes.indexOf(at);
      return place < 0 ? line : withBox((ticks & (1 << place)) > 0, BOX.exec(line)?.[2] ?? '');
    });
    if (isOurs(tried)) return tried;
  }
  return null;
}

/** Identifies a checklist line by its box and the item's name, without the value. */
const itemOf = (line: string): string => line.split(':', 1).join('');

/** Keeps a person's tick or untick until our own state for that item changes. */
export function keepingTicks(lines: string[], written: string[], shown: string[]): string[] {
  return lines.map((line) => {
    const words = BOX.exec(line)?.[2];
    const box = BOX.exec(shown[written.findIndex((ours) => itemOf(ours) === itemOf(line))] ?? '')?.[1];
    return words === undefined || box === undefined ? line : withBox(box !== ' ', words);
  });
}
