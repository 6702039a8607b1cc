import { followSound, type Flow, type Speaker } from '@parlour/core';

/** Gives every game of a flow its sound, until the returned function is called or Parlour ends. */
export function startSound(flow: Flow): () => void {
  // The code that starts other programs is slow to load, so it waits for the first sound.
  let loading: Promise<Speaker> | undefined;
  let loaded: Speaker | undefined;
  let stops = 0;

  const stop = followSound(flow, {
    play(tones) {
      const asked = stops;
      loading ??= import('./speaker.ts').then(({ createSpeaker }) => createSpeaker(process.env));
      loading.then(
        (speaker) => {
          loaded = speaker;
          if (asked === stops) speaker.play(tones);
        },
        () => undefined,
      );
    },
    stop() {
      stops++;
      loaded?.stop();
    },
  });
  process.once('exit', stop);
  return () => {
    process.off('exit', stop);
    stop();
  };
}
