import { content } from '@parlour/content';
import { runJob, type Job } from '@parlour/core';

export interface Question {
  readonly id: number;
  readonly job: Job;
}

export type Answer = { readonly id: number } & (
  | { readonly kind: 'progress'; readonly done: number }
  | { readonly kind: 'result'; readonly result: unknown }
  | { readonly kind: 'failure'; readonly reason: string }
);

const answer = (message: Answer): void => postMessage(message);

addEventListener('message', ({ data: { id, job } }: MessageEvent<Question>) => {
  runJob(job, content, (done) => answer({ id, kind: 'progress', done })).then(
    (result) => answer({ id, kind: 'result', result }),
    (error: unknown) => answer({ id, kind: 'failure', reason: String(error) }),
  );
});
