import { z } from 'zod';
import { startingState } from '../../core/match/loop';
import { GAME_LIMITS } from '../../engine/file/limits';
import type { Event, State } from '../../engine/rules/state';
import { addCounts, simulate } from '../../players/simulate';
import { addFindings, emptyFindings, type Findings } from '../../workshop/playtest/findings';
import { draftRules } from '../draft-rules';
import { drawnArmies, ownArmies, setupOf, type Pair } from './armies';
import { SEATED_SIDES } from '../../engine/shown/scenarios';
import { rulesUsedIn } from './usage';

export const MOST_BATTLES = 100_000;

export const roundSchema = z.object({
  text: z.string().max(GAME_LIMITS.characters),
  /** Whether most of the battles are between armies drawn by lot, to find what the troops are worth. */
  pricing: z.boolean(),
  seed: z.string().max(240),
  from: z.int().min(0),
  games: z.int().min(0).max(MOST_BATTLES),
});
export type Round = z.infer<typeof roundSchema>;

/** A battle between armies drawn by lot: each side's units of each troop type, and 1, 0 or −1 as the first won, drew or lost. */
export interface DrawnBattle {
  number: number;
  south: number[];
  north: number[];
  result: number;
}

export interface Evidence {
  /** The battles between the game's own armies, and those between drawn ones. */
  own: Findings;
  drawn: Findings;
  battles: DrawnBattle[];
}

export function noEvidence(): Evidence {
  return { own: emptyFindings([]), drawn: emptyFindings([]), battles: [] };
}

export function addEvidence(to: Evidence, more: Evidence): void {
  addFindings(to.own, more.own);
  addFindings(to.drawn, more.drawn);
  to.battles = [...to.battles, ...more.battles].sort((a, b) => a.number - b.number);
}

/** With pricing, one battle in so many is between the game's own armies. */
const OWN_EVERY = 3;

/** Plays one, counts what came up in it, and gives its result for the first army of the pair. */
function play(
  { text, seed }: Round,
  kind: 'own' | 'drawn',
  pair: Pair,
  number: number,
  findings: Findings,
): number {
  const rules = draftRules(text);
  // The armies change ends, and each end is played on each table.
  const [ends, table] = [Math.floor(number / OWN_EVERY) % 2, Math.floor(number / OWN_EVERY / 2)];
  const setup = setupOf(rules.referee, kind, ends === 0 ? pair : [pair[1], pair[0]], table);
  // What is worked out about a table is kept by that very object.
  const start = { ...startingState(rules, { setup }), table: setup.table };
  const values: Record<string, number> = {};
  let [first, result] = [null as string | null, 0];
  simulate(rules, { start, players: {}, seed, from: number, games: 1 }, () => ({
    watch(before, _, events) {
      const held = (unit: string): string[] =>
        (before as State).units.find(({ id }) => id === unit)?.markers ?? [];
      for (const event of events as Event[]) {
        if (event.type === 'playPassed') first ??= event.side;
        for (const id of rulesUsedIn(rules.game, event, held)) values[id] = (values[id] ?? 0) + 1;
      }
    },
    ended(_, { winner, turns, stats }) {
      result = winner === null ? 0 : winner === SEATED_SIDES[ends]?.id ? 1 : -1;
      const flags = {
        draws: result === 0,
        firstArmy: result === 1,
        firstToAct: result !== 0 && winner === first,
        unbroken: !stats.armiesBroken,
      };
      addCounts(values, { turns, lost: stats.strengthLost ?? 0 });
      for (const [id, holds] of Object.entries(flags)) values[id] = Number(holds);
      addCounts(findings.endings, { [`${turns}/`]: 1 });
    },
  }));
  findings.games++;
  addCounts(findings.sums, values);
  for (const [id, value] of Object.entries(values)) {
    addCounts(findings.squares, { [id]: value * value });
    addCounts(findings.usedIn, { [id]: Number(value > 0) });
  }
  return result;
}

/** Each battle depends only on the seed and its number, so rounds add up the same however they are shared out. */
export function playRound(round: Round): Evidence {
  const { game } = draftRules(round.text);
  const evidence = noEvidence();
  for (let number = round.from; number < round.from + round.games; number++) {
    if (!round.pricing || game.troops.length < 2 || number % OWN_EVERY === 0) {
      play(round, 'own', ownArmies(game), number, evidence.own);
      continue;
    }
    const pair = drawnArmies(game, `${round.seed}/${number}`);
    const [south = [], north = []] = pair.map(({ troops }) =>
      game.troops.map((it) => troops.find(({ troop }) => troop === it)?.count ?? 0),
    );
    evidence.battles.push({
      number,
      south,
      north,
      result: play(round, 'drawn', pair, number, evidence.drawn),
    });
  }
  return evidence;
}
