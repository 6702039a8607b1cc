import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { hash } from '../base/hash.ts';
import { pack, unpack } from './code.ts';
import { openCode, withLink } from './share.ts';

const data = { word: 'hippopotamus', moves: Array.from({ length: 30 }, (_, index) => index * 7) };
const code = pack(data);

test('any data comes back from its code', () => {
  fc.assert(
    fc.property(fc.json({ stringUnit: 'binary' }), (json) => {
      expect(JSON.stringify(unpack(pack(JSON.parse(json))).data)).toBe(
        JSON.stringify(JSON.parse(json)),
      );
    }),
    { seed: 1 },
  );
});

test('a code does not show the answer, even once its base64 is undone', () => {
  expect(code + Buffer.from(code.slice(3), 'base64url').toString('latin1')).not.toContain('hippo');
});

test.each([
  ['wrapped over lines', code.replace(/.{20}/g, '$&\r\n  ')],
  ['padded', ` \t${code}\u00a0\u200b\n`],
  ['quoted in a reply', `> ${code.replace(/.{40}/g, '$&\n> ')}`],
  ['in a link', withLink(code, 'https://example.org/parlour').link],
  ['in a bracketed link that ends a sentence', `<${withLink(code, 'https://example.org/').link}>.`],
  ['followed by a tracker', `https://example.org/#${code}&fbclid=IwAR0x_y-z`],
  ['followed by words', `${code} try this one`],
  ['in the middle of a sentence', `Try ${code} after tea`],
])('a code opens when %s', (_, text) => {
  expect(unpack(text)).toEqual({ data, code });
});

test('a code cut off anywhere says so', () => {
  for (let length = 3; length < code.length; length++) {
    expect(unpack(code.slice(0, length)).refused).toBe('cut-off');
  }
});

test('a change to any one character is noticed', () => {
  for (let at = 0; at < code.length; at++) {
    const changed = code.slice(0, at) + (code[at] === 'x' ? 'y' : 'x') + code.slice(at + 1);
    expect(unpack(changed).refused).toMatch(at < 9 ? /./ : /altered/);
  }
});

test('a newer code and plain text are each refused for what they are', () => {
  expect(unpack(code.replace('P1', 'P2')).refused).toBe('newer');
  expect(unpack('hello').refused).toBe('not-a-code');
});

test('a code opens when a link-maker has dropped its final _', () => {
  const ending = Array.from({ length: 400 }, (_, index) =>
    pack({ words: [{ word: `${index * 7919}` }, data], gentle: true }),
  );
  const cut = ending.filter((whole) => whole.endsWith('_'));
  expect(cut).not.toEqual([]);
  for (const whole of cut) expect(unpack(whole.slice(0, -1)).code).toBe(whole);
});

test('a code of over 1 MB is neither made nor opened', () => {
  expect(unpack(pack('a'.repeat(999_990))).data).toHaveLength(999_990);
  expect(pack('a'.repeat(1_000_001))).toBeUndefined();
  const body = deflateSync(strToU8(JSON.stringify('a'.repeat(1_000_001))));
  const header = Buffer.alloc(8);
  header.writeUInt32BE(body.length, 0);
  header.writeUInt32BE(hash(body), 4);
  const bomb = `P1.${Buffer.concat([header, body]).toString('base64url')}`;
  expect(unpack(bomb).refused).toBe('too-large');
  expect(unpack(`P1.${'a'.repeat(3_000_000)}`).refused).toBe('too-large');
});

test('no text, and no data in a well-made code, gets past the checks', async () => {
  const kinds = fc.record({
    kind: fc.constantFrom('game', 'challenge', 'lesson'),
    record: fc.jsonValue(),
  });
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.base64String().map((text) => `P1.${text}`),
    fc.oneof(fc.jsonValue(), kinds).map(pack),
  );
  await fc.assert(
    fc.asyncProperty(
      texts,
      async (text) => void expect(await openCode(text)).toHaveProperty('refused'),
    ),
    { seed: 1, numRuns: 300 },
  );
});
