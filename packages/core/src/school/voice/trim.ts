/** Loudness is measured over stretches this long, in seconds. */
const STRETCH = 0.02;
/** A key or a tap is over sooner than this, and a spoken sound is not. */
const SHORTEST_SOUND = 5;
/** Kept before and after the speech, for quiet sounds such as “f” and “s”. */
const MARGIN = 0.25;
/** Below this, a microphone has heard only the room. */
const SILENCE = 0.005;
const LOUDEST = 0.9;

/** The speech in some samples, at an even loudness. Gives nothing if there is none. */
export function trimmed(samples: Float32Array, rate: number): Float32Array | undefined {
  const size = Math.round(STRETCH * rate);
  const levels = Array.from(
    { length: Math.floor(samples.length / size) },
    (_, at) => Math.hypot(...samples.subarray(at * size, (at + 1) * size)) / Math.sqrt(size),
  );
  const held = levels.map((_, at) =>
    at + SHORTEST_SOUND > levels.length ? 0 : Math.min(...levels.slice(at, at + SHORTEST_SOUND)),
  );
  const threshold = Math.max(SILENCE, Math.max(0, ...held) / 10);
  const sounding = held.flatMap((level, at) => (level >= threshold ? at : []));
  const [first, last] = [sounding[0], sounding.at(-1)];
  if (first === undefined || last === undefined) return undefined;
  const margin = Math.round(MARGIN * rate);
  const speech = samples.subarray(
    Math.max(0, first * size - margin),
    (last + SHORTEST_SOUND) * size + margin,
  );
  const peak = speech.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return speech.map((sample) => (sample * LOUDEST) / peak);
}
