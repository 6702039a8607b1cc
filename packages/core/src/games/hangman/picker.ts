/** Where an arrow key leads on the keyboard. Left and right pass through every letter, and wrap. */
export function keyBeside(
  rows: readonly (readonly string[])[],
  letter: string,
  direction: string,
): string | undefined {
  const along = { left: -1, right: 1 }[direction];
  const across = { up: -1, down: 1 }[direction];
  const all = rows.flat();
  if (along) return all.at((all.indexOf(letter) + along) % all.length);
  const row = rows.findIndex((letters) => letters.includes(letter));
  const next = across ? rows.at((row + across) % rows.length) : undefined;
  return next?.[rows[row]?.indexOf(letter) ?? 0] ?? next?.at(-1);
}
