// The tables of the page for a grown-up.
import { addDays, weekday } from '../../../base/date.ts';
import { msg, verbatim, type Message } from '../../../base/message.ts';
import type { Block } from '../../../shell/blocks.ts';
import type { Habit } from '../path/habits.ts';
import { DAYS_TO_LEARN, learntOn, type Memory } from '../path/memory.ts';

// These keep a year of play to one sheet of paper.
const WEEKS = 6;
const WORDS_A_ROW = 30;
const KINDS = 4;
const EXAMPLES = 2;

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

export function byWeek(learnt: readonly Memory[], lang: string): Block[] {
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

export function byDays(learning: readonly Memory[]): Block[] {
  const rows = [2, 1, 0].flatMap((days) => {
    const words = learning.filter(({ unseenDays }) => unseenDays.length === days);
    return words.length > 0 ? [[verbatim(`${days}/${DAYS_TO_LEARN}`), listed(words)]] : [];
  });
  return section(msg('path.learning'), [msg('path.days'), msg('path.head.words')], rows);
}

export function byKind(habits: readonly Habit[]): Block[] {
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
