import {
  loadGame,
  openFlow,
  type Content,
  type Destination,
  type Flow,
  type Host,
} from '@parlour/core';
import { keepEveryLetter, keepLetters } from '../../kit/text/ascii.ts';
import { complain, print } from '../../kit/text/print.ts';
import { hasUnicode, isDumb } from '../../platform/locale.ts';
import { isTerminal } from '../../platform/stdio.ts';
import { thinkInWorker } from '../../platform/think.ts';
import { live } from '../manifests.ts';
import type { Call } from './command.ts';
import { FAILED, WRONG_USAGE } from './failure.ts';
import { textOf } from './flags.ts';

const STATUSES = { goodbye: 0, 'too-young': 0, failed: FAILED, misused: WRONG_USAGE };

async function present(flow: Flow, call: Call, fullScreen: boolean): Promise<void> {
  if (fullScreen) await (await import('../screen/run.tsx')).runScreen(flow);
  else if (call.json) await (await import('../lines/json.ts')).runJson(flow);
  else await (await import('../lines/run.ts')).runLines(flow);
}

/** The letters in use are those of the language, and any others that are moves in a game. */
async function followAlphabet(flow: Flow, content: Content): Promise<void> {
  async function learn(): Promise<void> {
    const { screen, lang } = flow.getSnapshot();
    const moves = screen.kind === 'play' ? screen.match.getSnapshot().moves : [];
    keepLetters(moves.map(({ typed }) => typed).join(''));
    // Where spelling is tested, every accent counts.
    if (screen.kind === 'play' && (await loadGame(screen.game)).wordsTried) keepEveryLetter();
    keepLetters((await content.alphabet(lang)).letters);
  }
  flow.subscribe(() => void learn());
  await learn();
}

/** Opens the flow, hands it to the front end that suits the terminal, and ends the program. */
export async function visit(call: Call, destination: Destination): Promise<void> {
  const { lang, guest, json, flags } = call;
  const unattended = json || !isTerminal('stdin');
  const fullScreen = !unattended && isTerminal('stdout') && !flags.plain && !isDumb;
  if (isTerminal('stdin')) (await import('../../platform/hang-up.ts')).watchForClosedWindow();
  let isDrawing = false;
  const { content, think } = call.host;
  // A long list may be read before there is a screen to show its progress, or with none to come.
  const readList: Content['readList'] = async (source, tag, onProgress) => {
    if (isDrawing) return content.readList(source, tag, onProgress);
    const { withProgress } = await import('./report.ts');
    const { t } = await call.translation();
    return withProgress(call, t, (report) => content.readList(source, tag, report));
  };
  const host: Host = {
    ...call.host,
    content: { ...content, readList },
    ...(fullScreen && { medium: 'terminal', think: thinkInWorker(think) }),
  };
  const flow = await openFlow(
    host,
    { destination, lang, guest, unattended, pupil: textOf(call, 'name') },
    live?.connect,
  );
  isDrawing = fullScreen;
  if (!hasUnicode) await followAlphabet(flow, content);
  if (flow.getSnapshot().screen.kind !== 'closed') await present(flow, call, fullScreen);
  await flow.close();
  const { screen, t, notices } = flow.getSnapshot();
  if (screen.kind === 'closed') {
    for (const notice of notices) complain(t(notice));
    process.exitCode = STATUSES[screen.reason];
    (process.exitCode ? complain : print)(t(screen.message));
  }
  // The coach's thread or an open input could otherwise keep the process waiting.
  process.exit();
}
