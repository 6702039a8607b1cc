// The worker thread that runs the coach's reviews, so that keys are never kept waiting.
import { parentPort } from 'node:worker_threads';
import { content } from '@parlour/content';
import { runJob, type Job } from '@parlour/core';

export interface Question {
  readonly id: number;
  readonly job: Job;
}

export type Answer = { readonly id: number } & (
  | { readonly kind: 'progress'; readonly done: number }
  | { readonly kind: 'result'; readonly result: unknown }
  | { readonly kind: 'error'; readonly error: Error }
);

const answer = (message: Answer): void => parentPort?.postMessage(message);

parentPort?.on('message', ({ id, job }: Question) => {
  runJob(job, content, (done) => answer({ id, kind: 'progress', done })).then(
    (result) => answer({ id, kind: 'result', result }),
    (error: unknown) => answer({ id, kind: 'error', error: error as Error }),
  );
});
