// The teacher's key and a pupil's card, as text. Both are Bech32m (BIP 350): letters and digits that
// are hard to confuse, in either case, with a checksum that catches any four slips.
import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { bech32m } from '@scure/base';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import type { Host } from '../../shell/host.ts';
import { cardKeys, idOf, SECRET_BYTES, teacherKeys } from './keys.ts';
import type { CardKeys, TeacherKeys } from './keys.ts';

/** The characters after `key1` and `card1`. */
const [KEY_LENGTH, CARD_LENGTH] = [32, 58];
const LONGEST_TEXT = 10_000;
const LOOK_ALIKES: Readonly<Record<string, string>> = { o: '0', i: 'l', '1': 'l', b: '8' };

export interface Card {
  /** The secret part of a pupil's link. */
  readonly code: string;
  readonly classId: string;
  /** What the server knows it by. It opens nothing. */
  readonly id: string;
}

/** Takes out what typing, wrapping and messaging apps put in. */
const squeezed = (text: string): string =>
  text
    .slice(0, LONGEST_TEXT)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}\p{Pd}<>"'`()*_]|%20|%0[ad]/gu, '');

function decode(prefix: string, typed: string): Uint8Array | undefined {
  const mended = typed.replace(/[oi1b]/g, (letter) => LOOK_ALIKES[letter] ?? letter);
  const words = bech32m.decodeUnsafe(`${prefix}1${mended}`)?.words;
  return (words && bech32m.fromWordsUnsafe(words)) ?? undefined;
}

const encode = (prefix: string, bytes: Uint8Array): string =>
  bech32m.encode(prefix, bech32m.toWords(bytes));

const keyText = (secret: Uint8Array): string =>
  encode('key', secret)
    .toUpperCase()
    .replace(/.{4}(?=.)/g, '$&-');

function keySecret(typed: string): Uint8Array | Refusal {
  // The key's own part is its last, so that its `KEY1` may be left out.
  const text = squeezed(typed).replace(/[.,]/g, '');
  const own = text.length > KEY_LENGTH ? text.replace(/^.*?key[1il]/, '') : text;
  if (own.length !== KEY_LENGTH) return refuse('postbox', 'not-a-key');
  return decode('key', own) ?? refuse('postbox', 'mistyped-key');
}

export const newClassKey = (host: Pick<Host, 'random'>): string =>
  keyText(host.random(SECRET_BYTES));

export function readClassKey(typed: string): string | Refusal {
  const secret = keySecret(typed);
  return isRefusal(secret) ? secret : keyText(secret);
}

/** For a key that `newClassKey` or `readClassKey` gave. */
export function keysOfClass(key: string): TeacherKeys {
  const secret = keySecret(key);
  if (isRefusal(secret)) throw new RangeError('That is not a class’s key.');
  return teacherKeys(secret);
}

export const classIdOf = (key: string): string => idOf(keysOfClass(key).token);

const cardOf = (bytes: Uint8Array): Card => ({
  code: encode('card', bytes),
  classId: bytesToHex(bytes.subarray(0, -SECRET_BYTES)),
  id: idOf(cardKeys(bytes.subarray(-SECRET_BYTES)).token),
});

/** The same on each of the teacher's devices. `name` is what the class calls the card. */
export function cardFor(key: string, name: string): Card {
  const keys = keysOfClass(key);
  return cardOf(concatBytes(hexToBytes(idOf(keys.token)), keys.cardSecret(name)));
}

export const keysOfCard = ({ code }: Card): CardKeys =>
  cardKeys(bech32m.decodeToBytes(code).bytes.subarray(-SECRET_BYTES));

export const cardLink = (site: string, { code }: Card): string =>
  `${site.trim().replace(/\/?$/, '/')}#${code}`;

/** A card's link or code in groups of four, to be typed from paper. */
export const inGroups = (link: string): string =>
  link.replace(/(?<=card1)\w+$/, (own) => own.replace(/.{1,4}/g, '-$&'));

/** Takes a card's code or its link, with whatever a message has put around it. */
export function readCard(text: string): { card: Card; site?: string } | Refusal {
  const joined = squeezed(text);
  const [, own] = /(?:#|%23)card[1il](\w*)/.exec(joined) ?? /card[1il](\w*)/.exec(joined) ?? [];
  if (own === undefined) return refuse('postbox', 'not-a-card');
  if (own.length < CARD_LENGTH) return refuse('code', 'cut-off');
  const bytes = decode('card', own.slice(0, CARD_LENGTH));
  if (!bytes) return refuse('code', 'altered');
  const link =
    /(https?:\/\/[^\s#?]{1,500}?)(?:index\.html)?(?:\?[^\s#]{0,500})?(?:#|%23)card[1il]/i;
  const site = link.exec(text.slice(0, LONGEST_TEXT))?.[1]?.replace(/\/?$/, '/');
  return { card: cardOf(bytes), site };
}
