export const MAX_PLAYERS = 60;
export const MAX_ROUNDS = 20;
export const MAX_WORDS = 200;
export const MAX_NAME = 20;
/** The largest message, which is a plan with its word list. */
export const MAX_MESSAGE_BYTES = 100_000;
/** In seconds. */
export const MAX_CLOCK = 7200;
/** What a setter sends: a word with its clue, or a lawn. */
export const MAX_SET_TEXT = 400;
/** The share of a round's points that a clue takes away. */
export const CLUE_COST = 0.3;
/** How many classes' cards a player may show. */
export const MAX_PROOFS = 10;
