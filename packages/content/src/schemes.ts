import type { Scheme, SchemeName } from '@parlour/core';
import { loadFile } from './files.ts';

export const schemeNames = (): Promise<SchemeName[]> => loadFile('schemes/index');

export async function scheme(id: string): Promise<Scheme | undefined> {
  if (!(await schemeNames()).some((one) => one.id === id)) return undefined;
  const file = await loadFile<Omit<Scheme, 'words' | 'alphabet'>>(`schemes/${id}`);
  return {
    ...file,
    words: file.sections.flatMap(({ words }) => words),
    alphabet: await loadFile(`${file.lang.replace(/-.*/, '')}/alphabet`),
  };
}
