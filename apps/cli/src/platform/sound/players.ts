import { installed } from './installed.ts';

/** A program that plays a WAV file. The file's path is also in `PARLOUR_WAV`. */
export interface Player {
  readonly command: string;
  readonly args: (file: string) => string[];
  /** One that cannot would play an MP3 file as noise. An old one that claims to just fails. */
  readonly playsMp3?: true;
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
  { command: 'afplay', args: (file) => [file], playsMp3: true },
  { command: 'pw-play', args: (file) => [file], playsMp3: true },
  { command: 'paplay', args: (file) => [file], playsMp3: true },
  { command: 'aplay', args: (file) => ['-q', file] },
];

/** The players that are installed, the likeliest to work first. */
export const findPlayers = (env: NodeJS.ProcessEnv): Promise<Player[]> =>
  installed(process.platform === 'win32' ? WINDOWS : UNIX, env);
