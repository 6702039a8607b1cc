/** One note. The apps synthesise it; nothing is recorded. */
export interface Tone {
  readonly hz: number;
  /** Milliseconds from the move that caused it. */
  readonly at: number;
  readonly ms: number;
  readonly wave?: 'triangle' | 'square' | 'sawtooth';
}

function tune(notes: readonly number[], ms: number): Tone[] {
  return notes.map((hz, index) => ({ hz, at: index * ms, ms }));
}

/** Small sounds that any game may use. */
export const jingles: Readonly<Record<'step' | 'good' | 'bad' | 'won' | 'lost', Tone[]>> = {
  step: tune([392], 60),
  good: tune([523, 784], 70),
  bad: tune([220, 175], 90),
  won: tune([523, 659, 784, 1047], 110),
  lost: tune([330, 294, 247, 196], 160),
};
