import { loadGame, type Flow, type Frame, type Message, type PlayScreen } from '@parlour/core';
import { answerUnseen, recordShowing, type Given } from './memorise.ts';

const sentences = () => import('./sentences.ts');

/** What one typed line led to, for people and programs alike. */
export interface Reply {
  readonly lines: readonly string[];
  readonly refused?: string;
  readonly hint?: string;
  readonly code?: string;
  readonly link?: string;
}

/** These go to the game's own parser, as listed moves do. Any other stops here, and is never taken for a guess. */
const GAME_COMMANDS = ['clue', 'undo'];

/** The name of a command such as `/help`. */
export const commandIn = (line: string): string | undefined =>
  /^\s*\/(\S*)\s*$/.exec(line)?.[1]?.toLowerCase();

export const isLesson = ({ choices }: PlayScreen): boolean =>
  choices.some(({ id }) => id === 'hand-in');

export async function toMemorise(screen: PlayScreen): Promise<Message | undefined> {
  const { view, status } = screen.match.getSnapshot();
  const { narration } = await loadGame(screen.game);
  return status === 'playing' ? narration.memorise?.(view) : undefined;
}

/** How things stand as a game opens. */
export function opening(flow: Flow, frame: Frame): string[] {
  const { t } = flow.getSnapshot();
  const sentences = [...frame.description, ...frame.said, ...frame.conclusion];
  return [...new Set(sentences.map((sentence) => t(sentence)))];
}

/** A reply as a program gets it. */
export async function replyFields(
  flow: Flow,
  screen: PlayScreen,
  { lines, ...rest }: Reply,
): Promise<object> {
  const { t } = flow.getSnapshot();
  // A view holds the word that is being asked.
  await recordShowing(screen);
  const { status, view, moves, prompt } = screen.match.getSnapshot();
  const next = [await toMemorise(screen), status === 'playing' ? prompt : undefined];
  const text = [...lines, ...next.flatMap((line) => (line ? t(line) : []))].join('\n');
  return { game: screen.game, status, view, moves: moves.map((move) => move.typed), text, ...rest };
}

async function help(flow: Flow, screen: PlayScreen): Promise<string[]> {
  let rules: string[] = [];
  if (screen.choices.some(({ id }) => id === 'rules')) {
    await flow.choose('rules');
    const { screen: page, t } = flow.getSnapshot();
    if (page.kind === 'page') rules = await (await sentences()).blockSentences(page.blocks, t);
    await flow.back();
  }
  const { t } = flow.getSnapshot();
  const guide = [
    t(`${screen.game}.typing`),
    t('cli.lines.commands'),
    ...(isLesson(screen) ? [t('cli.lines.lesson')] : []),
    ...(screen.room ? [t('room.commands')] : []),
  ];

  return [
    ...new Set([...rules, ...guide]),
    ...screen.match.getSnapshot().description.map((line) => t(line)),
  ];
}

async function share(flow: Flow): Promise<Reply> {
  const shared = await flow.share();
  const { t } = flow.getSnapshot();
  if (!shared) return { lines: [t('cli.lines.no-code')], refused: 'no-code' };
  return {
    lines: await (await sentences()).blockSentences([{ kind: 'code', ...shared }], t),
    ...shared,
  };
}

async function handIn(flow: Flow, screen: PlayScreen): Promise<Reply> {
  if (isLesson(screen)) await flow.choose('hand-in');
  const { screen: page, t } = flow.getSnapshot();
  if (page.kind !== 'page') return { lines: [t('cli.lines.no-hand-in')], refused: 'no-hand-in' };
  await flow.back();
  const { code, link } = page.blocks.find((block) => block.kind === 'code') ?? {};
  return { lines: await (await sentences()).blockSentences(page.blocks, t), code, link };
}

/** Plays a line, or one of the commands that every way of typing lines has. */
export async function takeTurn(
  flow: Flow,
  screen: PlayScreen,
  line: string,
  given: Given = 'seen',
): Promise<Reply> {
  const { match } = screen;
  const { t } = flow.getSnapshot();
  const before = match.getSnapshot();
  const command = commandIn(line);
  if (command === 'help') return { lines: await help(flow, screen) };
  if (command === 'look') return { lines: before.description.map((sentence) => t(sentence)) };
  if (command === 'share') return share(flow);
  // The caller says or shows the dictation again.
  if (command === 'repeat' && (await loadGame(screen.game)).narration.dictate) return { lines: [] };
  if (command === 'handin') return handIn(flow, screen);

  const enter = given === 'seen' ? match.type : (text: string) => answerUnseen(screen, text, given);
  const isMove = before.moves.some(({ typed }) => typed === `/${command}`);
  if (command === 'hint') await match.hint();
  else if (command === 'resign') await match.resign();
  else if (command === undefined) await enter(line);
  else if (isMove || GAME_COMMANDS.includes(command)) await enter(`/${command}`);
  else return { lines: [t('cli.lines.unknown-command')], refused: 'unknown-command' };

  const { said, conclusion, refused, hint } = match.getSnapshot();
  return {
    lines: [t(said), before.status === 'playing' ? t(conclusion) : ''].filter(Boolean),
    refused,
    hint: command === 'hint' ? hint?.typed : undefined,
  };
}
