// What a game gives to be remembered, for a player who types lines: said or hinted at if that will do, else shown.
import { loadGame, type AnyMove, type Dictation, type Flow, type PlayScreen } from '@parlour/core';
import { print, write } from '../../kit/text/print.ts';
import { isDumb } from '../../platform/locale.ts';
import { isTerminal } from '../../platform/stdio.ts';
import { readUnseen, type ReadLine } from './input.ts';

async function dictationOf(screen: PlayScreen): Promise<Dictation<AnyMove> | undefined> {
  const { narration } = await loadGame(screen.game);
  return narration.dictate?.(screen.match.getSnapshot().view, screen.options);
}

/** Puts in the game's record that its word is about to be seen. */
export async function recordShowing(screen: PlayScreen): Promise<void> {
  const move = (await dictationOf(screen))?.beforeShowing;
  if (move) await screen.match.play(move);
}

export type Given = 'heard' | 'clued' | 'seen';

/** Plays a line as the answer to something that was not shown. */
export async function answerUnseen(screen: PlayScreen, line: string, given: Given): Promise<void> {
  const dictation = await dictationOf(screen);
  const move = (given === 'heard' ? dictation : dictation?.riddle)?.answer(line);
  await (move ? screen.match.play(move) : screen.match.type(line));
}

/** Shows text until Enter is pressed, and then leaves no trace of it. False if the input ended. */
async function showBriefly(text: string, ready: string, ask: ReadLine): Promise<boolean> {
  print(ready);
  const { columns } = process.stdout;
  // The echo goes off first: a quick Enter would move the cursor, and the wrong line would be erased.
  const pressed = readUnseen(ask);
  write(`${text} `);
  if ((await pressed) === undefined) return false;
  // Scrolling would keep it in the scrollback, so a dumb terminal only gets it out of sight.
  if (isDumb) write('\n'.repeat(process.stdout.rows || 24));
  else write(`\x1b[${Math.ceil((text.length + 3) / (columns || 80))}A\r\x1b[J`);
  return true;
}

/** Says what the game dictates, or with the sound off, how to ask for it. True if it need not be seen. */
async function sayAloud(flow: Flow, screen: PlayScreen, wasAsked: boolean): Promise<boolean> {
  const { speech, isEnough = false } = (await dictationOf(screen)) ?? {};
  if (!speech) return false;
  const { muted, t } = flow.getSnapshot();
  if (muted && !wasAsked) {
    if (isEnough) print(t(`${screen.game}.muted`));
    return isEnough;
  }
  const { createVoice } = await import('../../platform/sound/voice.ts');
  const voice = createVoice(process.env);
  return (await (screen.voiceOver?.(voice) ?? voice).say(speech)) === 'said' && isEnough;
}

/** Gives `text` to the player, and says how. Nothing, if the input ended meanwhile. */
export async function giveToMemorise(
  flow: Flow,
  screen: PlayScreen,
  { text, wasAsked }: { text: string; wasAsked: boolean },
  ask: ReadLine,
): Promise<Given | undefined> {
  const isPerson = isTerminal('stdin') && isTerminal('stdout');
  if (isPerson && (await sayAloud(flow, screen, wasAsked))) return 'heard';
  const riddle = isPerson && !wasAsked && (await dictationOf(screen))?.riddle;
  if (riddle) {
    print(flow.getSnapshot().t(riddle.text));
    return 'clued';
  }
  await recordShowing(screen);
  if (!isPerson) print(text);
  else if (!(await showBriefly(text, flow.getSnapshot().t('cli.lines.memorise'), ask))) return;
  return 'seen';
}
