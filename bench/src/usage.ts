// What another process has used.
import { readdirSync, readFileSync } from 'node:fs';
import type { Row } from './row.ts';

const LINUX_ONLY = { unmeasured: 'It reads /proc, which only Linux has.' };

export const onLinux = (measure: Row['measure']): Row['measure'] =>
  process.platform === 'linux' ? measure : () => Promise.resolve(LINUX_ONLY);

/** Milliseconds that all of a process's threads have spent on a processor. */
export function cpuTime(pid: number): number {
  return readdirSync(`/proc/${pid}/task`)
    .map((task) => parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8')) / 1e6)
    .reduce((sum, ms) => sum + ms);
}

/** Peak resident megabytes, from the text of a process's `status` file. */
export const peakOf = (status: string): number => Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024;
