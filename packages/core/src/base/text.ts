// Control characters, line separators and the marks that reorder text around them.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Makes someone's text safe to show on one line: a terminal escape becomes harmless letters. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (found) => (/\s/.test(found) ? ' ' : '\ufffd'));
}
