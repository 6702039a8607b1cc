import { expose } from 'comlink';
import { createEncoder } from 'wasm-media-encoders';

const KILOBITS = 32;
const lame = new URL('wasm-media-encoders/wasm/mp3', import.meta.url);

async function encode(samples: Float32Array, sampleRate: number): Promise<Uint8Array> {
  const encoder = await createEncoder('audio/mpeg', lame.href);
  encoder.configure({ channels: 1, sampleRate, bitrate: KILOBITS });
  // The encoder writes over what it gave last.
  return Uint8Array.from([...encoder.encode([samples]), ...encoder.finalize()]);
}

export type Encode = typeof encode;

expose(encode);
