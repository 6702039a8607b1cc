/** The build gives this to Ink in place of `terminal-size`, which loads node:child_process at every start. */
export default function windowSize(): { columns: number; rows: number } {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}
