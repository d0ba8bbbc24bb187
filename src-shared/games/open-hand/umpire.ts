import { refuse, type Decision } from '../../core/rules/rules';
import type { Duel, DuelEdit, DuelEvent } from './duel';
import { evolve } from './evolve';
import { fencerOf, worstWound } from './fencers';
import { fallOf } from './round';

/** Sets the distance and each man's condition by hand. The round is then declared afresh. */
export function arrange(duel: Duel, { distance, conditions }: DuelEdit): Decision<DuelEvent> {
  const stranger = conditions.find(({ id }) => !duel.fencers.some((fencer) => fencer.id === id));
  if (stranger) return refuse('unknown-side', `No side "${stranger.id}" is in this duel.`);
  const fencers = conditions.map(({ id, wound, stunned, armed, holding, fate }) => {
    const was = fencerOf(duel, id);
    const wounds = wound === worstWound(was) ? was.wounds : wound === 'none' ? [] : [wound];
    const stunnedTo = stunned ? Math.max(was.stunnedTo, duel.round, 1) : 0;
    return {
      id,
      wounds,
      stunnedTo,
      armed: armed && was.weapon.blows !== 'bare',
      holding,
      fate,
      unconscious: false,
    };
  });
  const arranged: DuelEvent = { type: 'arranged', distance, fencers };
  const after = evolve(duel, arranged);
  const holders = after.fencers.filter(({ holding }) => holding).length;
  if (holders > 1) return refuse('two-holds', 'Only one of them can have the hold.', 'wrestling');
  if (holders > 0 && distance !== 'close')
    return refuse('hold-too-far', 'A hold needs close distance.', 'wrestling');
  const fall = fallOf(after);
  const phase = duel.round === 0 ? 'between' : duel.phase === 'hands' ? 'hands' : 'declare';
  return { events: [arranged, ...(fall.length > 0 ? fall : [{ type: 'phaseBegan', phase } as const])] };
}
