// A school hands in at once, from one address. The server is then killed, and the teachers collect.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Host } from '@parlour/core';
import * as postbox from '@parlour/core/postbox';
import { environment, ROOT, tempFolder } from '../program.ts';
import { withPostgres } from '../rooms/postgres.ts';
import { percentile, type Figure, type Row } from '../row.ts';
import { onLinux } from '../usage.ts';

const [CLASSES, PUPILS, WITHIN_MS] = [20, 30, 10_000];
const WORDS = Array.from({ length: 20 }, (_, index) => `word number ${index}`);

async function startServer(env: Record<string, string>) {
  const child = spawn(process.execPath, ['apps/server/scripts/serve.js'], {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'close');
  const [greeting] = (await once(child.stdout, 'data')) as [Buffer];
  const url = /http\S+/.exec(greeting.toString())?.[0] ?? '';
  return { url, kill: () => (child.kill('SIGKILL'), ended) };
}

/** All that the postbox asks of a host. */
function hostAt(siteUrl: string): Host {
  const parts: Partial<Host> = {
    medium: 'lines',
    siteUrl,
    clock: { now: () => performance.now(), date: () => new Date(), after: () => () => undefined },
    random: (length) => crypto.getRandomValues(new Uint8Array(length)),
    async post(url, body) {
      const headers = { 'Content-Type': 'application/json' };
      const response = await fetch(url, { method: 'POST', headers, body });
      return { status: response.status, text: await response.text() };
    },
  };
  return parts as Host;
}

const newJournal = () => postbox.openJournal(postbox.memoryStore(), () => undefined);

async function openClass(host: Host) {
  const key = postbox.newClassKey(host);
  const names = Array.from({ length: PUPILS }, (_, index) => `pupil ${index}`);
  const items = [{ words: WORDS }];
  const arrived: string[] = [];
  const ledger: postbox.Ledger = {
    changes: () => Promise.resolve([{ names }]),
    merge: () => Promise.resolve(),
    cards: () => Promise.resolve(names.map((card) => ({ card, desk: { about: card, items } }))),
    recordings: () => Promise.resolve([]),
    handIns: () => Promise.resolve([]),
    receive(arrivals) {
      arrived.push(...arrivals.flatMap((one) => ('work' in one ? one.card : [])));
      return Promise.resolve();
    },
  };
  const teacher = postbox.teacherPost(host, newJournal(), key);
  await teacher.sync(ledger);
  const pupils = [];
  for (const name of names) {
    const card = postbox.cardFor(key, name);
    const player = await postbox.openPlayer(newJournal(), 'first', () => name);
    await postbox.joinClass(player, card);
    const post = postbox.pupilPost(host, player, card.classId);
    await post.sync();
    pupils.push(post);
  }
  async function countWrong(): Promise<number> {
    await teacher.sync(ledger);
    return names.filter((name) => arrived.filter((card) => card === name).length !== 1).length;
  }
  return { pupils, countWrong };
}

async function handInAtOnce(more: Record<string, string> = {}): Promise<Figure> {
  const env = { ...environment(tempFolder()), ...more };
  let server = await startServer(env);
  try {
    const host = hostAt(server.url);
    const classes = await Promise.all(Array.from({ length: CLASSES }, () => openClass(host)));
    const start = performance.now();
    const waits = await Promise.all(
      classes
        .flatMap(({ pupils }) => pupils)
        .map(async (pupil, index) => {
          // The golden ratio spreads each class evenly over the time.
          const due = start + ((index * 0.618_034) % 1) * WITHIN_MS;
          await sleep(due - performance.now());
          const tries = WORDS.map((typed) => ({ typed, right: false, cue: 'heard' }));
          await pupil.handIn('test', { tries }, { tried: tries.length });
          // Each tries only once, so a refusal counts as a loss.
          await pupil.sync();
          return performance.now() - due;
        }),
    );
    await server.kill();
    server = await startServer({ ...env, PORT: new URL(server.url).port });
    const wrong = await Promise.all(classes.map(({ countWrong }) => countWrong()));
    const [median, slow] = [50, 99].map((percent) => percentile(waits, percent).toFixed(0));
    return {
      value: wrong.reduce((sum, count) => sum + count),
      detail: `to the tick: median ${median} ms, 99th percentile ${slow} ms`,
    };
  } finally {
    await server.kill();
  }
}

export const rows: Row[] = [
  {
    name: 'hand-ins-lost',
    title: 'Hand-ins lost or doubled, when 600 pupils hand in within ten seconds',
    unit: '',
    target: { atMost: 0 },
    measure: () => handInAtOnce(),
  },
  {
    name: 'hand-ins-postgres',
    title: 'The same on PostgreSQL',
    unit: '',
    target: { atMost: 0 },
    measure: onLinux(() => withPostgres((url) => handInAtOnce({ DATABASE_URL: url }))),
  },
];
