export interface Figure {
  readonly value: number;
  /** What the value was worked out from, such as `41 ms against 26 ms`. */
  readonly detail?: string;
}

/** One line of the benchmark. Each file in rows/ exports a list of them as `rows`. */
export interface Row {
  /** `npm run bench -- NAME` measures the rows whose names start with NAME. */
  readonly name: string;
  readonly title: string;
  /** Follows the number, such as `×` or ` ms`. */
  readonly unit: string;
  readonly target: { readonly atMost: number } | { readonly atLeast: number };
  /** Gives the reason instead, if this machine lacks something that the row needs. */
  measure(): Promise<Figure | { readonly unmeasured: string }>;
}

export function percentile(samples: readonly number[], percent: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const found = sorted[Math.max(0, Math.ceil((percent / 100) * sorted.length) - 1)];
  if (found === undefined) throw new RangeError('Nothing was measured.');
  return found;
}

type Sample = () => Promise<number>;

/** The ratio of two medians. The two take turns, so that a busy moment slows both alike. */
export async function ratio(
  subject: Sample,
  baseline: Sample,
  runs = 21,
  unit = 'ms',
): Promise<Figure> {
  const samples: [number, number][] = [];
  for (let run = 0; run <= runs; run++) samples.push([await subject(), await baseline()]);
  // The first pair only warms the disk cache.
  const median = (side: 0 | 1): number =>
    percentile(
      samples.slice(1).map((pair) => pair[side]),
      50,
    );
  const [own, base] = [median(0), median(1)];
  return {
    value: own / base,
    detail: `${own.toFixed(1)} ${unit} against ${base.toFixed(1)} ${unit}`,
  };
}
