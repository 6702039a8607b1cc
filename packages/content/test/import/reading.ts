import { isRefusal, type ListReading, type Refusal } from '@parlour/core';
import { vi } from 'vitest';
import { content } from '../../src/index.ts';

// Whichever test comes first loads the readers, and some read a million words.
vi.setConfig({ testTimeout: 180_000 });

type Data = string | Uint8Array;
const t = await content.translator('en', ['lists']);

/** Every message is translated on the way, so that a missing one fails the test that met it. */
export async function attempt(
  data: Data,
  name = 'list.txt',
  lang = 'en',
): Promise<ListReading | Refusal> {
  const result = await content.readList({ name, data }, lang);
  if (isRefusal(result)) t(result.message);
  else t([...result.doubts, ...result.skipped.slice(0, 50).map(({ reason }) => reason)]);
  return result;
}

export async function read(data: Data, name?: string, lang?: string): Promise<ListReading> {
  const result = await attempt(data, name, lang);
  if (isRefusal(result)) throw new Error(t(result.message));
  return result;
}

export async function refusalOf(
  data: Data,
  name?: string,
): Promise<{ code: string; text: string }> {
  const result = await attempt(data, name);
  if (!isRefusal(result)) throw new Error(`Read as ${entriesOf(result).slice(0, 5).join(', ')}`);
  return { code: result.refused, text: t(result.message) };
}

export const entriesOf = ({ words }: ListReading): string[] =>
  words.map(({ word, hint }) => (hint ? `${word} = ${hint}` : word));
export const doubtsOf = ({ doubts }: ListReading): string[] =>
  doubts.map(({ id }) => id.replace('lists.doubt.', ''));
export const skipsOf = ({ skipped }: ListReading): string[] =>
  skipped.map(({ line, code }) => `${line} ${code}`);

/** As many different words as are asked for. */
export const manyWords = (count: number): string[] =>
  Array.from({ length: count }, (_, at) =>
    (at + 26 ** 5).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!),
  );
