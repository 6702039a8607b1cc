import { msg, verbatim, type Flow, type PlayScreen, type Translate } from '@parlour/core';
import { print } from '../../kit/text/print.ts';
import { yesOrNo } from '../../kit/text/yes-or-no.ts';
import { isTerminal } from '../../platform/stdio.ts';
import type { ReadLine } from './input.ts';
import { giveToMemorise, type Given } from './memorise.ts';
import { commandIn, isLesson, opening, takeTurn, toMemorise } from './turn.ts';

/** Commands that stand for a choice of the screen, where the names differ. */
const CHOICES: Readonly<Record<string, string>> = { menu: 'back', result: 'share' };
const OWN_COMMANDS = ['share', 'hint', 'resign', 'mute'];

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

function waysOnward(flow: Flow): string[] {
  const { screen, t } = flow.getSnapshot();
  const choices = screen.kind === 'play' ? screen.choices : [];
  return choices.flatMap(({ id, label, isOnward }) => (isOnward ? `/${id}. ${t(label)}` : []));
}

async function stickerNews(flow: Flow): Promise<string[]> {
  const { screen, t } = flow.getSnapshot();
  const stickers = (screen.kind === 'play' && (await screen.findingStickers)) || [];
  if (stickers.length === 0) return [];
  const words = stickers.map(({ word }) => t(verbatim(word))).join(', ');
  return [`${t('places.stickers', { count: stickers.length })} ${words}`];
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
  let wasAsked = false;
  let given: Given | undefined;
  for (;;) {
    const frame = match.getSnapshot();
    const isOver = frame.status !== 'playing';
    // In a room, what follows a game is the room's to say.
    if (isOver && screen.room?.getSnapshot().stage === 'results') return flow.back();
    const secret = await toMemorise(screen);
    if (secret && t(secret) !== memorised) {
      [memorised, asked] = [t(secret), ''];
      given = await giveToMemorise(flow, screen, { text: memorised, wasAsked }, ask);
      if (!given) return;
    }
    // A prompt that never varies is said once, so that a screen reader has only the news to read.
    const alone = isTerminal('stdin') ? 'cli.lines.again' : 'cli.lines.over';
    const ending = msg(screen.room ? 'room.lines.over' : alone);
    const prompt = isOver ? ending : frame.prompt;
    if (isOver && prompt.id !== asked) print(...(await stickerNews(flow)));
    if (prompt.values !== undefined || prompt.id !== asked) print(t(prompt));
    if (isOver && prompt.id !== asked && isLesson(screen)) print(t('cli.lines.lesson'));
    if (isOver && prompt.id !== asked && isTerminal('stdin')) print(...waysOnward(flow));
    asked = prompt.id;

    const line = await ask();
    const { screen: current } = flow.getSnapshot();
    if (line === undefined || current.kind !== 'play') return;
    const choice = choiceFor(line, current, isOver, t);
    if (choice) return flow.choose(choice);
    const { lines, refused } = await takeTurn(flow, current, line, given);
    print(...lines);
    wasAsked = commandIn(line) === 'repeat' && !refused;
    if (wasAsked) memorised = '';
  }
}
