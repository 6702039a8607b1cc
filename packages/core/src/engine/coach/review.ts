import type { Content, OnProgress } from '../content.ts';
import type { AnyMove, Game } from '../game.ts';
import type { GameRecord } from '../record.ts';
import { turnsOf } from '../replay.ts';
import { msg, type Message } from '../../base/message.ts';
import type { Coach, Judgement, Turn } from './coach.ts';
import { estimatedPercent } from './percent.ts';

/** `better` is the best move, where the played one can be seen to fall short of it. */
type Judged = (Judgement<AnyMove> & { readonly better?: AnyMove }) | undefined;

export interface Review {
  /** One for each move of the record. */
  readonly judgements: readonly Judged[];
  readonly remarks: readonly Message[];
  /** The index of the move that mattered most. */
  readonly turningPoint?: number;
  /** Set when that move mattered by how it came out, and was no mistake. */
  readonly turningLuck?: 'good' | 'bad';
  readonly scores?: { readonly skill: number; readonly luck: number };
}

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Giving away less than this is a matter of taste, not a mistake. */
const MISTAKE = 0.05;
/** One tossed coin's worth of surprise, so that a few small ones do not pass for great luck. */
const CALM = 0.5;

/**
 * Skill is about choices alone: the odds taken, as a share of the best odds on offer. Shortfalls are
 * squared, so that many easy moves do not hide one blunder. Luck is about results alone: how far they
 * ran ahead of the odds taken, with 50 as exactly what was to be expected.
 */
export function score(
  judgements: readonly Judged[],
  isLost = false,
): Omit<Review, 'judgements' | 'remarks'> {
  const judged = judgements.filter((judgement) => judgement !== undefined);
  if (judged.length === 0) return {};
  const shares = judged.map(
    ({ share, playedOdds, bestOdds }) =>
      share ?? (playedOdds >= bestOdds ? 1 : playedOdds / bestOdds),
  );
  const surprises = judged.map(({ result, playedOdds }) => result - playedOdds);
  const swing = sum(surprises.map(Math.abs));
  const scores = {
    skill: Math.round(
      100 - 100 * Math.sqrt(sum(shares.map((share) => (1 - share) ** 2)) / shares.length),
    ),
    luck: Math.round(50 + (50 * sum(surprises)) / (swing + CALM)),
  };

  // The costliest mistake turned the game. Without one, the biggest surprise did: in a loss, a bad one.
  const regrets = judged.map(({ bestOdds, playedOdds }) => bestOdds - playedOdds);
  const isMistake = Math.max(...regrets) >= MISTAKE;
  const weights = isMistake ? regrets : surprises.map((n) => (isLost ? -n : Math.abs(n)));
  const heaviest = Math.max(...weights);
  if (heaviest < 0.001) return { scores };
  const at = weights.indexOf(heaviest);
  const turningPoint = judgements.indexOf(judged[at]);
  if (isMistake) return { scores, turningPoint };
  return { scores, turningPoint, turningLuck: (surprises[at] ?? 0) > 0 ? 'good' : 'bad' };
}

/** A move is corrected only where the player can see the difference in the odds. */
function compared(
  game: Game,
  coach: Coach<AnyMove, unknown, unknown>,
  { move, before }: Turn<AnyMove, unknown, unknown>,
  judgement: Judgement<AnyMove>,
): Judged {
  const { best, bestOdds, playedOdds, lines } = judgement;
  const shown = (odds: number): number => coach.percent?.(odds) ?? estimatedPercent(odds);
  if (shown(bestOdds) > shown(playedOdds)) return { ...judgement, better: best };
  if (game.format(best, before) === game.format(move, before)) return judgement;
  const asGood = msg('review.as-good', { move: game.narration.label(best, before) });
  return { ...judgement, lines: [...lines.slice(0, 1), asGood] };
}

export async function review(
  game: Game,
  coach: Coach<AnyMove, unknown, unknown>,
  record: GameRecord,
  content: Content,
  onProgress?: OnProgress,
): Promise<Review> {
  const turns = turnsOf(game, record);
  const judgements: Judged[] = [];
  for (const turn of turns) {
    const judgement = turn.move.type === 'resign' ? undefined : await coach.judge?.(turn, content);
    judgements.push(judgement && compared(game, coach, turn, judgement));
    onProgress?.(judgements.length / turns.length);
  }
  const remarks = await coach.remarks(turns, content);
  return { judgements, remarks, ...score(judgements, record.ending?.won === false) };
}
