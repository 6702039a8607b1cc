import { MAX_LIST_BYTES } from '@parlour/core';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { tooBig, Unreadable } from '../limits.ts';
import type { Pace } from '../pace.ts';

/** Deflate packs a thousand bytes into one at best, so a chunk unpacks to 4 MB at most. */
const CHUNK = 1 << 12;
const MOST_FILES = 10_000;

const asDamage = (error: unknown): Unreadable =>
  error instanceof Unreadable ? error : new Unreadable('damaged');

/** The files in a zip, each with the size that it claims to unpack to. */
export function listZip(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let count = 0;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (++count > MOST_FILES) throw new Unreadable('archive');
        sizes.set(name, originalSize);
        return false;
      },
    });
  } catch (error) {
    throw asDamage(error);
  }
  return sizes;
}

/** Unpacks some files as text. It counts what really comes out, since a zip can lie about sizes. */
export async function unpack(
  bytes: Uint8Array,
  wanted: RegExp,
  pace: Pace,
): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  let size = 0;
  const zip = new Unzip((file) => {
    if (!wanted.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, chunk, final) => {
      if (error) throw asDamage(error);
      size += chunk.length;
      if (size > MAX_LIST_BYTES) throw tooBig();
      text += decoder.decode(chunk, { stream: !final });
      if (final) files.set(file.name, text);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK) {
    if (pace.due(CHUNK)) await pace.rest(at / bytes.length);
    try {
      zip.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
    } catch (error) {
      throw asDamage(error);
    }
  }
  return files;
}
