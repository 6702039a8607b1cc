/** Splits text into characters, each with its marks. */
export function characters(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  return text.normalize('NFC').match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}
