import type { Job, JobResult, OnProgress } from '@parlour/core';
import type { Answer, Question } from './think.worker.ts';

let worker: Worker | undefined;
let asked = 0;

/** Hands the coach's work to a worker, which starts with the first job and then stays. */
export function think<J extends Job>(job: J, onProgress?: OnProgress): Promise<JobResult<J>> {
  const thinker = (worker ??= new Worker(new URL('./think.worker.ts', import.meta.url)));
  const id = ++asked;
  const listening = new AbortController();
  return new Promise<JobResult<J>>((resolve, reject) => {
    const onAnswer = ({ data }: MessageEvent<Answer>): void => {
      if (data.id !== id) return;
      if (data.kind === 'progress') onProgress?.(data.done);
      else if (data.kind === 'result') resolve(data.result as JobResult<J>);
      else reject(new Error(data.reason));
    };
    const onError = (): void => {
      worker = undefined;
      reject(new Error('The worker did not load.'));
    };
    thinker.addEventListener('message', onAnswer, { signal: listening.signal });
    thinker.addEventListener('error', onError, { signal: listening.signal });
    thinker.postMessage({ id, job } satisfies Question);
  }).finally(() => listening.abort());
}
