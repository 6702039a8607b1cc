import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const pathOf = (...parts) => join(root, 'data', ...parts);

/** Every folder of data/ with a language.json, English first. */
export function languageTags() {
  const tags = readdirSync(pathOf()).filter((tag) => existsSync(pathOf(tag, 'language.json')));
  return ['en', ...tags.filter((tag) => tag !== 'en').sort()];
}

/** Whether the interface is translated into a language. The others have only words. */
export const hasMessages = (tag) => existsSync(pathOf(tag, 'messages'));

/** Whether a language has lists of its own, with clues. The words of the others come from CLDR. */
export const hasLists = (tag) => existsSync(pathOf(tag, 'words'));

export function filesIn(...folder) {
  return existsSync(pathOf(...folder)) ? readdirSync(pathOf(...folder)).sort() : [];
}

export function readJson(...file) {
  try {
    return JSON.parse(readFileSync(pathOf(...file), 'utf8'));
  } catch (cause) {
    throw new Error(`data/${file.join('/')}: ${cause.message}`, { cause });
  }
}

/** The rows of a tab-separated file. Blank lines and lines that start with # are passed over. */
export function readRows(...file) {
  return readFileSync(pathOf(...file), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.trim() && !line.startsWith('#'))
    .map((line) => line.split('\t'));
}

/** The words of a text file, however they are spaced, without its comments. */
export function readWords(...file) {
  return readRows(...file).flatMap((row) => row.join(' ').trim().split(/ +/));
}
