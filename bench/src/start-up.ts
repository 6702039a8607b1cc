import { FRAME_END, openTerminal, tempFolder } from './program.ts';

/** The data folder of a player who has been through the welcome. */
export async function welcomedHome(): Promise<string> {
  const home = tempFolder();
  const terminal = openTerminal([], home);
  await terminal.next(FRAME_END);
  terminal.type('Ada\r9\r');
  await terminal.next('Exit');
  await terminal.close();
  return home;
}

export async function firstFrame(args: readonly string[], home: string): Promise<number> {
  const terminal = openTerminal(args, home);
  const drawn = await terminal.next(FRAME_END);
  // Only a program that takes keys can be closed by one.
  await terminal.close();
  return drawn - terminal.started;
}
