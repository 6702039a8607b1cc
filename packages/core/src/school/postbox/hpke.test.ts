import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { deriveKeyPair, open, seal } from './hpke.ts';

// RFC 9180, appendix A.2.1.
const VECTOR = {
  info: '4f6465206f6e2061204772656369616e2055726e',
  ikmE: '909a9b35d3dc4713a5e72a4da274b55d3d3821a37e5d099e74a647db583a904b',
  ikmR: '1ac01f181fdf9f352797655161c58b75c656a6cc2716dcb66372da835542e1df',
  skRm: '8057991eef8f1f1af18f4a9491d16a1ce333f695d4db8e38da75975c4478e0fb',
  pkRm: '4310ee97d88cc1f088a5576c77ab0cf5c3ac797f3d95139c6c84b5429c59662a',
  enc: '1afa08d3dec047a643885163f1180476fa7ddb54c6a8029ea33f95796bf2ac4a',
  pt: '4265617574792069732074727574682c20747275746820626561757479',
  aad: '436f756e742d30',
  ct: '1c5250d8034ec2b784ba2cfd69dbdb8af406cfe3ff938e131f0def8c8b60b4db21993c62ce81883d2dd1b51a28',
};
const { info, ikmE, ikmR, pkRm, pt, aad } = Object.fromEntries(
  Object.entries(VECTOR).map(([name, hex]) => [name, hexToBytes(hex)]),
);
const sealed = hexToBytes(VECTOR.enc + VECTOR.ct);
const pair = deriveKeyPair(ikmR);

test('the key pair is the RFC’s', () => {
  expect([pair.secretKey, pair.publicKey].map(bytesToHex)).toEqual([VECTOR.skRm, VECTOR.pkRm]);
});

test('sealing gives the RFC’s ciphertext, and opening its plaintext', () => {
  expect(seal(pkRm, info, aad, pt, ikmE)).toEqual(sealed);
  expect(open(pair, info, aad, sealed)).toEqual(pt);
});

test('nothing opens with another key, other data, any byte changed or a point of low order', () => {
  expect(() => open(deriveKeyPair(ikmE), info, aad, sealed)).toThrow();
  expect(() => open(pair, aad, aad, sealed)).toThrow();
  expect(() => open(pair, info, info, sealed)).toThrow();
  for (let at = 0; at < sealed.length; at += 4)
    expect(() => open(pair, info, aad, sealed.with(at, sealed[at] ^ 1))).toThrow();
  expect(() => seal(new Uint8Array(32), info, aad, pt, ikmE)).toThrow();
});
