import type { Flow, SpeechOutcome } from '@parlour/core';
import { readAloud, type Reader } from '@parlour/core/read-aloud';
import { clock } from '../clock.ts';
import { createVoice, hasVoiceFor } from './voice.ts';

type Named = Parameters<NonNullable<Parameters<typeof readAloud>[1]['point']>>[0];

function selectorOf(named: NonNullable<Named>): string {
  if (named === 'field') return 'main form';
  return 'choice' in named
    ? `[data-choice="${CSS.escape(named.choice)}"]`
    : `[data-move="${CSS.escape(named.move)}"]`;
}

/** Lights up what is being named, which is how a child learns what each picture leads to. */
function point(named: Named): void {
  document.querySelector('[data-spoken]')?.removeAttribute('data-spoken');
  if (named) document.querySelector(selectorOf(named))?.setAttribute('data-spoken', '');
}

/** Reads the site aloud. `onVoice` hears whether the device has a voice for its language. */
export async function startReading(
  flow: Flow,
  onVoice: (hasVoice: boolean) => void,
): Promise<Reader> {
  // In a game that does its own speaking, the reader would never find out.
  onVoice(await hasVoiceFor(flow.getSnapshot().lang));
  let isBlocked = false;
  function report(outcome: SpeechOutcome): void {
    isBlocked = outcome === 'blocked';
    onVoice(outcome !== 'failed');
  }
  const reader = readAloud(flow, { voice: createVoice(), clock, point, report });
  // A browser keeps a page silent until it is touched, and Safari until it speaks inside a tap.
  function retry(): void {
    if (isBlocked) reader.again();
    isBlocked = false;
  }
  addEventListener('click', retry, true);
  return {
    ...reader,
    stop() {
      removeEventListener('click', retry, true);
      reader.stop();
    },
  };
}
