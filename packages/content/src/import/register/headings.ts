// What school systems and teachers call the columns of a register.

export type Heading = 'known-as' | 'first' | 'last' | 'whole' | 'group' | 'id' | 'role';

const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[’']s\b|\(s\)|\p{M}/gu, '')
    .replaceAll('ı', 'i')
    .replace(/[^\p{L}\p{N}]/gu, '');

const oneOf = (words: string): string => `(?:${words.split(' ').map(plain).join('|')})`;

const WHO = oneOf(
  'pupil pupils student students child children learner schüler schülerin kind alumno alumna alumnos estudiante élève élèves ученик ученика учень учня öğrenci التلميذ الطالب',
);
const FIRST = oneOf(
  'forename forenames firstname firstnames givenname christianname first vorname prénom имя ім’я ad adı الاسمالأول',
);
const LAST = oneOf(
  'surname lastname familyname last nachname familienname apellido apellidos nomdefamille фамилия прізвище soyad soyadı اسمالعائلة اللقب',
);
const WHOLE = oneOf('name names fullname nom nomcomplet nombre nombrecompleto фио піб الاسم اسم');
const USUAL = oneOf('preferred chosen usual');

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, 'u');

/** A year group or a registration group is the class itself, and a parent's name is no pupil's. */
const HEADINGS: readonly (readonly [Heading, RegExp])[] = [
  ['known-as', whole(`${USUAL}(?:${FIRST}|name)|knownas|rufname`)],
  ['first', whole(`${WHO}?(?:legal)?${FIRST}`)],
  ['last', whole(`${WHO}?(?:legal|${USUAL})?${LAST}`)],
  ['whole', whole(`${WHO}?(?:legal)?${WHOLE}(?:of|del|del?l|des)?${WHO}?|${WHO}`)],
  ['whole', whole(`(?:${FIRST}|${LAST}|${WHOLE})(?:and|und|y|et)?(?:${FIRST}|${LAST})`)],
  ['id', whole(`upn|uln|adno|admission(?:no|number)|(?:arbor)?${WHO}(?:id|number)|misid`)],
  ['role', whole('role|usertype')],
  [
    'group',
    whole(
      `(?:spelling|phonics|reading|literacy|english|ability)?${oneOf('group groups groupname set table team gruppe grupo groupe группа група grup المجموعة')}`,
    ),
  ],
];

/** A note on a heading, as in “First Name [Required]”. One that names somebody else is no mere note. */
const NOTE = new RegExp(`(?:required|optional|${LAST}${FIRST}|${FIRST}${LAST})$`, 'u');

export function headingOf(cell: string): Heading | undefined {
  if (cell.length > 60) return undefined;
  const forms = [plain(cell), plain(cell).replace(NOTE, '')];
  return HEADINGS.find(([, pattern]) => forms.some((form) => pattern.test(form)))?.[0];
}

export const namesPupils = (cell: string): boolean =>
  ['known-as', 'first', 'last', 'whole'].includes(headingOf(cell) ?? '');

/** Of two columns for one thing, the lower is used: what a child is called, before their legal name. */
export function rankOf(cell: string): number {
  if (new RegExp(`^${USUAL}`).test(plain(cell))) return 0;
  return plain(cell).includes('legal') ? 2 : 1;
}

export const isSurnameFirst = (cell: string): boolean =>
  new RegExp(`${LAST}${FIRST}$`, 'u').test(plain(cell));

export const isGrownUp = (role: string): boolean =>
  /teacher|staff|aide|admin|parent|guardian/i.test(role);

const GROUP = new RegExp(
  `^(?:${oneOf('red blue green yellow orange purple pink gold silver rot blau grün gelb rojo azul verde rouge bleu vert')}s?|\\p{L})$|^(?:group|gruppe|grupo|groupe|группа|група|grup|table|set)(?:\\d+|\\p{L})$|group$`,
  'u',
);

/** Whether a cell with no heading over it is more likely a group than a surname. */
export const namesGroup = (cell: string): boolean => GROUP.test(plain(cell));

/** The titles, totals and page numbers that a report has around its pupils. */
export const isReportText = (text: string): boolean =>
  /^#|^```|^sep=|^(?:date|points)$|\b(?:school|academy)$|^(?:grand )?(?:totals?|summe|gesamt|итого|toplam)(?![\p{L}-])|^(?:count|boys|girls|males?|females?|teacher|date|source|notes?) *[:=]|^(?:number|no\.) (?:of|on) |^page \d|^(?:printed|generated|exported|created|report)\b|^\d+ (?:pupils|students|records|rows)\b|^(?:class|year|grade|klasse|clase|classe|класс?) (?:\d|list)|\b(?:register|roster|class list)\b/iu.test(
    text,
  );

const TITLE_WORD =
  /(?<![\p{L}-])(?:class|klasse|clase|classe|класс?|sınıfı?|term|spellings?|groups|mrs?|ms|miss)(?![\p{L}-])|^(?:[yp]\d|\d{1,2}\p{L})(?![\p{L}\d])| 20\d\d\b/iu;

/** What a teacher writes over a list of names, such as “Oak Class”, “3B” or “Miss Hill”. */
export const readsAsTitle = (text: string): boolean => TITLE_WORD.test(text);
