import type { Rules } from '../../core/rules/rules';
import { unitOf } from '../../kit/forces';
import type { Event } from './rules/events';
import type { MadisonHill } from './rules/game';

/**
 * In version 1 a change of condition did not say what it did. These are that version's rules, whatever today's are.
 * Before version 3 regiments took other routes, so older steps cannot be run again.
 */
export const UPGRADE: Rules<MadisonHill>['upgrade'] = {
  event(event: Event, version, before) {
    if (version > 1 || event.type !== 'conditionChanged') return event;
    const { condition, on } = event;
    const unit = unitOf(before, event.unit);
    if (condition === 'disrupted') return { ...event, becomes: { disruptedUntil: on ? before.turn + 1 : 0 } };
    if (condition === 'blessed') return { ...event, becomes: { blessed: on } };
    if (condition !== 'broken') return { ...event, becomes: { turn: { ...unit.turn, [condition]: on } } };
    return {
      ...event,
      becomes: { broken: on ? { turn: before.turn, heading: (unit.facing + 180) % 360 } : null },
    };
  },
};
