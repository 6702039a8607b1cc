// RFC 9180 in its base mode, for one message, with DHKEM(X25519, HKDF-SHA256), HKDF-SHA256 and
// ChaCha20Poly1305. The names are the RFC's, and hpke.test.ts has its vectors.
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { expand, extract } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes as concat, utf8ToBytes as ascii } from '@noble/hashes/utils.js';

type Bytes = Uint8Array;
export interface KeyPair {
  readonly secretKey: Bytes;
  readonly publicKey: Bytes;
}

const EMPTY = new Uint8Array();
const MODE_BASE = Uint8Array.of(0);
const KEM = concat(ascii('KEM'), Uint8Array.of(0, 0x20));
const HPKE = concat(ascii('HPKE'), Uint8Array.of(0, 0x20, 0, 1, 0, 3));
const N_ENC = 32;

// Section 4.
const labeled = (suite: Bytes, label: string, data: Bytes): Bytes =>
  concat(ascii('HPKE-v1'), suite, ascii(label), data);
const labeledExtract = (suite: Bytes, salt: Bytes, label: string, ikm: Bytes): Bytes =>
  extract(sha256, labeled(suite, label, ikm), salt);
const labeledExpand = (suite: Bytes, prk: Bytes, label: string, info: Bytes, size: number): Bytes =>
  expand(sha256, prk, concat(Uint8Array.of(0, size), labeled(suite, label, info)), size);

/** Section 7.1.3. */
export function deriveKeyPair(ikm: Bytes): KeyPair {
  const secretKey = labeledExpand(KEM, labeledExtract(KEM, EMPTY, 'dkp_prk', ikm), 'sk', EMPTY, 32);
  return { secretKey, publicKey: x25519.getPublicKey(secretKey) };
}

/** ExtractAndExpand of section 4.1, then KeySchedule of section 5.1. */
function cipherFor(dh: Bytes, kemContext: Bytes, info: Bytes, aad: Bytes) {
  const prk = labeledExtract(KEM, EMPTY, 'eae_prk', dh);
  const sharedSecret = labeledExpand(KEM, prk, 'shared_secret', kemContext, 32);
  const context = concat(
    MODE_BASE,
    labeledExtract(HPKE, EMPTY, 'psk_id_hash', EMPTY),
    labeledExtract(HPKE, EMPTY, 'info_hash', info),
  );
  const secret = labeledExtract(HPKE, sharedSecret, 'secret', EMPTY);
  const key = labeledExpand(HPKE, secret, 'key', context, 32);
  return chacha20poly1305(key, labeledExpand(HPKE, secret, 'base_nonce', context, 12), aad);
}

/** Gives `enc` and then the ciphertext. `ikmE` is 32 random bytes, which are never used again. */
export function seal(pkR: Bytes, info: Bytes, aad: Bytes, plain: Bytes, ikmE: Bytes): Bytes {
  const { secretKey, publicKey: enc } = deriveKeyPair(ikmE);
  const dh = x25519.getSharedSecret(secretKey, pkR);
  return concat(enc, cipherFor(dh, concat(enc, pkR), info, aad).encrypt(plain));
}

/** It throws for anything that was not sealed to this key, and for a point of low order (7.1.4). */
export function open(recipient: KeyPair, info: Bytes, aad: Bytes, sealed: Bytes): Bytes {
  const enc = sealed.subarray(0, N_ENC);
  const dh = x25519.getSharedSecret(recipient.secretKey, enc);
  return cipherFor(dh, concat(enc, recipient.publicKey), info, aad).decrypt(sealed.subarray(N_ENC));
}
