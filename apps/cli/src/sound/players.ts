import { access, constants } from 'node:fs/promises';
import { delimiter, isAbsolute, join } from 'node:path';

/** A program that plays a WAV file. The file's path is also in `PARLOUR_WAV`. */
export interface Player {
  readonly command: string;
  readonly args: (file: string) => string[];
}

// The path reaches PowerShell through the environment, where it can never be read as code.
const POWERSHELL = '(New-Object Media.SoundPlayer $env:PARLOUR_WAV).PlaySync()';

const WINDOWS: readonly Player[] = [
  {
    command: 'powershell.exe',
    args: () => ['-NoProfile', '-NonInteractive', '-Command', POWERSHELL],
  },
];

const UNIX: readonly Player[] = [
  { command: 'afplay', args: (file) => [file] },
  { command: 'pw-play', args: (file) => [file] },
  { command: 'paplay', args: (file) => [file] },
  { command: 'aplay', args: (file) => ['-q', file] },
];

async function locate(player: Player, folders: readonly string[]): Promise<Player[]> {
  for (const folder of folders) {
    const command = join(folder, player.command);
    try {
      await access(command, constants.X_OK);
      return [{ ...player, command }];
    } catch {
      // Not in this folder.
    }
  }
  return [];
}

/** The players that are installed, the likeliest to work first. */
export async function findPlayers(env: NodeJS.ProcessEnv): Promise<Player[]> {
  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  const known = process.platform === 'win32' ? WINDOWS : UNIX;
  return (await Promise.all(known.map((player) => locate(player, folders)))).flat();
}
