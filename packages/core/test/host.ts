import { runJob } from '../src/engine/coach/jobs.ts';
import type { Content } from '../src/engine/content.ts';
import { openFlow } from '../src/shell/flow.ts';
import type { Host } from '../src/shell/host.ts';
import type { ControlValue } from '../src/shell/choice.ts';
import type { Flow } from '../src/shell/flow-types.ts';
import type { Destination, Visit } from '../src/shell/visit.ts';
import { memoryStore } from '../src/storage/memory-store.ts';

const alphabet = {
  lang: 'en',
  letters: 'abcdefghijklmnopqrstuvwxyz',
  keyboard: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
};
const WORDS = ['otter', 'badger', 'ice cream', 'café', 'zebra', 'whale'];
const entries = WORDS.map((word) => ({
  key: word,
  word,
  hint: `Clue ${word.length}`,
  level: 2,
  picture: '🦦',
}));

const sections = [
  ['Week 1: Silent k', 'knee knock knot'],
  ['Week 2: -tion', 'action station'],
].map(([name, words]) => ({
  name,
  tip: `A tip for ${name}`,
  words: words.split(' ').map((word) => ({ word, hint: `Say ${word} again.` })),
}));
const scheme = {
  id: 'england-1',
  name: 'England, year 1',
  lang: 'en-GB',
  years: [1, 1],
  credit: 'A credit',
  alphabet,
  sections,
  words: sections.flatMap(({ words }) => words),
};

/** The engine's tests cannot import the real content, which is built on the engine. */
export const content: Content = {
  languages: [
    { tag: 'en', name: 'English' },
    { tag: 'de', name: 'Deutsch' },
  ],
  wordLanguages: async () => [...content.languages, { tag: 'pt', name: 'Português' }],
  translator: async () => (message) => JSON.stringify(message),
  decodeText: async (bytes) =>
    new TextDecoder(bytes[0] === 0xff ? 'utf-16' : 'utf-8').decode(bytes),
  alphabet: async () => alphabet,
  alphabetFor: async () => alphabet,
  words: async () => entries,
  pool: async () => ['otter', 'zebra', 'whale', 'water', 'later', 'table', 'cable', 'apple'],
  dailyWord: async (_, date) => ({
    ...entries[Number(date.slice(-2)) % entries.length],
    category: 'animals',
  }),
  schemes: async () => [
    { id: scheme.id, name: scheme.name, lang: scheme.lang, sections: 2, words: 5 },
  ],
  scheme: async (id) => (id === scheme.id ? scheme : undefined),
  soundAlikes: async () => (word) => (word === 'their' ? ['there'] : []),
  readRegister: async ({ data }) => ({
    pupils: String(data)
      .split('\n')
      .map((line) => line.split(':'))
      .map(([name, group]) => ({ name, group })),
    skipped: [],
  }),
  readList: async ({ name, data, scheme: id }) => ({
    name,
    words: String(data)
      .split('\n')
      .map((word) => ({ word })),
    alphabet,
    skipped: [],
    headings: [],
    doubts: [],
    ...(id && { ...scheme, whole: scheme }),
  }),
};

/** A clock that moves only when told to. */
function handClock(start = new Date(2026, 2, 9, 12)) {
  let now = 0;
  const timers = new Set<{ at: number; callback: () => void }>();
  return {
    now: () => now,
    date: () => new Date(start.getTime() + now),
    after(ms: number, callback: () => void) {
      const timer = { at: now + ms, callback };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    /** With `late`, timers fire only at the end, as on a busy machine. */
    advance(ms: number, late = false) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        now = late ? end : next.at;
        next.callback();
      }
      now = end;
    },
  };
}

