import { neighboursIn, widthOf, type Grid } from './lawn.ts';

/*
 * Exact odds, by counting every layout that fits the rules and the tiles on show.
 *
 * There are far too many to list, so tiles are decided one by one in reading order, and partial
 * layouts that leave the same work to do are merged into one branch. A pass forward counts the ways
 * into each branch and a pass back counts the ways on from it. Their product across one decision
 * is the number of whole layouts that make that decision.
 */

export interface Odds {
  /** The chance of poo on each tile, in reading order. */
  readonly poo: readonly number[];
  /** The chance that each row is the clear one. */
  readonly clearRow: readonly number[];
}

/** What the tiles decided so far leave to do. */
interface Debt {
  /** How many more poos each number needs. */
  readonly needs: readonly number[];
  readonly rowHasPoo: boolean;
  readonly clearRowPassed: boolean;
}

interface Branch extends Debt {
  /** Ways to get here, and ways to finish from here, by the number of poos used so far. */
  readonly before: number[];
  readonly after: number[];
  /** Where a clean tile leads, and where a poo does. */
  readonly next: (Branch | undefined)[];
}

/** One tile to decide. Each number that it touches has `room` hidden tiles still to come. */
interface Decision {
  readonly choices: readonly number[];
  readonly endsRow: boolean;
  readonly clues: readonly { clue: number; room: number }[];
}

/** Far above what play reaches. A layout made by hand to be slow gets no odds instead. */
const MAX_STAGES = 200_000;

function plan(grid: Grid): { needs: number[]; decisions: Decision[] } {
  const tiles = grid.join('');
  const neighbours = neighboursIn(grid);
  const clues = neighbours.flatMap((around, at) => {
    const shown = Number(tiles[at]);
    const hidden = around.filter((other) => tiles[other] === '.');
    if (Number.isNaN(shown) || hidden.length === 0) return [];
    return [{ hidden, need: shown - around.filter((other) => tiles[other] === 'x').length }];
  });
  const decisions = Array.from(tiles, (tile, at) => ({
    choices: tile === '.' ? [0, 1] : tile === 'x' ? [1] : [0],
    endsRow: (at + 1) % widthOf(grid) === 0,
    clues: clues.flatMap(({ hidden }, clue) =>
      hidden.includes(at) ? [{ clue, room: hidden.length - 1 - hidden.indexOf(at) }] : [],
    ),
  }));
  return { needs: clues.map(({ need }) => need), decisions };
}

function decide(debt: Debt, { clues, endsRow }: Decision, poo: number): Debt | undefined {
  const needs = [...debt.needs];
  for (const { clue, room } of clues) {
    const need = (needs[clue] ?? 0) - poo;
    if (need < 0 || need > room) return undefined;
    needs[clue] = need;
  }
  const rowHasPoo = debt.rowHasPoo || poo === 1;
  const isClear = endsRow && !rowHasPoo;
  if (isClear && debt.clearRowPassed) return undefined;
  return {
    needs,
    rowHasPoo: rowHasPoo && !endsRow,
    clearRowPassed: debt.clearRowPassed || isClear,
  };
}

function branchOf({ needs, rowHasPoo, clearRowPassed }: Debt, poos: number): Branch {
  const zeros = (): number[] => Array<number>(poos + 1).fill(0);
  return { needs, rowHasPoo, clearRowPassed, before: zeros(), after: zeros(), next: [] };
}

function advance(branches: readonly Branch[], decision: Decision, poos: number): Branch[] {
  const merged = new Map<string, Branch>();
  for (const branch of branches) {
    for (const poo of decision.choices) {
      const debt = decide(branch, decision, poo);
      if (!debt) continue;
      const key = String.fromCharCode(+debt.rowHasPoo, +debt.clearRowPassed, ...debt.needs);
      const next = merged.get(key) ?? branchOf(debt, poos);
      merged.set(key, next);
      branch.next[poo] = next;
      for (let used = poo; used <= poos; used++) {
        next.before[used] = (next.before[used] ?? 0) + (branch.before[used - poo] ?? 0);
      }
    }
  }
  return [...merged.values()];
}

/** Fills in `after` for one choice, and gives the number of whole layouts that make it. */
function retreat(branch: Branch, poo: number): number {
  const onward = branch.next[poo]?.after ?? [];
  let layouts = 0;
  for (let used = 0; used + poo < onward.length; used++) {
    const ways = onward[used + poo] ?? 0;
    branch.after[used] = (branch.after[used] ?? 0) + ways;
    layouts += ways * (branch.before[used] ?? 0);
  }
  return layouts;
}

/** Nothing, if no layout fits. Counts are only added and multiplied, so 0 and 1 are certain. */
export function oddsOf(grid: Grid, poos: number): Odds | undefined {
  const { needs, decisions } = plan(grid);
  const first = branchOf({ needs, rowHasPoo: false, clearRowPassed: false }, poos);
  first.before[0] = 1;

  const layers: Branch[][] = [];
  let branches = [first];
  let budget = MAX_STAGES;
  for (const decision of decisions) {
    layers.push(branches);
    branches = advance(branches, decision, poos);
    if ((budget -= branches.length) < 0) return undefined;
  }
  for (const branch of branches) branch.after[poos] = +branch.clearRowPassed;

  const poo: number[] = [];
  const clearRow: number[] = [];
  for (const { endsRow } of [...decisions].reverse()) {
    let [clean, dirty, clear] = [0, 0, 0];
    for (const branch of layers.pop() ?? []) {
      const layouts = retreat(branch, 0);
      clean += layouts;
      if (!branch.rowHasPoo) clear += layouts;
      dirty += retreat(branch, 1);
    }
    if (clean + dirty === 0) return undefined;
    poo.unshift(dirty / (clean + dirty));
    if (endsRow) clearRow.unshift(clear / (clean + dirty));
  }
  return { poo, clearRow };
}
