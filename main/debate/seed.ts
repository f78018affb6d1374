const FNV_PRIME = 0x01000193;
const SEPARATOR = 0x1f;

/** A 31-bit seed from any list of names and numbers: FNV-1a, then MurmurHash3's finaliser to spread near inputs. */
export function deriveSeed(...parts: (string | number)[]): number {
  let hash = 0x811c9dc5;
  for (let part = 0; part < parts.length; part++) {
    if (part > 0) hash = Math.imul(hash ^ SEPARATOR, FNV_PRIME);
    const text = String(parts[part]);
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 1;
}

/** Orders items by a seeded draw on their keys, so the result does not depend on the order they came in. */
export function seededOrder<T>(items: readonly T[], seed: string | number, keyOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, key: keyOf(item), draw: deriveSeed(seed, keyOf(item)) }))
    .sort((a, b) => a.draw - b.draw || (a.key < b.key ? -1 : 1))
    .map(({ item }) => item);
}
