import { Unreadable } from '../limits.ts';

// How other files begin. Those that begin with letters are matched far enough not to be a word.
// prettier-ignore
const SIGNATURES: readonly (readonly [RegExp, code: string, kind: string])[] = [
  [/^%PDF-/, 'document', 'PDF'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|\0{3}.ftyp(?:hei|avi|mif))/s, 'picture', ''],
  [/^(?:Rar!.{2}\p{Cc}|7z\xbc\xaf|\p{Cc}\x8b\p{Cc})/su, 'archive', ''],
  [/^SQLite format 3\0/, 'anki', ''],
];

const latin = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

export const isZip = (bytes: Uint8Array): boolean =>
  ['PK\x03\x04', 'PK\x05\x06'].includes(latin(bytes.subarray(0, 4)));

/** Names a file that is not a word list, since each kind has its own way to become one. */
export function refuseOtherFiles(bytes: Uint8Array): void {
  const start = latin(bytes.subarray(0, 16));
  const [, code, kind = ''] = SIGNATURES.find(([signature]) => signature.test(start)) ?? [];
  if (code) throw new Unreadable(code, { kind });
  if (start.startsWith('\xd0\xcf\x11\xe0\xa1\xb1')) throw new Unreadable('old-office');
}

/** Names a zip file that is not an Excel workbook by what is inside it. */
export function otherZip(names: readonly string[], bytes: Uint8Array): Unreadable {
  const holds = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const start = latin(bytes.subarray(0, 200));
  if (holds(/^word\//)) return new Unreadable('document', { kind: 'Word (.docx)' });
  if (holds(/^ppt\//)) return new Unreadable('document', { kind: 'PowerPoint (.pptx)' });
  if (holds(/^xl\/workbook\.bin/)) return new Unreadable('spreadsheet', { kind: '.xlsb' });
  if (holds(/^collection\.anki/)) return new Unreadable('anki');
  if (holds(/\.iwa$/)) return new Unreadable('spreadsheet', { kind: 'Numbers / Pages' });
  if (start.includes('opendocument.spreadsheet')) {
    return new Unreadable('spreadsheet', { kind: 'OpenDocument (.ods)' });
  }
  if (holds(/^content\.xml$/)) return new Unreadable('document', { kind: 'OpenDocument' });
  return new Unreadable('archive');
}

/** Any bytes can be decoded, but text has few control characters. */
export function refuseBinary(text: string): void {
  const start = text.slice(0, 4096);
  const zeros = start.split('\0').length - 1;
  const controls = start.match(/[^\P{Cc}\s\x85]/gu)?.length ?? 0;
  if (zeros > 2 + start.length / 100 || controls > 8 + start.length / 20)
    throw new Unreadable('not-text');
}

/** Tells the two kinds of text that can be read, and refuses the rest by name. */
export function kindOfText(text: string): 'kvtml' | 'lines' {
  const start = text.slice(0, 8192).trimStart();
  const refusal = (kind: string): Unreadable => new Unreadable('document', { kind });
  if (start.startsWith('<') && /<kvtml[\s>/]|<!DOCTYPE kvtml/.test(start)) return 'kvtml';
  if (start.startsWith('{\\rtf')) throw refusal('RTF');
  if (start.startsWith('%PDF-')) throw refusal('PDF');
  if (/^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|table)[\s>]/i.test(start)) throw refusal('HTML');
  if (start.startsWith('<?xml')) throw refusal('XML');
  if (/^(?:\[\s*)?\{\s*"|^\[\s*["[]/.test(start)) throw refusal('JSON');
  return 'lines';
}
