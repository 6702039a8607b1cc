import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { environment, PROGRAM, tempFolder } from './program.ts';

const DIST = dirname(PROGRAM);
const cacheOf = (file: string) => `${file}.${process.version}-${process.arch}.cache`;
const chunkWith = (text: string) =>
  readdirSync(DIST).find(
    (name) => name.endsWith('.js') && readFileSync(join(DIST, name), 'utf8').includes(text),
  )!;

/** A copy of the built program, which has run once and so has a cache that suits it. */
function installed() {
  const folder = tempFolder();
  cpSync(DIST, folder, { recursive: true });
  const start = (...args: string[]) =>
    execFileSync(process.execPath, [join(folder, 'parlour.cjs'), ...args], {
      env: environment({}),
      encoding: 'utf8',
    });
  start('garden', '--guest');
  const bundle = join(folder, chunkWith('cli.lines.welcome'));
  return { start, bundle, cache: cacheOf(bundle) };
}

test('the build leaves a cache for line mode and for the full screen', () => {
  const cached = readdirSync(DIST).map((name) => name.replace(/\.v\d.*\.cache$/, ' cached'));
  for (const chunk of ['main.js', chunkWith('cli.lines.welcome'), chunkWith('ink-box')]) {
    expect(cached).toContain(`${chunk} cached`);
  }
});

test('a sound cache is used, not written again', () => {
  const { start, cache } = installed();
  const { ino } = statSync(cache);
  start('garden', '--guest');
  expect(statSync(cache).ino).toBe(ino);
});

test('an edit that keeps the length of a bundle is run', () => {
  const { start, bundle } = installed();
  writeFileSync(
    bundle,
    readFileSync(bundle, 'utf8').replace('cli.lines.welcome', 'cli.help.examples'),
  );
  expect(start('garden', '--guest')).toContain('Examples:');
});

test.each<[string, (cache: Buffer) => Buffer]>([
  ['overwritten', (cache) => cache.fill(0x55, 200)],
  ['cut short', (cache) => cache.subarray(0, 1000)],
  ['empty', () => Buffer.alloc(0)],
])('a cache that is %s is passed over, and replaced', (_, damage) => {
  const { start, cache } = installed();
  const damaged = damage(readFileSync(cache));
  writeFileSync(cache, damaged);
  expect(start('garden', '--guest')).toContain('/help');
  expect(readFileSync(cache).equals(damaged)).toBe(false);
});
