import type { Rules } from '../../core/rules/rules';
import type { Event, Raygun } from './rules/state';

/**
 * Events of version 1 did not say all that they did. These are that version's rules, whatever today's are. Its units
 * picked their targets by rougher sums, so its steps cannot be run again.
 */
export const UPGRADE: Rules<Raygun>['upgrade'] = {
  event(event: Event, _version, { units }) {
    if (event.type === 'tankStunned') return { ...event, unbuttoned: false };
    if (event.type !== 'turnBegan') return event;
    return { ...event, lapsed: units.flatMap((it) => (it.side === event.side && it.doctrine ? it.id : [])) };
  },
};
