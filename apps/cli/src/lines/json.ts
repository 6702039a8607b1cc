import type { Flow, PlayScreen } from '@parlour/core';
import { complain, printJson } from '../text/print.ts';
import { openInput } from './input.ts';
import { watchNotices } from './notices.ts';
import { commandIn, opening, takeTurn, toMemorise, type Reply } from './turn.ts';

/** Line mode for programs: one game, one line of JSON at the start and one for each line read. */
export async function runJson(flow: Flow): Promise<void> {
  const { screen, t } = flow.getSnapshot();
  if (screen.kind !== 'play') {
    complain(t('cli.error.no-game'));
    process.exitCode = 1;
    return;
  }
  const newNotices = watchNotices(flow);

  async function answer(played: PlayScreen, { lines, ...rest }: Reply): Promise<void> {
    const { status, view, moves, prompt } = played.match.getSnapshot();
    const next = [await toMemorise(played), status === 'playing' ? prompt : undefined];
    const text = [...lines, ...next.flatMap((line) => (line ? t(line) : []))].join('\n');
    newNotices().forEach(complain);
    const typed = moves.map((move) => move.typed);
    printJson({ game: played.game, status, view, moves: typed, text, ...rest });
  }

  const readLine = openInput();
  await screen.match.settled();
  await answer(screen, { lines: opening(flow, screen.match.getSnapshot()) });
  for (let line; (line = await readLine()) !== undefined;) {
    if (commandIn(line) === 'quit') return answer(screen, { lines: [] });
    await answer(screen, await takeTurn(flow, screen, line));
  }
}
