import { refuse, type Refusal } from '../../base/refusal.ts';

/** Why the server, or the way to it, says no. */
export const TROUBLES = [
  'away',
  'no-server',
  'busy',
  'full',
  'too-large',
  'update',
  'deleted',
  'ended',
  'unknown',
  'expired',
  'key-needed',
  'wrong-key',
  'too-many-keys',
] as const;

export type Trouble = (typeof TROUBLES)[number];
export type Status = 'ok' | Trouble;

export const statusRefusal = (status: Trouble): Refusal => refuse('postbox', status);
