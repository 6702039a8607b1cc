// A list on the whiteboard, or on paper.
import { msg, verbatim } from '../../base/message.ts';
import { sectionOf, type WordList } from '../../base/words/list.ts';
import { loadGame } from '../../engine/catalogue.ts';
import { ACTIVITIES, savedSettings } from '../../lists/activities.ts';
import { findWhole } from '../../lists/find-list.ts';
import { withNotes } from '../../lists/preview-blocks.ts';
import type { At } from '../../shell/address.ts';
import { back, page, type Action, type Outcome } from '../../shell/controller.ts';
import { goBack } from '../../shell/navigation.ts';
import { revisionOf } from '../../shell/play/preferences.ts';
import { playNew } from '../../shell/play/start-game.ts';
import type { Session } from '../../shell/session.ts';

/** More would be too small to read from the back, or too many for one sheet of paper a child. */
const MOST_SHOWN = 100;

const shownWords = ({ words }: WordList): string[] =>
  words.slice(0, MOST_SHOWN).map(({ word }) => word);

export async function whiteboard(session: Session, address: At<'whiteboard'>): Promise<Outcome> {
  const whole = await findWhole(session, address);
  if (!whole) return goBack;
  const list = sectionOf(whole);
  const games = ACTIVITIES.map((id): Action => ({
    id,
    game: id,
    label: msg(`games.${id}.title`),
    role: 'minor',
    async run() {
      const game = await loadGame(id);
      const next = { options: savedSettings(session, game), revision: revisionOf(session, game) };
      return playNew(session, game, next, list);
    },
  }));
  return page({
    id: 'whiteboard',
    title: verbatim(list.name),
    blocks: withNotes({ ...whole, credit: undefined }, [
      { kind: 'word-wall', words: shownWords(list) },
    ]),
    choices: [...games, back()],
  });
}

export async function worksheet(session: Session, address: At<'worksheet'>): Promise<Outcome> {
  const whole = await findWhole(session, address);
  if (!whole) return goBack;
  const list = sectionOf(whole);
  const words = shownWords(list);
  const more = list.words.length - words.length;
  return page({
    id: 'worksheet',
    title: verbatim(list.name),
    blocks: [
      { kind: 'text', text: msg('worksheet.intro') },
      ...withNotes(whole, [{ kind: 'worksheet', words }]),
      ...(more > 0
        ? [{ kind: 'text', text: msg('preview.more', { count: more }), style: 'note' } as const]
        : []),
    ],
    choices: [back()],
    isPrintable: true,
  });
}
