/** What a player has to guess. Modifier letters (the ʻ of Hawaiʻi) show from the start. */
export const LETTER = /[\p{Ll}\p{Lu}\p{Lt}\p{Lo}]/u;
