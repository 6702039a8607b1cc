import * as v from 'valibot';
import type { Options } from '../engine/options.ts';
import { FORMAT, optionsSchema } from '../engine/record.ts';

export const TEXT_SIZES = ['normal', 'large', 'largest'] as const;

/** Help with reading, in every game and on every page. */
export interface Reading {
  readonly aloud?: boolean;
  readonly size?: (typeof TEXT_SIZES)[number];
  readonly spaced?: boolean;
}

export interface OwnSettings {
  readonly options: Profile['options'];
  readonly aloud: boolean;
  readonly muted: boolean;
}

export interface Profile {
  readonly format: typeof FORMAT;
  /** Follows the player through renaming and from one device to another. */
  readonly uid: string;
  /** The uids of the players in imported files who have joined this one. */
  readonly aliases?: readonly string[];
  readonly name: string;
  /** Set while the name is one such as “Player 2”, for somebody who gave none. */
  readonly isNameMadeUp?: true;
  /** Whether the welcome questions have been answered. The age itself is never kept. */
  readonly welcomed: boolean;
  readonly lang?: string;
  readonly muted: boolean;
  readonly reading?: Reading;
  /** Each game's options, as last chosen, and how often they have been changed. */
  readonly options: Readonly<Record<string, Options>>;
  readonly revisions?: Readonly<Record<string, number>>;
  /** While easier games are on: the player's own settings, which come back when they go off. */
  readonly beforeEasier?: OwnSettings;
  /** The scheme that their path follows, if a grown-up has chosen one. */
  readonly scheme?: string;
  /** The games that this player has begun at least once. */
  readonly met: readonly string[];
}

const optionsByGame = v.record(v.string(), optionsSchema);

export const profileSchema: v.GenericSchema<Profile> = v.object({
  format: v.literal(FORMAT),
  uid: v.string(),
  aliases: v.optional(v.array(v.string())),
  name: v.pipe(v.string(), v.maxLength(400)),
  isNameMadeUp: v.optional(v.literal(true)),
  welcomed: v.boolean(),
  lang: v.optional(v.string()),
  muted: v.boolean(),
  reading: v.optional(
    v.object({
      aloud: v.optional(v.boolean()),
      size: v.optional(v.picklist(TEXT_SIZES)),
      spaced: v.optional(v.boolean()),
    }),
  ),
  options: optionsByGame,
  beforeEasier: v.optional(
    v.object({ options: optionsByGame, aloud: v.boolean(), muted: v.boolean() }),
  ),
  revisions: v.optional(
    v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32))),
  ),
  scheme: v.optional(v.string()),
  met: v.array(v.string()),
});

export function blankProfile(uid: string): Profile {
  return { format: FORMAT, uid, name: '', welcomed: false, muted: false, options: {}, met: [] };
}
