import type { DogMood } from '@parlour/core/garden';

const FACES: Record<DogMood, readonly [eyes: string, mouth: string]> = {
  watching: ['o   o', '_U_'],
  innocent: ["'   '", '_o_'],
  delighted: ['^   ^', 'vUv'],
  smug: ['-   -', '__/'],
};

/** Biscuit, in plain ASCII. */
export function dog(mood: DogMood): string[] {
  const [eyes, mouth] = FACES[mood];
  return [
    '  .-.-"""-.-.',
    ` / /|${eyes}|\\ \\`,
    ' \\_/\\ (_) /\\_/',
    `     \\${mouth}/    ${mood === 'delighted' ? '((/))' : '  /)'}`,
    '     /=o=\\__.-//',
    '    (_| |_)(___)',
  ];
}
