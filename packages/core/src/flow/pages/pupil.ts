// A pupil's way into a lesson and out of it.
import { digest } from '../../base/hash.ts';
import { msg, verbatim } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { LIST_GAME } from '../../catalogue.ts';
import { handInCode, openCode, withLink, type ClassLink } from '../../engine/share.ts';
import { firstTries } from '../../progress/word-results.ts';
import { loadLesson, sourceIdOf } from '../../storage/sources.ts';
import { action, back, page, type Action, type Outcome } from '../controller.ts';
import { readName } from '../name-and-age.ts';
import { goBack, open } from '../navigation.ts';
import { everyone, freeNumber, playUnder, switchTo } from '../pupils.ts';
import type { Address } from '../screen.ts';
import type { Session } from '../session.ts';
import { findLesson, startLesson } from '../start-lesson.ts';

/** Enough to see what went wrong, and short enough for a QR code. */
const LONGEST_TRY = 120;

/** From a link's `code`, or for the next pupil, from the last one's lesson. */
async function lessonAt(
  { player }: Session,
  { code, id = '' }: Address,
): Promise<ClassLink | undefined> {
  if (code === undefined) {
    const source = await loadLesson(player, id);
    return source && { list: source.list, options: source.lesson ?? {}, game: source.game };
  }
  const shared = await openCode(code);
  return !isRefusal(shared) && shared.kind === 'lesson' ? shared : undefined;
}

export async function askWho(session: Session, address: Address): Promise<Outcome> {
  const lesson = await lessonAt(session, address);
  if (!lesson) return goBack;
  const { list, options, game } = lesson;
  const id = sourceIdOf({ list, lesson: options, game });
  const current = session.player;

  const known: Action[] = [];
  let isTaken = address.code === undefined;
  for (const player of await everyone(session)) {
    const { name } = player.profile();
    const hasBegun = (await loadLesson(player, id)) !== undefined;
    isTaken ||= hasBegun && name !== '' && player.id === current.id;
    if (name ? !hasBegun && player.id !== current.id : !hasBegun) continue;
    known.push({
      id: `player:${player.id}`,
      label: name ? verbatim(name) : msg('player.unnamed'),
      role: 'minor',
      run: () => switchTo(session, player).then(() => startLesson(session, lesson)),
    });
  }
  const begin = async (name: string): Promise<Outcome> => {
    // Whoever gives no name must not carry on with the last pupil's words.
    if (name || isTaken) await playUnder(session, name || (await freeNumber(session)));
    return startLesson(session, lesson);
  };
  return page({
    id: 'pupil',
    game: game ?? LIST_GAME,
    title: msg('players.title'),
    blocks: [{ kind: 'heading', text: verbatim(list.name) }],
    field: { kind: 'text', label: msg('pupil.name') },
    choices: [...known, action('skip-name', () => begin(''), { role: 'minor' }), back()],
    answer(typed) {
      const name = readName(typed);
      return isRefusal(name) ? name : begin(name);
    },
  });
}

export async function handIn(session: Session, { id = '' }: Address): Promise<Outcome> {
  const lesson = await findLesson(session, id, { run: 0, pass: 0 });
  if (!lesson) return goBack;
  const { list, game = LIST_GAME, left, missed } = lesson;
  const { name, uid } = session.player.profile();
  const tried = await firstTries(session.player, id, { run: 0, pass: 0 });
  const words = [...new Set(list.words.map(({ word }) => word))];
  const [waiting, lost] = [left, missed].map((entries) => new Set(entries.map(({ word }) => word)));
  const tries = words.map((word) => {
    // Release 1 kept a lesson's results, but not its games.
    const former =
      game === LIST_GAME && !waiting?.has(word) ? { right: !lost?.has(word), typed: '' } : null;
    const { right, typed } = tried.get(word) ?? former ?? {};
    return right === undefined
      ? null
      : { right, typed: typed === word ? undefined : typed?.slice(0, LONGEST_TRY) };
  });
  const level = lesson.lesson?.level?.toString();
  const pupil = { id: digest(`${uid} ${id}`), pupil: name };
  const code = handInCode({ ...pupil, lesson: id, list: list.name, game, level, words, tries });
  if (isRefusal(code)) return code;
  const done = tries.filter(Boolean).length;
  return page({
    id: 'hand-in',
    game,
    title: name ? msg('hand-in.title', { name }) : msg('choice.hand-in'),
    blocks: [
      { kind: 'text', text: msg('hand-in.intro', { done, total: words.length }) },
      { kind: 'code', ...withLink(code, session.host.siteUrl) },
    ],
    choices: [
      !name && action('add-name', open({ page: 'rename' }), { icon: '📛' }),
      action('next-pupil', open({ page: 'pupil', id }), { icon: '👥' }),
      back(),
    ],
  });
}
