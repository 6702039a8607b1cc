import { msg, verbatim, type Message } from '../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { openCode } from '../engine/share.ts';
import type { Host } from '../shell/host.ts';
import { gridIdOf, handInsOf, keepHandIn, MAX_PUPILS } from '../storage/hand-ins.ts';
import type { Journal } from '../storage/journal.ts';
import { fileHandIns, type Home } from './book/home.ts';
import { removedAttempts } from './progress/grid.ts';
import { detailOf, inRow, titleOf } from './titles.ts';

export interface Collected {
  /** The grid of the first sound hand-in. */
  readonly gridId?: string;
  /** Where that grid is in a class's book. */
  readonly home?: Home;
  readonly news: readonly Message[];
  /** One for each code that is not in that grid. */
  readonly problems: readonly Message[];
}

/** A text with no code in it is left whole, to be named as what it is. */
function codesIn(text: string): string[] {
  const pieces = text.split(/(?=P\d+\.[\w-]{12})/, MAX_PUPILS + 2);
  const codes = pieces.filter((piece) => /^P\d+\./.test(piece));
  return codes.length > 0 ? codes : [text];
}

/** Takes in every hand-in in some texts. One that cannot be used is named, and costs the others nothing. */
export async function collect(
  host: Host,
  journal: Journal,
  texts: readonly string[],
): Promise<Collected | Refusal> {
  const codes = texts.flatMap(codesIn);
  if (codes.length > MAX_PUPILS) return refuse('hand-in', 'too-many', { limit: MAX_PUPILS });
  const taken: { id: string; name: Message; isNew: boolean }[] = [];
  const problems: Message[] = [];
  const grids = new Set<string>();
  let gridId: string | undefined;

  async function take(code: string): Promise<Message | undefined> {
    const shared = await openCode(code);
    if (isRefusal(shared)) return shared.message;
    if (shared.kind !== 'hand-in') return msg('hand-in.refused.other-code');
    const { handIn } = shared;
    const kept = await keepHandIn(journal, handIn, host.clock.date());
    if (isRefusal(kept)) return kept.message;
    grids.add(gridIdOf(handIn));
    const name = handIn.pupil ? verbatim(handIn.pupil) : msg('pupil.unnamed');
    gridId ??= gridIdOf(handIn);
    if (gridId !== gridIdOf(handIn)) {
      return msg('hand-in.other-list', { name, list: inRow(titleOf(handIn), detailOf(handIn)) });
    }
    taken.push({ id: handIn.id, name, isNew: kept.isNew });
    return undefined;
  }

  const { allSaved } = await journal.audit(async () => {
    for (const [at, code] of codes.entries()) {
      const reason = await take(code);
      if (reason)
        problems.push(msg('hand-in.problem', { number: at + 1, start: code.slice(0, 14), reason }));
    }
  });
  const homes: (Home | undefined)[] = [];
  for (const grid of grids) homes.push(await fileHandIns(host, journal, grid));
  const rows = gridId === undefined ? [] : await handInsOf(journal, gridId);
  const removed = removedAttempts(rows);
  const names = { added: [] as Message[], known: [] as Message[], removed: [] as Message[] };
  for (const { id, name, isNew } of taken) {
    names[removed.has(id) ? 'removed' : isNew ? 'added' : 'known'].push(name);
  }
  const news = Object.entries(names).flatMap(([kind, some]) =>
    some.length > 0 ? msg(`hand-in.${kind}`, { names: some }) : [],
  );
  if (!allSaved) problems.push(msg('hand-in.not-saved'));
  return { gridId, home: homes[0], news, problems };
}
