// One page on a child's spelling, to read or to print.
import { addDays, weekday } from '../../../base/date.ts';
import { msg, verbatim, type Message } from '../../../base/message.ts';
import { back, link, page, type Action, type Controller } from '../../../shell/controller.ts';
import { selectRow } from '../../../shell/form.ts';
import type { Block } from '../../../shell/screen.ts';
import type { Session } from '../../../shell/session.ts';
import { schemesIn } from '../path/course.ts';
import { DAYS_TO_LEARN, learntOn, type Memory } from '../path/memory.ts';
import { habitsOf, worthPractice, type Habit } from '../path/slips.ts';
import { ownPath, type OwnPath } from './own-path.ts';

// These keep a year of play to one sheet of paper.
const WEEKS = 6;
const WORDS_A_ROW = 30;
const KINDS = 4;
const EXAMPLES = 2;
const WORDS_TO_TRY = 5;
const RECENT_TRIES = 50;
/** The value of the scheme's row while none is chosen. */
const BY_LEVEL = 'by-level';

function listed(memories: readonly Memory[]): Message {
  const words = memories.slice(-WORDS_A_ROW).map(({ word }) => word);
  const more = memories.length - words.length;
  return more > 0 ? msg('path.words.more', { words, more }) : msg('path.words', { words });
}

const section = (title: Message, head: Message[], rows: Message[][]): Block[] =>
  rows.length === 0
    ? []
    : [
        { kind: 'heading', text: title },
        { kind: 'table', head, rows },
      ];

/** The menus' language as the device has it, since Britain and America write dates differently. */
function localeOf(session: Session): string {
  const lang = session.lang();
  const regional = new RegExp(`^${lang}[_-][A-Z]{2}\\b`);
  const [found] = session.host.locales.flatMap((locale) => regional.exec(locale) ?? []);
  return found?.replace('_', '-') ?? lang;
}

function byWeek(learnt: readonly Memory[], lang: string): Block[] {
  const weeks = new Map<string, Memory[]>();
  for (const memory of learnt) {
    const day = learntOn(memory) ?? memory.last;
    const monday = addDays(day, -weekday(day));
    weeks.set(monday, [...(weeks.get(monday) ?? []), memory]);
  }
  const latestFirst = [...weeks].sort(([a], [b]) => Date.parse(b) - Date.parse(a));
  const dates = new Intl.DateTimeFormat(lang, { dateStyle: 'medium', timeZone: 'UTC' });
  const rows = latestFirst
    .slice(0, WEEKS)
    .map(([monday, words]) => [verbatim(dates.format(Date.parse(monday))), listed(words)]);
  const earlier = latestFirst.slice(WEEKS).flatMap(([, words]) => words);
  if (earlier.length > 0) rows.push([msg('path.earlier'), verbatim(`${earlier.length}`)]);
  return section(msg('path.learnt'), [msg('path.week'), msg('path.head.words')], rows);
}

function byDays(learning: readonly Memory[]): Block[] {
  const rows = [2, 1, 0].flatMap((days) => {
    const words = learning.filter(({ unseenDays }) => unseenDays.length === days);
    return words.length > 0 ? [[verbatim(`${days}/${DAYS_TO_LEARN}`), listed(words)]] : [];
  });
  return section(msg('path.learning'), [msg('path.days'), msg('path.head.words')], rows);
}

function byKind(habits: readonly Habit[]): Block[] {
  const rows = habits.slice(0, KINDS).map(({ kind, slips }) => {
    const pairs = new Map(slips.map(({ word, typed }) => [word, typed.slice(0, 40)]));
    const examples = [...pairs].map(([word, typed]) => msg('slips.example', { word, typed }));
    return [
      msg('path.counted', { kind: msg(`slips.kind.${kind}`), count: slips.length }),
      msg('path.words', { words: examples.slice(0, EXAMPLES) }),
    ];
  });
  return section(msg('path.slips'), [msg('slips.kind'), msg('slips.such-as')], rows);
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
  const isShown = recent.filter(({ cue }) => cue !== 'heard').length > recent.length / 2;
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
  session.need('slips');
  const path = await ownPath(session);
  const { lang, tries, memories } = path;
  const learnt = [...memories.values()].filter(learntOn);
  const learning = [...memories.values()].filter((memory) => !learntOn(memory));
  const habits = habitsOf(tries, await session.host.content.soundAlikes(lang));
  const recent = tries.slice(-RECENT_TRIES);
  const right = recent.filter((one) => one.right).length;
  const figures = [
    { label: msg('path.learnt'), value: `${learnt.length}` },
    { label: msg('path.learning'), value: `${learning.length}` },
    { label: msg('path.right'), value: `${right}/${recent.length}` },
  ];
  const { name } = session.player.profile();
  return page({
    id: 'grown-up',
    title: name ? msg('path.report', { name }) : msg('path.grown-up'),
    isPrintable: true,
    blocks: [
      ...(tries.length > 0 ? [{ kind: 'figures', figures } as const] : []),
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
