import { cpus, loadavg } from 'node:os';
import type { Row } from './row.ts';

const rounded = (value: number): string => String(Number(value.toFixed(value < 10 ? 2 : 1)));

async function cellsOf(row: Row): Promise<string[]> {
  const { target, unit } = row;
  const goal = 'atMost' in target ? `≤ ${target.atMost}${unit}` : `≥ ${target.atLeast}${unit}`;
  const figure = await row.measure();
  if ('unmeasured' in figure) return ['', goal, 'not measured', figure.unmeasured];
  const isMet = 'atMost' in target ? figure.value <= target.atMost : figure.value >= target.atLeast;
  return [rounded(figure.value) + unit, goal, isMet ? 'met' : 'MISSED', figure.detail ?? ''];
}

/** Prints a Markdown table, a row at a time. A missed target is a result; a broken row is a failure. */
export async function report(rows: readonly Row[], names: readonly string[]): Promise<number> {
  const chosen = rows.filter(
    (row) => names.length === 0 || names.some((name) => row.name.startsWith(name)),
  );
  if (chosen.length === 0) {
    console.error(`The rows are: ${rows.map(({ name }) => name).join(', ')}`);
    return 2;
  }
  const cores = cpus();
  const machine = `${process.platform} ${process.arch}, ${cores.length} × ${cores[0]?.model ?? 'CPU'}`;
  console.log(`Node.js ${process.version}, ${machine}, load ${loadavg()[0]?.toFixed(1) ?? '?'}\n`);
  const print = (cells: readonly string[]): void => console.log(`| ${cells.join(' | ')} |`);
  print(['Row', 'Measure', 'Figure', 'Target', 'Result', 'From']);
  print(Array<string>(6).fill('---'));
  let status = 0;
  for (const row of chosen) {
    const cells = await cellsOf(row).catch((error: unknown) => {
      status = 1;
      return ['', '', 'FAILED', String(error)];
    });
    print([row.name, row.title, ...cells]);
  }
  return status;
}
