import { loadGame, msg, type Flow, type PlayScreen, type Translate } from '@parlour/core';
import { isTerminal } from '../host/stdio.ts';
import { isDumb } from '../host/locale.ts';
import { print, write } from '../text/print.ts';
import { yesOrNo } from '../text/yes-or-no.ts';
import { readUnseen, type ReadLine } from './input.ts';
import { commandIn, opening, takeTurn, toMemorise } from './turn.ts';

/** Commands that stand for a choice of the screen, where the names differ. */
const CHOICES: Readonly<Record<string, string>> = { menu: 'back', result: 'share' };
const OWN_COMMANDS = ['share', 'hint', 'resign', 'mute'];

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

/** Says what the game dictates to a person. True if they then need not see it. */
async function sayAloud(flow: Flow, screen: PlayScreen): Promise<boolean> {
  const { narration } = await loadGame(screen.game);
  const dictation = narration.dictate?.(screen.match.getSnapshot().view, screen.options);
  if (!dictation?.speech || flow.getSnapshot().muted) return false;
  const { createVoice } = await import('../sound/voice.ts');
  return (await createVoice(process.env).say(dictation.speech)) === 'said' && dictation.isEnough;
}

function choiceFor(
  line: string,
  screen: PlayScreen,
  isOver: boolean,
  t: Translate,
): string | undefined {
  // A pipe may hold more guesses than its game needed, so only a person's Y starts another.
  const answer = isOver && !screen.room && isTerminal('stdin') ? yesOrNo(line, t) : undefined;
  if (answer) return answer === 'yes' ? 'again' : 'back';
  const command = commandIn(line);
  if (!command || OWN_COMMANDS.includes(command)) return undefined;
  return screen.choices.find(({ id }) => id === command || id === CHOICES[command])?.id;
}

/** Plays until the player leaves this game, the input ends or a room has news. */
export async function playGame(
  flow: Flow,
  screen: PlayScreen,
  ask: ReadLine,
  isIntroduced: boolean,
): Promise<void> {
  const { t } = flow.getSnapshot();
  const { match } = screen;
  await match.settled();
  const heading = [screen.title, screen.subtitle].flatMap((line) => (line ? t(line) : []));
  if (!isIntroduced) print(heading.join(': '), t('cli.lines.welcome'));
  print(...opening(flow, match.getSnapshot()));
  let memorised = '';
  let asked = '';
  for (;;) {
    const frame = match.getSnapshot();
    const isOver = frame.status !== 'playing';
    // In a room, what follows a game is the room's to say.
    if (isOver && screen.room?.getSnapshot().stage === 'results') return flow.back();
    const secret = await toMemorise(screen);
    if (secret && t(secret) !== memorised) {
      [memorised, asked] = [t(secret), ''];
      if (!isTerminal('stdin') || !isTerminal('stdout')) print(memorised);
      else if (!(await sayAloud(flow, screen))) {
        if (!(await showBriefly(memorised, t('cli.lines.memorise'), ask))) return;
      }
    }
    // A prompt that never varies is said once, so that a screen reader has only the news to read.
    const alone = isTerminal('stdin') ? 'cli.lines.again' : 'cli.lines.over';
    const ending = msg(screen.room ? 'room.lines.over' : alone);
    const prompt = isOver ? ending : frame.prompt;
    if (prompt.values !== undefined || prompt.id !== asked) print(t(prompt));
    asked = prompt.id;

    const line = await ask();
    const { screen: current } = flow.getSnapshot();
    if (line === undefined || current.kind !== 'play') return;
    const choice = choiceFor(line, current, isOver, t);
    if (choice) return flow.choose(choice);
    const { lines, refused } = await takeTurn(flow, current, line);
    print(...lines);
    if (commandIn(line) === 'repeat' && !refused) memorised = '';
  }
}
