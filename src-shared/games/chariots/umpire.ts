import { refuse, type Decision } from '../../core/rules/rules';
import { chariotOf } from '../../racing/pack';
import { refuseMisplaced, refuseStrangers } from '../../racing/umpire';
import { homeLeg } from './course';
import { evolve } from './evolve';
import type { Race, RaceEdit, RaceEvent } from './race';
import { beginPhase, carryOn, isPlayed } from './sequence';
import { resultOf } from './trials';

/** Sets the chariots, their markers and the leg by hand, as they stand on a real table. */
export function arrange(race: Race, { leg, phase, stations }: RaceEdit): Decision<RaceEvent> {
  if (leg > homeLeg(race.options))
    return refuse('no-such-leg', 'The race has fewer legs than that.', 'course');
  const strangers = refuseStrangers(race, stations);
  if (strangers) return strangers;

  const arranged: RaceEvent = { type: 'arranged', stations };
  const after = evolve(race, arranged);
  const misplaced = refuseMisplaced(after);
  if (misplaced) return misplaced;

  if (leg === race.leg && phase === race.phase) return { events: [arranged, ...repair(race, after)] };
  if (phase !== 'bonus' && !isPlayed(after, leg, phase)) {
    return refuse('no-such-phase', `That leg has no ${phase} phase under these rules.`, 'legs');
  }
  const newLeg = leg !== race.leg || race.phase === 'start' || race.phase === 'rerolls';
  return {
    events: [arranged, ...(newLeg ? [{ type: 'legBegan' as const, leg }] : []), beginPhase(after, phase)],
  };
}

/** A test or an attack under way lapses if anyone has been moved. A failed test stands if its reroll is taken away. */
function repair(before: Race, after: Race): RaceEvent[] {
  const {
    task,
    queue: [driver],
  } = before;
  if (!task || driver === undefined) return [];
  const moved = before.chariots.some((was) => {
    const now = chariotOf(after, was.id);
    return now.row !== was.row || now.lane !== was.lane || now.wrecked !== was.wrecked;
  });
  if (moved) return [{ type: 'driverDone', chariot: driver }];
  if (task.kind !== 'reroll' || chariotOf(after, task.trial.chariot).rerolls > 0) return [];
  return carryOn(after, { driver, task }, resultOf(after, task.trial, task.failed));
}
