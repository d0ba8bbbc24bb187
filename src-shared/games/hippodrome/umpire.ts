import { refuse, type Decision } from '../../core/rules/rules';
import { refuseMisplaced, refuseStrangers } from '../../racing/umpire';
import { homeLeg } from './course';
import { beginLeg } from './decide';
import { evolve } from './evolve';
import type { Race, RaceEdit, RaceEvent } from './race';

/** Sets the chariots and their markers by hand, and begins a leg afresh with its orders. */
export function arrange(race: Race, { leg, stations }: RaceEdit): Decision<RaceEvent> {
  if (leg > homeLeg(race)) return refuse('no-such-leg', 'The race has fewer legs than that.', 'course');
  const strangers = refuseStrangers(race, stations);
  if (strangers) return strangers;
  const arranged: RaceEvent = { type: 'arranged', leg, stations };
  const after = evolve(race, arranged);
  return refuseMisplaced(after) ?? { events: [arranged, ...beginLeg(after, leg)] };
}
