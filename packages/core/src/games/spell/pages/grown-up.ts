// One page on a child's spelling, to read or to print.
import { msg, verbatim } from '../../../base/message.ts';
import { back, link, page, type Action, type Controller } from '../../../shell/controller.ts';
import { selectRow } from '../../../shell/form.ts';
import type { Block } from '../../../shell/blocks.ts';
import type { Session } from '../../../shell/session.ts';
import { schemesIn } from '../path/course.ts';
import { learntOn, type Memory } from '../path/memory.ts';
import { habitsOf, worthPractice, type Habit } from '../path/habits.ts';
import { ownPath, type OwnPath } from './own-path.ts';
import { byDays, byKind, byWeek } from './report-tables.ts';

const WORDS_TO_TRY = 5;
const RECENT_TRIES = 50;
/** The value of the scheme's row while none is chosen. */
const BY_LEVEL = 'by-level';

/** The menus' language as the device has it, since Britain and America write dates differently. */
function localeOf(session: Session): string {
  const lang = session.lang();
  const regional = new RegExp(`^${lang}[_-][A-Z]{2}\\b`);
  const [found] = session.host.locales.flatMap((locale) => regional.exec(locale) ?? []);
  return found?.replace('_', '-') ?? lang;
}

function advice(
  { tries }: OwnPath,
  learning: readonly Memory[],
  habits: readonly Habit[],
): Block[] {
  const recent = tries.slice(-RECENT_TRIES);
  // A word that has not come lately is resting, as too hard for now.
  const since = recent[0]?.day ?? '';
  const words = learning
    .filter(({ misses, last }) => misses > 0 && last >= since)
    .sort((a, b) => b.stumbles - a.stumbles || b.misses - a.misses)
    .slice(0, WORDS_TO_TRY)
    .map(({ word }) => word);
  // With no voice a new word has to be shown, so the first games are no sign of anything.
  const isShown = recent.filter(({ cue }) => cue === 'seen').length > RECENT_TRIES / 2;
  const tips = [
    ...(words.length > 0 ? [msg('path.try.words', { words })] : []),
    ...worthPractice(habits).map(({ kind }) =>
      msg('path.try.kind', { kind: kind.replace('-', '') }),
    ),
    msg(isShown ? 'path.try.voice' : 'path.try.play'),
  ];
  return [
    { kind: 'heading', text: msg('path.try') },
    ...tips.map((text): Block => ({ kind: 'bullets', text })),
  ];
}

async function schemeRow(session: Session, lang: string): Promise<Action | undefined> {
  const { player, host } = session;
  const schemes = await schemesIn(host.content, lang);
  if (schemes.length === 0) return undefined;
  const options = [
    { value: BY_LEVEL, label: msg('path.scheme.by-level') },
    ...schemes.map(({ id, name }) => ({ value: id, label: verbatim(name) })),
  ];
  const value = schemes.find(({ id }) => id === player.profile().scheme)?.id ?? BY_LEVEL;
  return selectRow({ id: 'path-scheme', label: msg('path.scheme') }, { value, options }, (id) =>
    player.change(() => ({ scheme: id === BY_LEVEL ? undefined : id })),
  );
}

export async function grownUpPage(session: Session): Promise<Controller> {
  session.need('slips', 'spell');
  const path = await ownPath(session);
  const { lang, tries, memories } = path;
  const learnt = [...memories.values()].filter(learntOn);
  const learning = [...memories.values()].filter((memory) => !learntOn(memory));
  const habits = habitsOf(tries, await session.host.content.soundAlikes(lang));
  const recent = tries.slice(-RECENT_TRIES);
  const right = recent.filter((one) => one.right).length;
  const seen = recent.filter(({ cue }) => cue === 'seen').length;
  const shown = msg('spell.seen', { seen, total: recent.length });
  const figures = [
    { label: msg('path.learnt'), value: `${learnt.length}` },
    { label: msg('path.learning'), value: `${learning.length}` },
    { label: msg('path.right'), value: `${right}/${recent.length}` },
  ];
  const { name } = session.player.profile();
  return page({
    id: 'grown-up',
    followsStore: true,
    title: name ? msg('path.report', { name }) : msg('path.grown-up'),
    isPrintable: true,
    blocks: [
      ...(tries.length > 0 ? [{ kind: 'figures', figures } as const] : []),
      ...(seen > 0 ? [{ kind: 'text', text: shown, style: 'note' } as const] : []),
      { kind: 'text', text: msg('path.rule'), style: 'note' },
      ...advice(path, learning, habits),
      ...byWeek(learnt, localeOf(session)),
      ...byDays(learning),
      ...byKind(habits),
    ],
    choices: [
      await schemeRow(session, lang),
      link('players', { icon: '👥', role: 'minor' }),
      back(),
    ],
  });
}
