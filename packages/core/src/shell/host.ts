import type { Clock } from '../base/clock.ts';
import type { ClipPlayer } from '../base/speech.ts';
import type { Think } from '../engine/coach/jobs.ts';
import type { Content } from '../engine/content.ts';
import type { Store } from '../storage/store.ts';

/** All that an app hands to the engine. */
export interface Host {
  readonly medium: 'terminal' | 'web' | 'lines';
  readonly content: Content;
  readonly store: Store;
  readonly clock: Clock;
  readonly think: Think;
  /** The system's or browser's languages, the favourite first. */
  readonly locales: readonly string[];
  /** The locale that the system writes numbers by, and so its spreadsheets. */
  readonly systemLocale?: () => string | undefined;
  /** The site's address, for links. */
  readonly siteUrl?: string;
  /** Asks the site's server, on this same device, for its other addresses. It does not wait long. */
  readonly getJson?: (url: string) => Promise<unknown>;
  /** Sends JSON to a class's server. It rejects if no answer comes. */
  readonly post?: (url: string, body: string) => Promise<{ status: number; text: string }>;
  /** The passphrase for hosting, where the environment gives one. */
  readonly hostKey?: string;
  /** Loads the way to play a teacher's recording. */
  readonly clipPlayer?: () => Promise<ClipPlayer>;
  /** Unpredictable text, for seeds and ids. */
  entropy(): string;
  /** Bytes that are fit for keys. */
  random(length: number): Uint8Array;
}

/** What a host can do. Pages ask this, and never which front end it is. */
export interface Abilities {
  /** It ends when the flow closes. A browser always needs a page to show. */
  readonly exit: boolean;
  /** It shows the address, and can be reloaded at any moment. */
  readonly reload: boolean;
  /** It draws boards. Otherwise they are put into words, and moves are typed lines. */
  readonly draw: boolean;
  /** It has room for more choices than there are digits. */
  readonly showManyChoices: boolean;
  /** Its tables can be typed into. */
  readonly editTables: boolean;
  /** It can print, fill a whiteboard and show a wide table. */
  readonly present: boolean;
  /** It sets its own text: how large it is, how it is spaced and which way it runs. */
  readonly styleText: boolean;
  /** It can follow a link to a room on any server. A page may talk only to its own. */
  readonly reachOtherSites: boolean;
}

export const ABILITIES: Readonly<Record<Host['medium'], Abilities>> = {
  terminal: {
    exit: true,
    reload: false,
    draw: true,
    showManyChoices: false,
    editTables: false,
    present: false,
    styleText: false,
    reachOtherSites: true,
  },
  lines: {
    exit: true,
    reload: false,
    draw: false,
    showManyChoices: false,
    editTables: false,
    present: false,
    styleText: false,
    reachOtherSites: true,
  },
  web: {
    exit: false,
    reload: true,
    draw: true,
    showManyChoices: true,
    editTables: true,
    present: true,
    styleText: true,
    reachOtherSites: false,
  },
};
