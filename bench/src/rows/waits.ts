import type { Figure, Row } from '../row.ts';
import { welcomedPhone, withBrowser } from '../site.ts';
import { SLOWDOWN, slowDown } from '../waits/on-site.ts';
import { SCENES } from '../waits/site-scenes.ts';
import { terminalScenes } from '../waits/terminal-scenes.ts';
import type { Wait, Waits } from '../waits/wait.ts';

function longest(waits: Waits, part: keyof Wait): Figure {
  const each = Object.entries(waits).map(([name, wait]) => ({ name, ...wait }));
  const detail = each.map(
    (wait) =>
      `${wait.name} ${wait[part].toFixed(0)}${part === 'shown' ? ` (all ${wait.ready.toFixed(0)})` : ''}`,
  );
  return { value: Math.max(...each.map((wait) => wait[part])), detail: detail.join(', ') };
}

function rowsOf(name: string, where: string, play: () => Promise<Waits>): Row[] {
  let played: Promise<Waits> | undefined;
  const measure = (part: keyof Wait) => async () => longest(await (played ??= play()), part);
  return [
    {
      name: `${name}-shown`,
      title: `Longest wait until something shows, ${where}`,
      unit: ' ms',
      target: { atMost: 100 },
      measure: measure('shown'),
    },
    {
      name: `${name}-blocked`,
      title: `Longest time that input is blocked, ${where}`,
      unit: ' ms',
      target: { atMost: 200 },
      measure: measure('blocked'),
    },
  ];
}

const onSite = Object.entries(SCENES).flatMap(([name, scene]) =>
  rowsOf(`waits-web-${name}`, `on the site at ${SLOWDOWN}× slowdown`, () =>
    withBrowser(async (browser) => {
      const page = await welcomedPhone(browser);
      await slowDown(page);
      return scene(page);
    }),
  ),
);

export const rows: Row[] = [
  ...onSite,
  ...rowsOf('waits-terminal', 'in the terminal', terminalScenes),
];
