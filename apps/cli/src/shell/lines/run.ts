import type { Flow } from '@parlour/core';
import { complain, write } from '../../kit/text/print.ts';
import { isTerminal } from '../../platform/stdio.ts';
import { live } from '../manifests.ts';
import { openInput } from './input.ts';
import { watchNotices } from './notices.ts';
import { playGame } from './play.ts';
import { commandIn } from './turn.ts';

const pages = () => import('./page.ts');

/** Line mode for people: no art, no redrawing, and one short sentence a move. */
export async function runLines(flow: Flow): Promise<void> {
  const readLine = openInput();
  const newNotices = watchNotices(flow);
  let hasLeft = false;

  async function prompt(): Promise<string | undefined> {
    newNotices().forEach(complain);
    if (isTerminal('stdin')) write('> ');
    const line = await readLine();
    if (isTerminal('stdin') && (line === undefined || process.stdin.isRaw)) write('\n');
    hasLeft = line === undefined || commandIn(line) === 'quit';
    return hasLeft ? undefined : line;
  }
  const ask = (await live?.listen(flow, prompt)) ?? prompt;
  let lastPlayed: string | undefined;

  for (const isOpen = (): boolean => !hasLeft; isOpen();) {
    const { screen } = flow.getSnapshot();
    if (screen.kind === 'closed') return;
    const isSameGame = screen.kind === 'play' && !!screen.room && screen.matchId === lastPlayed;
    lastPlayed = screen.kind === 'play' ? screen.matchId : undefined;
    if (screen.kind === 'play') await playGame(flow, screen, ask, isSameGame);
    else if (screen.kind === 'replay') await (await pages()).askReplay(flow, screen, ask);
    else await (await pages()).askPage(flow, screen, ask);
    if (isOpen()) write('\n');
  }
}
