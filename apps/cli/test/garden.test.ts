import { describe, expect, test } from 'vitest';
import { openJson, run, runJson } from './program.ts';
import { openTerminal } from './terminal.ts';

const CLASSIC = 'garden --guest --seed 7';
const SNIFF = `${CLASSIC} --mode sniff`;
const SMALL = { columns: 40, rows: 12 };
// What that seed deals in classic: row 7 is clear.
const LAYOUT = '......x. x.....x. ..x..... ...x..x. .......x x....xxx ........ x..x....'.split(' ');
const FIVE_POOS = ['1 7', '2 1', '3 3', '4 4', '5 8'];
const keysOf = (squares: string[]) => squares.join('').replaceAll(' ', '');

const lawnOf = (screen: string) => screen.split('\n').filter((line) => /\d ?[╫→+>]/.test(line));
const count = (screen: string, face: string) =>
  lawnOf(screen)
    .map((line) => line.split(/▒▒|🚪|🍰|::|\[\]/)[0])
    .join('')
    .split(face).length - 1;

async function start(args: string, window = {}) {
  const terminal = openTerminal(args, window);
  await terminal.waitFor('Tab menu');
  return terminal;
}

describe('on the full screen', () => {
  test('the cursor crosses the clear row', async () => {
    const terminal = await start(CLASSIC);
    terminal.press('down', 'down', 'down', 'down', 'down', 'down');
    for (let column = 1; column <= 8; column++) terminal.press('enter', 'right');
    const screen = await terminal.waitFor('You crossed by row 7');
    expect(lawnOf(screen)[6]).toMatch(/7 →(\W*🥾){8}.*🍰/u);
  });

  test('the fifth poo loses, and a small window shows it with all the others', async () => {
    const terminal = await start(CLASSIC, SMALL);
    terminal.type(keysOf(FIVE_POOS));
    const screen = await terminal.waitFor('Gran points to the hose');
    expect(count(screen, '💩')).toBe(13);
    expect(lawnOf(screen)[4]).toContain('[💩]');
    expect(screen).toContain('found: 5');
  });

  test('the border lines up beside grass, boots and poos', async () => {
    const terminal = await start(CLASSIC);
    terminal.type('1117217172');
    await terminal.waitFor('Row 7, column 2');
    const { active } = terminal.emulator.buffer;
    const edges = terminal.lines().flatMap((line, row) => {
      const cells = Array.from({ length: 80 }, (_, x) =>
        active.getLine(row)!.getCell(x)!.getChars(),
      );
      return /[│╮╯]/.test(line) ? [cells.findLastIndex((cell) => /[│╮╯]/.test(cell))] : [];
    });
    expect(edges).toEqual(Array(11).fill(edges[0]));
  });

  test('slips cost nothing, and Esc forgets a row without leaving', async () => {
    const terminal = await start(CLASSIC);
    terminal.type('1717');
    await terminal.waitFor('already uncovered');
    terminal.type('x²\x1bOP\x06\x1b2' + '9');
    await terminal.waitFor('over the fence');
    terminal.paste('2 1 3 3');
    await terminal.waitFor('Give a row and a column');
    terminal.type('2');
    await terminal.waitFor('Which column?');
    terminal.press('escape');
    const screen = await terminal.waitFor('from gate');
    expect(screen).toContain('Poos found: 1');
    expect(count(screen, '🟩')).toBe(63);
  });

  test('with no colour and no UTF-8, every tile is still told apart', async () => {
    const terminal = await start(CLASSIC, { env: { LANG: 'C', NO_COLOR: '1' } });
    terminal.type('1771');
    const screen = await terminal.waitFor('Row 7, column 1');
    expect([',,', '@@', '[L_]'].map((face) => count(screen, face))).toEqual([62, 1, 1]);
    expect(screen).toMatch(/^[\n -~]*$/);
  });

  test('F plants a flag, and Enter on it only lifts it', async () => {
    const terminal = await start(SNIFF);
    terminal.type('f');
    expect(await terminal.waitFor('Flags: 1 of 13')).toContain('[🚩]');
    terminal.press('enter');
    expect(await terminal.waitFor('Flag lifted')).toContain('Poos found: 0');
  });

  test('the review lays the odds over the lawn', async () => {
    const terminal = await start(CLASSIC);
    terminal.type(keysOf(FIVE_POOS));
    await terminal.waitFor('Gran points to the hose');
    terminal.press('tab');
    terminal.type(/(\d)\W+Replay/.exec(await terminal.waitFor(/\d\W+Replay/))![1]);
    await terminal.waitFor('Garden: replay');
    terminal.type('c');
    await terminal.waitFor('The odds are exact');
    terminal.press('home', 'right');
    expect(count(await terminal.waitFor('63% chance of crossing'), '20%')).toBe(64);
  });

  test('hints cross the hard garden in a small window, which slides to show them', async () => {
    const terminal = await start(`${SNIFF} --difficulty hard`, SMALL);
    for (let screen = ''; !screen.includes('You crossed');) {
      terminal.type('!');
      screen = await terminal.waitFor('Try row');
      const [, row, column] = /Try row (\d+), column (\d+)/.exec(screen)!;
      terminal.type(row.slice(-1));
      await terminal.waitFor(new RegExp(`${row}→.*⭐`));
      terminal.type(column.slice(-1));
      screen = await terminal.waitFor((now) => !now.includes('Try row'));
    }
    expect(terminal.screen()).toContain('spotless');
  });
});

describe('by typed lines', () => {
  test('the view hides the poos until the game is over', async () => {
    const answers = await runJson(CLASSIC, ['1,7', '2', '1', '2 1', '9 9', ...FIVE_POOS.slice(2)]);
    expect(answers[3].view.tiles.join('').replaceAll('.', '')).toBe('xx');
    expect(answers.flatMap(({ refused }) => refused ?? [])).toEqual(['repeat', 'range']);
    expect(answers.at(-1)).toMatchObject({ status: 'lost', view: { tiles: LAYOUT, poosFound: 5 } });
  });

  test('Sniff can be played by ear: every number is read out, and at the end every poo', async () => {
    const { stdout } = await run(SNIFF, '/resign\n');
    expect(stdout).toContain('Row 2: 3 in column 2, 1 in column 4');
    expect(stdout.match(/poo in column/g)).toHaveLength(13);
  });

  test('following the hints wins with clean boots', async () => {
    const game = await openJson(SNIFF);
    let answer = game.first;
    while (answer.status === 'playing') answer = await game.send((await game.send('/hint')).hint);
    expect(answer).toMatchObject({ status: 'won', view: { poosFound: 0 } });
  });
});
