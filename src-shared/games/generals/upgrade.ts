import type { Rules } from '../../core/rules/rules';
import { unitOf } from '../../kit/forces';
import type { Event, Generals } from './rules/state';

/** In version 1 a power did not say what it changed. These are that version's rules, whatever today's are. */
export const UPGRADE: Rules<Generals>['upgrade'] = {
  sameDiceSince: 1,
  event(event: Event, _version, before) {
    if (event.type !== 'powerUsed' || event.power === 'inspire') return event;
    const moves = unitOf(before, event.unit).status === 'awaited' && { moves: 1 };
    return { ...event, changes: { ...moves, ...(event.power === 'envelop' && { origin: null }) } };
  },
};
