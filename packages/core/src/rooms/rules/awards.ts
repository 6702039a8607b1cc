// A party's awards, which go to those who did not win it, one each. All are praise, and all are true.
import type { Award, PlayerView } from './protocol.ts';
import type { Result, Room, Summary } from './room.ts';
import { summarise } from './summary.ts';

const MOST_AWARDS = 5;

type Played = Result & Pick<Summary, 'game'>;
/** More is better, and only more than 0 deserves anything. */
type Merit = (results: readonly Played[]) => number;

const total = (results: readonly Played[]): number =>
  results.reduce((sum, { earned }) => sum + earned, 0);

const MERITS: readonly (Omit<Award, 'seat'> & { merit: Merit })[] = [
  { kind: 'trickiest', merit: (results) => total(results.filter(({ isSetter }) => isSetter)) },
  {
    kind: 'quickest',
    merit: (results) =>
      Math.max(0, ...results.map(({ isWon, took }) => (isWon && took ? 1 / took : 0))),
  },
  {
    kind: 'comeback',
    merit(results) {
      const half = Math.floor(results.length / 2);
      return half && total(results.slice(-half)) - total(results.slice(0, half));
    },
  },
  {
    kind: 'steadiest',
    merit: (results) => (results.length > 1 ? Math.min(...results.map(({ earned }) => earned)) : 0),
  },
];

export function awardsOf(room: Room, standings: readonly PlayerView[]): Award[] {
  const seats = standings.flatMap(({ seat, place }) => (place ? seat : []));
  const champions = standings.filter(({ place }) => place === 1).length;
  const rounds = [
    ...room.past.slice(room.earlier),
    ...(room.latest ? [summarise(room.latest)] : []),
  ];
  const played = seats.map((seat) =>
    rounds.flatMap(({ game, results }) => {
      const result = results.get(seat);
      return result ? { ...result, game } : [];
    }),
  );
  const aces = [...new Set(rounds.map(({ game }) => game))].map((game) => ({
    ...({ kind: 'ace', game } as const),
    merit: (results: readonly Played[]) => total(results.filter((one) => one.game === game)),
  }));
  const contests = [...MERITS, ...aces].map(({ merit, ...award }) => ({
    award,
    merits: played.map(merit),
  }));
  // Each goes to whoever comes nearest to the room's best at it, so the last player has one too.
  const claims = contests
    .flatMap(({ award, merits }) =>
      merits.map((merit, at) => ({
        award,
        at,
        share: merit > 0 ? merit / Math.max(...merits) : 0,
      })),
    )
    .filter(({ at, share }) => at >= champions && share > 0)
    .sort((a, b) => b.share - a.share);
  const given: typeof claims = [];
  for (const claim of claims) {
    if (given.every(({ award, at }) => award !== claim.award && at !== claim.at)) given.push(claim);
  }
  return given.slice(0, MOST_AWARDS).map(({ award, at }) => ({ ...award, seat: seats[at] ?? 0 }));
}
