/** FNV-1a with a final avalanche. Seeds, dailies, ids and checksums all depend on these bits. */
export function hash(data: string | Uint8Array, salt = 0): number {
  let h = 0x811c9dc5 ^ Math.imul(salt, 0x9e3779b9);
  for (let i = 0; i < data.length; i++) {
    h = Math.imul(h ^ (typeof data === 'string' ? data.charCodeAt(i) : (data[i] ?? 0)), 0x01000193);
  }
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return (h ^ (h >>> 16)) >>> 0;
}

/** Fourteen lower-case letters and digits that stand for any text. */
export function digest(text: string): string {
  return [1, 2].map((salt) => hash(text, salt).toString(36).padStart(7, '0')).join('');
}
