import { setTimeout as sleep } from 'node:timers/promises';
import { FRAME_END, openTerminal, PROGRAM, runNode } from '../program.ts';
import { percentile, type Figure, type Row } from '../row.ts';
import { site, welcomedPhone, withBrowser } from '../site.ts';
import { welcomedHome } from '../start-up.ts';

const STEPS = 31;
const GAME = ['simon', '--seed', '1', '--levels', String(STEPS), '--tempo', '1978', '--json'];

/** At this length the 1978 toy flashes every 270 ms, the first time 800 ms after Start. */
const due = (step: number): number => 800 + step * 270;

interface Answer {
  readonly view: { readonly sequence: string[] };
  readonly code?: string;
}

/** Plays up to the last level in lines, which saves three minutes of watching. */
async function lastLevel(): Promise<{ home: string; code: string }> {
  const home = await welcomedHome();
  const lines: string[] = [];
  async function lastAnswer(args: string[], input: string[]): Promise<Answer> {
    const { stdout } = await runNode([PROGRAM, ...args], { home, input: input.join('') });
    return JSON.parse(stdout.trimEnd().split('\n').at(-1) ?? '') as Answer;
  }
  while (lines.length < STEPS - 1) {
    lines.push(`${(await lastAnswer([...GAME, '--guest'], lines)).view.sequence.join(' ')}\n`);
  }
  return { home, code: (await lastAnswer(GAME, [...lines, '/share\n'])).code ?? '' };
}

let prepared: ReturnType<typeof lastLevel> | undefined;

/** `onsets` count from the key that pressed Start, so the time taken to hear that key is in them. */
function judge(onsets: readonly number[]): Figure {
  if (onsets.length !== STEPS) throw new Error(`Saw ${onsets.length} flashes of ${STEPS}.`);
  const errors = onsets.map((at, step) => at - due(step));
  const drift = percentile(errors.slice(-5), 50) - percentile(errors.slice(0, 5), 50);
  return {
    value: Math.max(...errors.map(Math.abs)),
    detail: `median ${percentile(errors, 50).toFixed(1)} ms; drift from the first five to the last five ${drift.toFixed(1)} ms`,
  };
}

async function inTerminal(): Promise<Figure> {
  const terminal = openTerminal(['resume'], (await (prepared ??= lastLevel())).home);
  await terminal.next('Ready?');
  await sleep(500);
  const onsets: number[] = [];
  const started = performance.now();
  let unfinished = '';
  terminal.onData((data) => {
    const frames = (unfinished + data).split(FRAME_END);
    unfinished = frames.pop() ?? '';
    for (const frame of frames) {
      if (/\[[▲●★■][QWAS]\]/.test(frame)) onsets.push(performance.now() - started);
    }
  });
  terminal.type('\r');
  await terminal.next('Your turn');
  await terminal.close();
  return judge(onsets);
}

/** Runs in the page. A flash counts from the start of the screen refresh that draws it. */
function watchPads(): Promise<number[]> {
  const onsets: number[] = [];
  let started = 0;
  addEventListener('keydown', (event) => (started = event.timeStamp), { capture: true });
  return new Promise((resolve) => {
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const { lit, turn } = (target as HTMLElement).dataset;
        if (lit === 'true') requestAnimationFrame(() => onsets.push(performance.now() - started));
        if (turn === 'yours') resolve(onsets);
      }
    }).observe(document, { subtree: true, attributeFilter: ['data-lit', 'data-turn'] });
  });
}

async function inBrowser(): Promise<Figure> {
  const { code } = await (prepared ??= lastLevel());
  return withBrowser(async (browser) => {
    const page = await welcomedPhone(browser);
    await page.goto(`${await site()}#${code}`);
    await page.waitForSelector('[data-turn="ready"]');
    // Any first key wakes the audio, as the tap that led here would have done.
    await page.keyboard.press('x');
    await sleep(1000);
    const onsets = page.evaluate(watchPads);
    await sleep(200);
    await page.keyboard.press('Space');
    return judge(await onsets);
  });
}

export const rows: Row[] = [
  {
    name: 'simon-terminal',
    title: 'Simon in a terminal: the worst of 31 flashes against its schedule',
    unit: ' ms',
    target: { atMost: 20 },
    measure: inTerminal,
  },
  {
    name: 'simon-browser',
    title: 'Simon in a browser: the worst of 31 flashes against its schedule',
    unit: ' ms',
    target: { atMost: 20 },
    measure: inBrowser,
  },
];
