const numberFormat = new Intl.NumberFormat('en');

export function formatCount(count: number): string {
  return numberFormat.format(count);
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(part: number, whole: number): string {
  const share = whole === 0 ? 0 : (100 * part) / whole;
  return share > 0 && share < 1 ? '<1%' : `${Math.round(share)}%`;
}

/** `3 of 4 (75%)`, since a share of few says little alone. */
export function share(part: number, whole: number): string {
  return whole === 0 ? '–' : `${formatCount(part)} of ${formatCount(whole)} (${percent(part, whole)})`;
}
