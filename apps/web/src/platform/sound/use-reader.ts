import type { Flow, FlowSnapshot } from '@parlour/core';
import type { Reader } from '@parlour/core/read-aloud';
import { createContext, useEffect, useMemo, useRef, useState, type Context } from 'react';

interface Reading {
  /** The voice that is reading the site aloud, if one is. Live regions keep quiet for it. */
  readonly reader?: Reader;
  /** Set if read-aloud is wanted, but the device has no voice for it. */
  readonly isVoiceless?: true;
  /** Set while the reader is on its way. It would cut short whatever was being said. */
  readonly isStarting?: true;
}

const STARTING: Reading = { isStarting: true };

export const ReaderContext: Context<Reading> = createContext({});

/** Loads and starts read-aloud while it is wanted. It hears of a screen only once that is `drawn`. */
export function useReader(flow: Flow, drawn: FlowSnapshot): Reading {
  const isWanted = drawn.reading.aloud === true && !drawn.muted;
  const onDrawn = useRef<() => void>(undefined);
  useEffect(() => onDrawn.current?.(), [drawn]);
  const [reading, setReading] = useState<Reading>(STARTING);
  const [hasVoice, setHasVoice] = useState(true);
  useEffect(() => {
    if (!isWanted) return undefined;
    function subscribe(listener: () => void): () => void {
      onDrawn.current = listener;
      return () => (onDrawn.current = undefined);
    }
    const started = import('./read-aloud.ts')
      .then(({ startReading }) => startReading({ ...flow, subscribe }, setHasVoice))
      .catch(() => undefined);
    void started.then((reader) => setReading({ reader }));
    return () =>
      void started.then((reader) => {
        reader?.stop();
        setReading(STARTING);
      });
  }, [flow, isWanted]);
  return useMemo(() => {
    if (!isWanted) return {};
    return hasVoice ? reading : { isVoiceless: true };
  }, [isWanted, hasVoice, reading]);
}
