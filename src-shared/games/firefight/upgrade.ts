import type { Rules } from '../../core/rules/rules';
import type { Event, Firefight } from './rules/state';

/** Events of version 1 left their results to be worked out. These are that version's rules, whatever today's are. */
export const UPGRADE: Rules<Firefight>['upgrade'] = {
  sameDiceSince: 1,
  event(event: Event, _version, { turn }) {
    if (event.type === 'activationRolled' || event.type === 'dieLent') {
      const { passed, faces } = event.roll;
      return { ...event, die: passed ? (faces[0] ?? 1) : null, steadied: passed === true };
    }
    if (event.type === 'manDived') return { ...event, suppressedUntil: turn + 1 };
    if (event.type !== 'shotFired') return event;
    const suppressed = { underFireUntil: turn + 1, suppressedUntil: turn + 1 };
    if (event.fate === 'wounded') return { ...event, effects: { ...suppressed, wounded: true } };
    return { ...event, effects: event.fate === 'suppressed' ? suppressed : { underFireUntil: turn + 1 } };
  },
};
