export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** The items under their keys, each in the order in which it first came. */
export function groupedBy<Key, Item>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

/** For each of so many squares, the index of the group that holds it, or -1. Groups of vertices come with their cells. */
export function groupAtEach(squares: number, groups: readonly Int32Array[], cellOf?: Int32Array): Int32Array {
  const groupAt = new Int32Array(squares).fill(-1);
  groups.forEach((members, index) => {
    for (const member of members) groupAt[cellOf ? cellOf[member] : member] = index;
  });
  return groupAt;
}
