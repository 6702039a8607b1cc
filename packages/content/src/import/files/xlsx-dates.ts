// Excel stores a date as a count of days, and only the cell's style says that it is one.
import type { Pace } from '../pace.ts';
import { walkXml } from './xml.ts';

const isBuiltInDate = (id: number): boolean => (id >= 14 && id <= 17) || id === 22;

/** For each cell style, in order, whether it shows a date. */
export async function dateStyles(xml: string, pace: Pace): Promise<boolean[]> {
  const custom = new Set<number>();
  const styles: boolean[] = [];
  await walkXml(
    xml,
    {
      open(path, { numFmtId, formatCode = '' }) {
        const id = Number(numFmtId);
        const signs = formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
        if (path.at(-1) === 'numFmt' && /[dy]/i.test(signs)) custom.add(id);
        if (path.at(-2) === 'cellXfs') styles.push(isBuiltInDate(id) || custom.has(id));
      },
    },
    pace,
  );
  return styles;
}

/** Workbooks from old Macs count from 1904. */
export function dateOf(days: string, countsFrom1904: boolean): string | undefined {
  const start = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const date = new Date(start + Number(days) * 86_400_000);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString().slice(0, 10);
}
