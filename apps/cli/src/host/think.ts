import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import type { Job, JobResult, OnProgress, Think } from '@parlour/core';
import type { Answer, Question } from './thinker.ts';

const START = `require(require('node:worker_threads').workerData).load('./thinker.js')`;

/**
 * Reviews take seconds, so they go to a thread, which starts with the first of them. A single move
 * is left to `inline`: it is found sooner than a thread starts, and without a second heap.
 */
export function thinkInWorker(inline: Think): Think {
  const waiting = new Map<number, (answer: Answer) => void>();
  let worker: Promise<Worker> | undefined;
  let jobs = 0;

  async function start(): Promise<Worker> {
    const { Worker } = await import('node:worker_threads');
    const thread = new Worker(START, {
      eval: true,
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
      workerData: join(__dirname, 'parlour.cjs'),
    });
    thread.on('message', (answer: Answer) => waiting.get(answer.id)?.(answer));
    thread.on('error', (error) => {
      worker = undefined;
      for (const [id, hear] of waiting) hear({ id, kind: 'error', error });
    });
    return thread;
  }

  return async <J extends Job>(job: J, onProgress?: OnProgress) => {
    if (job.kind !== 'review') return inline(job, onProgress);
    const thread = await (worker ??= start());
    const id = ++jobs;
    return new Promise<JobResult<J>>((resolve, reject) => {
      thread.postMessage({ id, job } satisfies Question);
      waiting.set(id, (answer) => {
        if (answer.kind === 'progress') return onProgress?.(answer.done);
        waiting.delete(id);
        if (answer.kind === 'result') resolve(answer.result as JobResult<J>);
        else reject(answer.error);
      });
    });
  };
}
