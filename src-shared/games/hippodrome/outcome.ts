import type { Outcome } from '../../core/rules/rules';
import { raceOutcome } from '../../racing/finish';
import type { Race } from './race';

export function outcomeOf(race: Race): Outcome {
  const outcome = raceOutcome(race, race.leg + 1);
  const { winner } = outcome;
  // A winner who shared the lead as the last lap began does not count.
  const cameThrough =
    winner !== null && race.lastLapLeaders.length > 0 && !race.lastLapLeaders.includes(winner);
  return { ...outcome, stats: { ...outcome.stats, lastLapLeadChanges: Number(cameThrough) } };
}
