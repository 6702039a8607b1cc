// `promises` loads at its first use, which keeps it out of the way of the first frame.
import { constants, promises } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

async function locate(name: string, folders: readonly string[]): Promise<string | undefined> {
  for (const folder of folders) {
    const command = join(folder, name);
    try {
      await promises.access(command, constants.X_OK);
      return command;
    } catch {
      // Not in this folder.
    }
  }
  return undefined;
}

/** Those of the programs that are on the `PATH`, in the same order, each with its full path. */
export async function installed<Program extends { readonly command: string }>(
  programs: readonly Program[],
  env: NodeJS.ProcessEnv,
): Promise<Program[]> {
  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  const found = await Promise.all(programs.map(({ command }) => locate(command, folders)));
  return programs.flatMap((program, index) => {
    const command = found[index];
    return command ? { ...program, command } : [];
  });
}
