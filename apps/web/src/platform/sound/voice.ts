import { readTag, voicesFor, type Speech, type SpeechOutcome, type Voice } from '@parlour/core';
import { isListing, listVoices, noteVoiceAwake } from './wake-voice.ts';

/** A little slower than talk, for children who are listening for every sound. */
const RATE = 0.85;
const RELISTING_MS = 50;
/** Safari outside a tap, and Android with a voice that is listed but not installed, just stay silent. */
const STARTING_MS = 3000;
/** A voice that fails gives way to the next best, but a device may list hundreds. */
const MAX_VOICES = 3;

/** Only a voice on this device will do, because the others send their text to a server. */
function localVoices(lang: string): SpeechSynthesisVoice[] {
  const local = listVoices().filter((voice) => voice.localService);
  return voicesFor(lang, local, navigator.languages).slice(0, MAX_VOICES);
}

/** Android goes by this alone, and does not understand its own `en_GB`. */
function tagOf(voice: SpeechSynthesisVoice): string {
  const { language, region } = readTag(voice.lang) ?? {};
  return [language, region].filter(Boolean).join('-');
}

/**
 * Android lists every voice that it could install, and speaks English for one that it has not.
 * A page cannot tell which, so only English and the device's own languages are sure.
 */
function isSure(lang: string): boolean {
  const sure = ['en', ...navigator.languages].map((tag) => readTag(tag)?.language);
  return !navigator.userAgent.includes('Android') || sure.includes(readTag(lang)?.language);
}

/** Voices come in batches, the remote ones often first, and an old Safari does not say when. */
async function lateVoices(lang: string): Promise<SpeechSynthesisVoice[]> {
  while (localVoices(lang).length === 0 && isListing()) {
    await new Promise((resolve) => setTimeout(resolve, RELISTING_MS));
  }
  return localVoices(lang);
}

export const hasVoiceFor = (lang: string): Promise<boolean> =>
  lateVoices(lang).then(
    (voices) => voices.length > 0,
    () => false,
  );

/** Speaks with the browser's speech synthesis. */
export function createVoice(): Voice {
  let speaking: AbortController | undefined;
  /** Held on to, because Chrome sends no events to an utterance that has been collected. */
  let utterances: SpeechSynthesisUtterance[] = [];

  function utter({ parts }: Speech, voice: SpeechSynthesisVoice, signal: AbortSignal) {
    return new Promise<SpeechOutcome>((resolve) => {
      const silence = setTimeout(() => end('blocked'), STARTING_MS);
      function end(outcome: SpeechOutcome): void {
        clearTimeout(silence);
        signal.removeEventListener('abort', cutShort);
        for (const utterance of utterances) utterance.onend = utterance.onerror = null;
        speechSynthesis.cancel();
        resolve(outcome);
      }
      const cutShort = (): void => end('said');
      signal.addEventListener('abort', cutShort);

      utterances = parts.map((part, index) => {
        const utterance = new SpeechSynthesisUtterance(part);
        Object.assign(utterance, { voice, lang: tagOf(voice), rate: RATE });
        utterance.onstart = () => {
          clearTimeout(silence);
          noteVoiceAwake();
        };
        utterance.onerror = ({ error }) =>
          end(/^(not-allowed|interrupted|canceled|audio-busy)$/.test(error) ? 'blocked' : 'failed');
        if (index === parts.length - 1) utterance.onend = cutShort;
        return utterance;
      });
      for (const utterance of utterances) speechSynthesis.speak(utterance);
    });
  }

  async function say(speech: Speech, signal: AbortSignal): Promise<SpeechOutcome> {
    // Safari speaks only from inside a tap, so nothing is awaited unless it has to be.
    const listed = localVoices(speech.lang);
    for (const voice of listed.length > 0 ? listed : await lateVoices(speech.lang)) {
      const outcome = signal.aborted ? 'said' : await utter(speech, voice, signal);
      if (outcome === 'said') return isSure(speech.lang) ? 'said' : 'unsure';
      if (outcome === 'blocked') return outcome;
    }
    return 'failed';
  }

  return {
    say(speech) {
      speaking?.abort();
      speaking = new AbortController();
      // Some browsers have no speech synthesis at all.
      return say(speech, speaking.signal).catch(() => 'failed');
    },
    stop: () => speaking?.abort(),
  };
}
