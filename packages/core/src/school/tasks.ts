// A teacher's commands, without the flow.
import type { Message, Translate } from '../base/message.ts';
import { isRefusal, type Refusal } from '../base/refusal.ts';
import type { Assignment } from '../engine/assignment.ts';
import { keepList } from '../lists/storage/adding.ts';
import type { Host } from '../shell/host.ts';
import { findPublicSite } from '../shell/public-site.ts';
import { allHandIns, handInsOf, type KeptHandIn } from '../storage/hand-ins.ts';
import { openJournal, type Journal } from '../storage/journal.ts';
import { memoryStore } from '../storage/memory-store.ts';
import { currentPlayer } from '../storage/players.ts';
import { linkOf, readLabel, setAssignment, type AssignmentLink, type Plan } from './assign.ts';
import { collect } from './collect.ts';
import { allSetWork } from './overview.ts';
import { classGrid, type ClassGrid } from './progress/grid.ts';
import { detailOf, inRow, titleOf } from './titles.ts';

type Teacher = Host & { readonly guest: boolean };

const journalOf = ({ guest, store }: Teacher, notices: Message[]): Journal =>
  openJournal(guest ? memoryStore() : store, (warning) => notices.push(warning));

/** Makes a new assignment, and keeps its list. */
export async function classLink(
  host: Teacher,
  plan: Plan,
): Promise<(AssignmentLink & { assignment: Assignment }) | Refusal> {
  const label = readLabel(plan.label);
  if (isRefusal(label)) return label;
  const notices: Message[] = [];
  const journal = journalOf(host, notices);
  const player = await currentPlayer(journal, () => host.entropy());
  const siteUrl = (await findPublicSite(host, player))?.url ?? host.siteUrl;
  const made = await setAssignment({ ...host, siteUrl }, journal, { ...plan, label: label.label });
  if (isRefusal(made)) return made;
  await keepList(player, plan.list);
  return { ...made, warnings: [...made.warnings, ...notices] };
}

export interface ListedLink extends AssignmentLink {
  readonly assignment: Assignment;
  readonly title: Message;
  readonly pupils: number;
}

/** The links that were made on this device, the latest to change first. */
export async function classLinks(
  host: Teacher,
): Promise<{ links: ListedLink[]; problems: Message[] }> {
  const problems: Message[] = [];
  const journal = journalOf(host, problems);
  const work = await allSetWork(journal);
  const site = await findPublicSite(host, await currentPlayer(journal, () => host.entropy()));
  const links = work.flatMap(({ assignment, questions, pupils = 0 }) => {
    const link = assignment && linkOf(assignment, site?.url ?? host.siteUrl);
    if (!link || isRefusal(link)) return [];
    return { ...link, assignment, pupils, title: inRow(titleOf(questions), detailOf(questions)) };
  });
  return { links, problems };
}

/**
 * Takes in hand-ins, and gives a whole grid: that of the `assignment` if one is named, or else that
 * of the first hand-in, or else the latest.
 */
export async function classResults(
  host: Teacher,
  codes: readonly string[],
  t: Translate,
  assignment?: string,
): Promise<{ grid?: ClassGrid; problems: Message[] } | Refusal> {
  const problems: Message[] = [];
  const journal = journalOf(host, problems);
  const collected = codes.length > 0 ? await collect(host, journal, codes) : undefined;
  if (isRefusal(collected)) return collected;
  const isWanted = ([first]: readonly KeptHandIn[]): boolean =>
    assignment === undefined || first?.handIn.assignment?.id === assignment;
  const handIns =
    collected && assignment === undefined
      ? await handInsOf(journal, collected.gridId ?? '')
      : (await allHandIns(journal)).find(isWanted);
  const grid = classGrid(handIns ?? [], t('pupil.unnamed'));
  return { grid, problems: [...problems, ...(collected?.problems ?? [])] };
}
