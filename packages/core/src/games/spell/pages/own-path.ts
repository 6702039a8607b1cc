import { loadGame } from '../../../engine/catalogue.ts';
import type { FirstTry } from '../../../engine/game.ts';
import { savedOptions } from '../../../shell/play/preferences.ts';
import { pastOf } from '../../../shell/progress/first-tries.ts';
import type { Session } from '../../../shell/session.ts';
import { memoriesOf, triesIn, type Memories } from '../path/memory.ts';

/** A player has a path in each language. This is the one that Spelling's options ask for. */
export interface OwnPath {
  readonly lang: string;
  readonly tries: readonly FirstTry[];
  readonly memories: Memories;
}

export async function ownPath(session: Session): Promise<OwnPath> {
  const options = savedOptions(session, await loadGame('spell'));
  const lang = String(options['word-lang'] ?? session.lang());
  const tries = triesIn((await pastOf(session, 'spell')).tries, lang);
  return { lang, tries, memories: memoriesOf(tries) };
}
