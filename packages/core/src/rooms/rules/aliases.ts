// A made-up name is a colour and an animal, which travels as a number.
import { msg, type Message } from '../../base/message.ts';
import type { Random } from '../../base/random.ts';

// Each is masculine in every language that has genders, so that one form of a colour suits them all.
const ANIMALS = Object.entries({
  fox: '🦊',
  bear: '🐻',
  tiger: '🐅',
  lion: '🦁',
  wolf: '🐺',
  elephant: '🐘',
  penguin: '🐧',
  dolphin: '🐬',
  hedgehog: '🦔',
  hamster: '🐹',
  rabbit: '🐇',
  octopus: '🐙',
});
const COLOURS = ['red', 'blue', 'green', 'orange', 'purple', 'pink', 'golden', 'silver'];

export const ALIASES: number = ANIMALS.length * COLOURS.length;

const animalOf = (alias: number): number => alias % ANIMALS.length;
const colourOf = (alias: number): number => Math.floor(alias / ANIMALS.length) % COLOURS.length;

/** A typed name, as it is compared with others. */
export const plainName = (text = ''): string => text.normalize('NFC').trim().toLowerCase();

/** A name that nobody has, with an animal and then a colour that as few as possible share. */
export function pickAlias(taken: readonly number[], random: Random): number {
  const all = Array.from({ length: ALIASES }, (_, alias) => alias);
  const sharing = (alias: number, partOf: (alias: number) => number): number =>
    taken.filter((other) => partOf(other) === partOf(alias)).length;
  const [best = 0] = random
    .shuffle(all.filter((alias) => !taken.includes(alias)))
    .sort(
      (a, b) =>
        sharing(a, animalOf) - sharing(b, animalOf) || sharing(a, colourOf) - sharing(b, colourOf),
    );
  return best;
}

export function aliasOf(alias: number): { name: Message; icon: string; colour: string } {
  const [animal = '', icon = ''] = ANIMALS[animalOf(alias)] ?? [];
  const colour = COLOURS[colourOf(alias)] ?? '';
  const values = { colour: msg(`room.colour.${colour}`), animal: msg(`room.animal.${animal}`) };
  return { name: msg('room.alias', values), icon, colour };
}
