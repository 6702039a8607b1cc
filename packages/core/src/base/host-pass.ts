import * as v from 'valibot';

export const MAX_HOST_KEY = 200;

const passSchema = v.object({
  key: v.pipe(v.string(), v.maxLength(MAX_HOST_KEY)),
  /** A secret of the device's own, by which the server knows it again while others are guessing. */
  device: v.pipe(v.string(), v.regex(/^[\w-]{20,100}$/)),
});
/** What a host shows to a server that has a passphrase. */
export type HostPass = v.InferOutput<typeof passSchema>;

/** It rides beside a request, so that it is no part of anything that the server keeps. */
export const withPassSchema = v.object({ pass: v.optional(passSchema) });
