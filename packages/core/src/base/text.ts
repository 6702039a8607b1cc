// Control characters, line separators and the marks that reorder text around them.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Makes someone's text safe to show on one line: a terminal escape becomes harmless letters. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (found) => (/\s/.test(found) ? ' ' : '\ufffd'));
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;

/** Which way a text runs, by its first letter. Without letters it has no direction of its own. */
export function directionOf(text: string): 'ltr' | 'rtl' | undefined {
  const letter = /\p{L}/u.exec(text)?.[0];
  if (letter === undefined) return undefined;
  return RIGHT_TO_LEFT.test(letter) ? 'rtl' : 'ltr';
}
