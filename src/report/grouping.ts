export type Group<Item> = [Item, ...Item[]];

/** Items whose key is null are left out. Groups of one size keep the order in which they first appear. */
export function largestGroupsFirst<Item>(items: Item[], keyOf: (item: Item) => string | null): Group<Item>[] {
  const groups = new Map<string, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === null) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()].sort((one, other) => other.length - one.length);
}