/** A store whose reads or writes fail while a test says so. */
export function flakyStore(store = memoryStore()) {
  const failing = { reads: false, writes: false };
  const guarded =
    (kind, method) =>
    (...args) =>
      failing[kind] ? Promise.reject(new Error('unavailable')) : store[method](...args);
  return {
    ...store,
    failing,
    read: guarded('reads', 'read'),
    list: guarded('reads', 'list'),
    update: guarded('writes', 'update'),
    clear: guarded('writes', 'clear'),
  };
}

export const DAY = 86_400_000;

let draws = 0;

export function testHost(changes: Partial<Host> = {}) {
  return {
    medium: 'terminal',
    content,
    store: memoryStore(),
    clock: handClock(),
    think: (job, onProgress) => runJob(job, content, onProgress),
    locales: [],
    entropy: () => `${++draws}`,
    random: (length) => crypto.getRandomValues(new Uint8Array(length)),
    ...changes,
  } as Host & { clock: ReturnType<typeof handClock> };
}

export const screenOf = (flow: Flow) => flow.getSnapshot().screen;
export const pageOf = (flow: Flow) => screenOf(flow).id ?? screenOf(flow).kind;
export const matchOf = (flow: Flow) => screenOf(flow).match;
export const frameOf = (flow: Flow) => matchOf(flow).getSnapshot();
export const choicesOf = (flow: Flow) => screenOf(flow).choices.map(({ id }) => id);
export const noticesOf = (flow: Flow) => flow.getSnapshot().notices.map(({ id }) => id);

/** Arrives as a program would: nothing is asked. */
export const visit = (host: Host, destination: Destination, more: Partial<Visit> = {}) =>
  openFlow(host, { destination, unattended: true, ...more });

export const start = (host: Host, game: string, request = {}) =>
  visit(host, { to: 'game', game, options: {}, ...request });

function need(flow: Flow, id: string) {
  if (!choicesOf(flow).includes(id)) throw new Error(`No ${id} among ${choicesOf(flow)}`);
  return id;
}

/** Sets some of a form's controls, by their ids. */
export async function set(flow: Flow, values: Record<string, ControlValue>) {
  for (const [id, value] of Object.entries(values)) await flow.set(need(flow, id), value);
}

/** Takes choices in turn. A step that is an object is given to `set`. */
export async function choose(flow: Flow, ...steps: (string | Record<string, ControlValue>)[]) {
  for (const step of steps)
    await (typeof step === 'string' ? flow.choose(need(flow, step)) : set(flow, step));
}

/** Arrives as a person does, and answers the welcome if it comes. */
export async function arrive(host: Host, destination: Destination = { to: 'menu' }, name = 'Ana') {
  const flow = await openFlow(host, { destination });
  if (pageOf(flow) === 'welcome-name') {
    await flow.answer(name);
    await flow.answer('9');
  }
  return flow;
}

/** Opens the same place in a new visit, as a browser's reload does. */
export async function reload(host: Host, flow: Flow) {
  const { trail, player } = flow.getSnapshot();
  await flow.close();
  return openFlow(host, {
    destination: { to: 'trail', trail: JSON.parse(JSON.stringify(trail)) },
    player,
  });
}

export const giveUp = (flow: Flow) => choose(flow, 'resign', 'resign');

export async function type(flow: Flow, ...lines: string[]) {
  for (const line of lines) await matchOf(flow).type(line);
}

/** Every key of a store with its text. */
export async function dump(
  store: Host['store'],
  folders = ['device', 'profiles', 'damaged', 'deleted', 'hand-ins'],
) {
  const texts: Record<string, string> = {};
  for (const key of folders) {
    const text = await store.read(key);
    if (text !== undefined) texts[key] = text;
    const inside = (await store.list(key)).map(({ name }) => `${key}/${name}`);
    Object.assign(texts, await dump(store, inside));
  }
  return texts;
}

export async function storedRecords(host: Host) {
  const texts = Object.entries(await dump(host.store, ['profiles']));
  return texts.filter(([key]) => key.includes('finished/')).map(([, text]) => JSON.parse(text));
}
