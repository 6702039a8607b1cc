import { loadGame, LIST_GAME } from '../../catalogue.ts';
import { digest } from '../../base/hash.ts';
import { deal } from '../../engine/deal.ts';
import { canonical } from '../../engine/record.ts';
import type { Lesson } from '../../engine/share.ts';
import { msg, verbatim } from '../../base/message.ts';
import { keepOptions, readOptions, type OptionSpec } from '../../engine/options.ts';
import { latestGame } from '../../storage/records.ts';
import { seeded } from '../../base/random.ts';
import { isRefusal, type Refusal } from '../../base/refusal.ts';
import { play } from '../play.ts';
import { usualOrder } from '../preferences.ts';
import { back, door, page, type Session, type Stage } from '../stage.ts';

/** What a teacher can set for a class: the lives and the switches. */
export const isClassSetting = (spec: OptionSpec): boolean =>
  spec.name === 'difficulty' || spec.kind === 'flag';

/**
 * Plays through a list without repeats, then shows the missed words. Progress is kept with the
 * player's other piles of words, so opening the same link again carries on where it left off.
 */
export async function lesson(session: Session, taught: Lesson): Promise<Stage | Refusal> {
  const { player, host } = session;
  const { list } = taught;
  const game = await loadGame(LIST_GAME);
  session.need(game.id, 'pages');
  const settings = readOptions(game.options.filter(isClassSetting), taught.options, []);
  if (isRefusal(settings)) return settings;
  const comforts = usualOrder(session, game, true).options;
  const options = { ...comforts, ...keepOptions(game.options, settings.options, isClassSetting) };

  const name = `lesson/${digest(canonical([list.name, list.words]))}`;
  const piles = { won: `${name}/won`, lost: `${name}/lost` };
  const seen = await player.seen();
  const won = new Set(seen[piles.won]);
  const lost = new Set(seen[piles.lost]);
  const left = list.words.filter(({ word }) => !won.has(word) && !lost.has(word));
  const onward = (): Promise<Stage | Refusal> => lesson(session, taught);

  if (left.length === 0) {
    const missed = list.words.filter(({ word }) => lost.has(word));
    const forget =
      (...names: string[]) =>
      async (): Promise<Stage | Refusal> => {
        await player.remember(() => Object.fromEntries(names.map((pile) => [pile, []])));
        return onward();
      };
    const total = list.words.length;
    return page({
      id: 'lesson-done',
      game: game.id,
      title: verbatim(list.name),
      blocks:
        missed.length === 0
          ? [{ kind: 'text', text: msg('lesson.perfect') }]
          : [
              { kind: 'text', text: msg('lesson.score', { right: total - missed.length, total }) },
              {
                kind: 'table',
                head: [msg('lesson.missed')],
                rows: missed.map(({ word }) => [verbatim(word)]),
              },
            ],
      choices: [
        missed.length > 0 && door('retry', forget(piles.lost), { icon: '🔄', role: 'primary' }),
        door('start-over', forget(piles.won, piles.lost)),
        { ...back(() => session.to.menu()), label: msg('choice.menu') },
      ],
    });
  }

  // A game's id begins with a mark of its word, by which an interrupted one is found again.
  const markOf = (word: string): string => digest(`${name}/${word}`);
  const marks = new Map(left.map((entry) => [markOf(entry.word), entry]));
  const entryOf = (id: string): (typeof left)[number] | undefined =>
    marks.get(id.replace(/-.*/, ''));
  let position = await latestGame(player, ({ id }) => !!entryOf(id));
  const entry = entryOf(position?.record.id ?? '') ?? seeded(host.entropy()).pick(left);
  if (!position) {
    const order = { game, options, list: { ...list, words: [entry] } };
    const dealt = await deal(order, host, session.lang(), () => Promise.resolve({}));
    if (isRefusal(dealt)) return dealt;
    const { record } = dealt.position;
    position = {
      ...dealt.position,
      record: { ...record, id: `${markOf(entry.word)}-${record.id}` },
    };
  }

  return play(session, position, {
    subtitle: msg('lesson.progress', {
      number: list.words.length - left.length + 1,
      total: list.words.length,
    }),
    next: { label: msg(left.length > 1 ? 'choice.next-word' : 'choice.results'), go: onward },
    onEnd(guessed) {
      const pile = guessed ? piles.won : piles.lost;
      return player.remember((kept) => ({ [pile]: [...(kept[pile] ?? []), entry.word] }));
    },
  });
}
