// Every key of a class, and all that is done with one. Each comes by HKDF from the teacher's secret or
// from a card's, and has one use. docs/privacy.md says who can then read and write what.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as hpke from './hpke.ts';

type Bytes = Uint8Array;
export type Random = (length: number) => Bytes;

export const SECRET_BYTES = 16;
const NONCE_BYTES = 24;
const HAND_IN = utf8ToBytes('parlour hand-in');

const derive = (secret: Bytes, use: string, length = 32): Bytes =>
  hkdf(sha256, secret, undefined, utf8ToBytes(`parlour ${use}`), length);
const short = (digest: Bytes): string => bytesToHex(digest.subarray(0, 16));

export const hashOf = (bytes: Bytes): string => short(sha256(bytes));
export const macOf = (key: Bytes, bytes: Bytes): string => short(hmac(sha256, key, bytes));

/** An id is its token's hash, so even a server that has lost everything knows whose it is. */
export const idOf = (token: string): string => hashOf(utf8ToBytes(token));

export type TeacherKeys = Readonly<Record<'logKey' | 'macKey' | 'parcelKey', Bytes>> & {
  readonly token: string;
  readonly pair: () => hpke.KeyPair;
  readonly cardSecret: (card: string) => Bytes;
};

export function teacherKeys(secret: Bytes): TeacherKeys {
  let pair: hpke.KeyPair | undefined;
  return {
    token: bytesToHex(derive(secret, 'teacher token')),
    logKey: derive(secret, 'teacher log'),
    macKey: derive(secret, 'teacher mac'),
    parcelKey: derive(secret, 'teacher parcels'),
    pair: () => (pair ??= hpke.deriveKeyPair(derive(secret, 'teacher key pair'))),
    cardSecret: (card) => derive(secret, `card secret ${card}`, SECRET_BYTES),
  };
}

export type CardKeys = Readonly<Record<'deskKey' | 'noteKey' | 'macKey' | 'seatKey', Bytes>> & {
  readonly token: string;
};

export const cardKeys = (secret: Bytes): CardKeys => ({
  token: bytesToHex(derive(secret, 'card token')),
  deskKey: derive(secret, 'card desk'),
  noteKey: derive(secret, 'card notes'),
  macKey: derive(secret, 'card mac'),
  seatKey: derive(secret, 'card seat'),
});

/** Shows the teacher that a card's holder has a seat in a live room. To anybody else it is noise. */
export const seatProof = ({ seatKey }: CardKeys, seat: string): string =>
  macOf(seatKey, utf8ToBytes(seat));

/** For the teacher's log, desks and notes. */
export function encrypt(key: Bytes, plain: Bytes, random: Random): Bytes {
  const nonce = random(NONCE_BYTES);
  return concatBytes(nonce, xchacha20poly1305(key, nonce).encrypt(plain));
}

/** It throws if anything has been altered. */
export const decrypt = (key: Bytes, sealed: Bytes): Bytes =>
  xchacha20poly1305(key, sealed.subarray(0, NONCE_BYTES)).decrypt(sealed.subarray(NONCE_BYTES));

/**
 * A parcel has a key of its own, which only the desks that list it are given. So an ended card opens
 * nothing that is new. The key depends on the content and encrypts nothing else, so its nonce is
 * fixed, and each of the teacher's devices makes the same parcel.
 */
export function wrapParcel(
  { parcelKey }: TeacherKeys,
  plain: Bytes,
): { key: Bytes; sealed: Bytes } {
  const key = hmac(sha256, parcelKey, plain);
  return { key, sealed: encrypt(key, plain, (length) => new Uint8Array(length)) };
}

/** Anybody can seal to the teacher. The id is a MAC, which shows that this card did. */
export function sealHandIn(card: CardKeys, teacher: Bytes, plain: Bytes, random: Random): Bytes {
  const id = utf8ToBytes(macOf(card.macKey, plain));
  return hpke.seal(teacher, HAND_IN, id, plain, random(32));
}

/** It throws for one that is damaged, and gives nothing for one that this card did not make. */
export function openHandIn(
  teacher: TeacherKeys,
  card: CardKeys,
  id: string,
  sealed: Bytes,
): Bytes | undefined {
  const plain = hpke.open(teacher.pair(), HAND_IN, utf8ToBytes(id), sealed);
  return macOf(card.macKey, plain) === id ? plain : undefined;
}
