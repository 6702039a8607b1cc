import type { Flow } from '@parlour/core';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { openMicrophone, type Microphone, type Trouble } from './microphone.ts';

interface Listening {
  readonly microphone: Microphone;
  /** The places of the lines to say, from the one that is being said. */
  readonly left: readonly number[];
  readonly finish: ReturnType<Microphone['listen']>;
}

export interface Pass {
  readonly left: readonly number[];
  /** Whether a clip is still on its way to being kept. */
  readonly isBusy: boolean;
  readonly trouble?: Trouble | 'silent' | 'long';
  readonly start: (lines: readonly number[]) => void;
  /** Keeps the line that has been said, and listens for the next. */
  readonly next: () => void;
  readonly stop: () => void;
}

/** One pass through some lines, with the microphone on only while it lasts. */
export function usePass(flow: Flow, longestSeconds: number): Pass {
  const [listening, setListening] = useState<Listening>();
  const [trouble, setTrouble] = useState<Pass['trouble']>();
  const [pending, setPending] = useState(0);
  const microphone = listening?.microphone;
  useEffect(() => () => microphone?.close(), [microphone]);

  // The page may be left while the browser is still asking for the microphone.
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  const listen = (to: Microphone, left: readonly number[]): void =>
    setListening(left.length > 0 ? { microphone: to, left, finish: to.listen() } : undefined);

  async function keep({ left, finish }: Listening): Promise<void> {
    const data = await finish();
    if (!data) setTrouble('silent');
    else if (isShown.current) await flow.give({ name: String(left[0]), data });
  }

  function busyWith(work: Promise<void>): void {
    setPending((count) => count + 1);
    void work.catch(() => setTrouble('failed')).then(() => setPending((count) => count - 1));
  }

  const stop = (): void => setListening(undefined);
  const onTooLong = useEffectEvent(() => {
    setTrouble('long');
    stop();
  });
  useEffect(() => {
    const timer = listening && setTimeout(onTooLong, longestSeconds * 1000);
    return () => clearTimeout(timer);
  }, [listening, longestSeconds]);

  return {
    left: listening?.left ?? [],
    isBusy: pending > 0,
    trouble,
    start(lines) {
      setTrouble(undefined);
      const opening = openMicrophone().then((opened) => {
        if (typeof opened === 'string') setTrouble(opened);
        else if (isShown.current) listen(opened, lines);
        else opened.close();
      });
      busyWith(opening);
    },
    next() {
      if (!listening) return;
      busyWith(keep(listening));
      listen(listening.microphone, listening.left.slice(1));
    },
    stop,
  };
}
