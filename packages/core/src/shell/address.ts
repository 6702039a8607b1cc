// Where a page is, as plain data. A table of pages gives both the types and the check of a URL.
import type * as features from '../features.ts';

/** Each page with its parameters. One that ends in `?` may be left out. */
export type PageTable = Readonly<Record<string, readonly string[]>>;

/** `next` holds options other than the saved ones: see `play/preferences.ts`. */
const FOR_GAME = ['game', 'next?'] as const;
/** A game that was played: the player's own by its `id`, or somebody else's by its `code`. */
const OF_RECORD = ['game?', 'id?', 'code?'] as const;

export const SHELL_PAGES = {
  welcome: [],
  menu: [],
  exit: [],
  problem: [],
  lobby: ['game'],
  ask: FOR_GAME,
  secret: [...FOR_GAME, 'way?'],
  options: FOR_GAME,
  'word-language': FOR_GAME,
  caution: [...FOR_GAME, 'option'],
  rules: ['game', 'id?'],
  play: ['game', 'id'],
  'give-up': ['game', 'id'],
  replay: [...OF_RECORD, 'step?', 'coach?'],
  share: [...OF_RECORD, 'kind?'],
  'open-code': [],
  'whose-daily': ['code'],
  dailies: ['date?'],
  'daily-date': ['date?'],
  stats: [],
  'game-stats': ['game'],
  history: ['from?'],
  album: [],
  settings: [],
  language: [],
  players: [],
  'add-player': [],
  rename: [],
  'delete-player': ['id'],
  'erase-players': [],
  export: [],
  import: [],
  'keep-safe': [],
} as const;

type ParametersOf<Names extends string> = {
  readonly [Name in Exclude<Names, `${string}?`>]: string;
} & {
  readonly [Name in Names as Name extends `${infer Bare}?` ? Bare : never]?: string;
};

export type AddressIn<Pages, Page extends keyof Pages = keyof Pages> = Page extends unknown
  ? Pages[Page] extends readonly (infer Names extends string)[]
    ? { readonly page: Page } & ParametersOf<Names>
    : never
  : never;

type AddressesOf<Table> = Table extends unknown ? AddressIn<Table> : never;
type FeaturePages = NonNullable<(typeof features)[keyof typeof features]['pages']>;

export type Address = AddressesOf<typeof SHELL_PAGES | FeaturePages>;
export type PageName = Address['page'];

/** The address of one page. */
export type At<Page extends PageName> = Extract<Address, { readonly page: Page }>;

/** The pages that can be opened with only these parameters. */
export type PageWith<Given> = {
  [Page in PageName]: { readonly page: Page } & Given extends At<Page> ? Page : never;
}[PageName];

/** The address of a page whose table can be sorted. */
export type Sortable = At<
  { [Page in PageName]: 'sort' extends keyof At<Page> ? Page : never }[PageName]
>;

/** The page on screen, after the pages that Back leads through. */
export type Trail = readonly Address[];

/** An address as a URL or the browser's history has it, before it is checked. */
export type UncheckedAddress = Readonly<Record<string, string | undefined>>;

/** A kept list, and the game and options that a command named it with. */
export interface ForList {
  readonly id: string;
  readonly game?: string;
  readonly next?: string;
}
