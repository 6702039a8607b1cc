import { catalogues, languages } from '../generated/index.js';
import { read } from '../generated/read.js';

const loading = new Map<string, Promise<unknown>>();

/** Whether there is such a catalogue of messages, as `de/messages/garden`. */
export const hasFile = (name: string): boolean =>
  languages.some(({ tag }) => catalogues.some((area) => name === `${tag}/messages/${area}`));

/** One of the files that the build makes from data/, such as `de/words/animals`. */
export async function loadFile<Data>(name: string): Promise<Data> {
  // A language's tag may come from a link, and must not lead out of the folder.
  if (!/^\w[\w/-]*$/.test(name)) throw new RangeError(`There is no content called ${name}.`);
  if (!loading.has(name)) loading.set(name, read(name));
  try {
    return (await loading.get(name)) as Data;
  } catch (error) {
    // The network may be back for the next try.
    loading.delete(name);
    throw error;
  }
}
