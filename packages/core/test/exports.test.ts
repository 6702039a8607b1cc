import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const { exports } = read('../package.json');

test.each(Object.entries(read('golden/names-1.json')))(
  '%s still exports all that it did in release 1',
  async (entry, names) => {
    const now = await import(new URL(`../${exports[entry]}`, import.meta.url).href);
    expect(names.filter((name) => !(name in now))).toEqual([]);
  },
);
