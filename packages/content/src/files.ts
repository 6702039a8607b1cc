import { files } from '../generated/index.js';

export const hasFile = (name: string): boolean => Object.hasOwn(files, name);

/** One of the files that the build makes from data/, such as `de/words/animals`. */
export async function loadFile<Data>(name: string): Promise<Data> {
  const load = hasFile(name) ? files[name] : undefined;
  if (!load) throw new RangeError(`There is no content called ${name}.`);
  return (await load()).default as Data;
}
