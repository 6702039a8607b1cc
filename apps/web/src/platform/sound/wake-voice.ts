/** Browsers list their voices a moment after they are first asked, and one with none never does. */
const LISTING_MS = 1000;

let isAwake = false;
let listedBy: number | undefined;

export function listVoices(): SpeechSynthesisVoice[] {
  listedBy ??= performance.now() + LISTING_MS;
  return speechSynthesis.getVoices();
}

/** Whether more voices may yet be listed. */
export const isListing = (): boolean => performance.now() < (listedBy ?? 0);

/** Notes that something has been said, so that nothing has to be woken. */
export function noteVoiceAwake(): void {
  isAwake = true;
}

/**
 * iOS speaks only after a first utterance inside a tap, and a game's first word comes long after the
 * tap that chose it. So the first press of a visit says nothing, aloud. It also starts the listing
 * of voices, so that a game knows at once if there are none.
 */
export function wakeVoice(event: Event): void {
  const isPress =
    event instanceof KeyboardEvent ? /^(Enter|.)$/u.test(event.key) : event.type === 'click';
  // Firefox needs no waking, and on Linux complains to everyone who has no voices.
  if (isAwake || !isPress || navigator.userAgent.includes('Firefox/')) return;
  isAwake = true;
  try {
    const isRemote = listVoices().some((one) => one.default && !one.localService);
    if (!isRemote) speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  } catch {
    // Some browsers have no speech synthesis at all.
  }
}
