/* global CONTENT_FOLDER -- content-files.js writes it in */
import { readFile } from 'node:fs/promises';

/** Takes the place of the content's own reader while pages are pre-rendered. */
export const read = async (name) =>
  JSON.parse(await readFile(`${CONTENT_FOLDER}/${name}.json`, 'utf8'));
