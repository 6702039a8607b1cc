import { send } from '../host/stdio.ts';
import { hasUnicode } from '../host/locale.ts';
import { toAscii } from './ascii.ts';

const legible = (text: string): string =>
  hasUnicode ? text : toAscii(text.replaceAll('…', '...'));

export function write(text: string): void {
  send('stdout', legible(text));
}

export function print(...lines: readonly string[]): void {
  if (lines.length > 0) write(`${lines.join('\n')}\n`);
}

/** JSON is UTF-8 in every locale. */
export function printJson(value: unknown): void {
  send('stdout', `${JSON.stringify(value)}\n`);
}

export function complain(text: string): void {
  send('stderr', `${legible(text)}\n`);
}
