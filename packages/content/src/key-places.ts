/** What the three rows of letter keys type on other keyboards, under those of a QWERTY one. */
// prettier-ignore
const [QWERTY, ...OTHERS] = [
  'qwertyuiop asdfghjkl zxcvbnm',
  'йцукенгшщз фывапролд ячсмить', // Russian
  'йцукенгшщз фівапролд ячсмить', // Ukrainian
  'qwertyuıop asdfghjkl zxcvbnm', // Turkish
  'qςερτυθιοπ ασδφγηξκλ ζχψωβνμ', // Greek
  'ضصثقفغعهخح شسيبلاتنم ئءؤرbىة', // Arabic
  'qwקראטוןםפ שדגכעיחלך זסבהנמצ', // Hebrew
] as const;

/** The QWERTY letter in the place of a key, for a terminal, which hears only what a key types. */
export function onQwerty(typed: string): string {
  const letter = typed.toLowerCase();
  const places = letter.length === 1 ? OTHERS.map((keys) => keys.indexOf(letter)) : [];
  return QWERTY[places.find((place) => place >= 0) ?? -1] ?? letter;
}
