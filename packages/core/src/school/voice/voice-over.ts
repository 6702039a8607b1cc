import type { ClipPlayer, VoiceOver } from '../../base/speech.ts';
import type { Recording } from './recording.ts';

/**
 * The teacher's voice for every word that they said. A sentence that they left out is passed over.
 * The device's own voice has the rest, and takes over where clips cannot be played.
 */
export const voiceOver =
  (recording: Recording, player: ClipPlayer): VoiceOver =>
  (device) => {
    let turn = 0;
    function stop(): void {
      turn++;
      player.stop();
      device.stop();
    }
    return {
      stop,
      async say(speech) {
        stop();
        const mine = turn;
        if (!recording.has(speech.parts[0] ?? '')) return device.say(speech);
        const outcome = await player.play(
          speech.parts.flatMap((part) => recording.get(part) ?? []),
        );
        return outcome === 'failed' && mine === turn ? device.say(speech) : outcome;
      },
    };
  };
