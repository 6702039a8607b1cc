import type { Speech, SpeechOutcome, Voice } from '@parlour/core';

/** A little slower than talk, for children who are listening for every sound. */
const RATE = 0.85;
/** Browsers list their voices a moment after they are first asked, and one with none never does. */
const LISTING_MS = 1000;
/** Safari outside a tap, and Android with a voice that is listed but not installed, just stay silent. */
const STARTING_MS = 3000;

const tagOf = (lang: string): string => lang.toLowerCase().replaceAll('_', '-');
const languageOf = (lang: string): string => tagOf(lang).replace(/-.*/, '');

/** Apple's joke voices are listed like any other. */
const NOVELTY =
  /eloquence|speech\.synthesis\.voice|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Only a voice on this device will do, because the others send their text to a server. */
function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const regions = navigator.languages.map(tagOf);
  const merit = (voice: SpeechSynthesisVoice): number =>
    (NOVELTY.test(voice.voiceURI) ? 0 : 4) +
    (regions.includes(tagOf(voice.lang)) ? 2 : 0) +
    Number(voice.default);
  return speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && languageOf(voice.lang) === languageOf(lang))
    .sort((a, b) => merit(b) - merit(a))[0];
}

let listed: Promise<unknown> | undefined;

function voicesListed(): Promise<unknown> {
  return (listed ??= new Promise((resolve) => {
    speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
    setTimeout(resolve, LISTING_MS);
  }));
}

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
        Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
        utterance.onstart = () => clearTimeout(silence);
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
    if (speechSynthesis.getVoices().length === 0) await voicesListed();
    if (signal.aborted) return 'said';
    const voice = voiceFor(speech.lang);
    return voice ? utter(speech, voice, signal) : 'failed';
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
