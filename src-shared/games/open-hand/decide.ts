import type { Dice } from '../../core/dice/dice';
import { refuse, type Decision } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import { faultIn, intentsOf } from './blows';
import { mend, mendingsOf } from './contest';
import { DISTANCES, type Distance } from './distance';
import type { Duel, DuelAction, DuelEvent } from './duel';
import { fencerOf, foeOf } from './fencers';

/** A hold needs close distance, and at open there is time to pick a weapon up. */
export function placed(duel: Duel, side: SideId, to: Distance): DuelEvent[] {
  const events: DuelEvent[] = [{ type: 'distanceSet', side, to }];
  for (const { id, holding, armed, weapon } of duel.fencers) {
    if (holding && to !== 'close') events.push({ type: 'released', side: id });
    if (!armed && weapon.blows !== 'bare' && to === 'open') events.push({ type: 'rearmed', side: id });
  }
  return events;
}

export function decide(duel: Duel, action: DuelAction, dice: Dice): Decision<DuelEvent> {
  const { side } = action;
  const fencer = duel.fencers.find(({ id }) => id === side);
  if (!fencer) return refuse('unknown-side', `No side "${side}" is in this duel.`);
  switch (action.type) {
    case 'declare': {
      if (duel.phase !== 'declare')
        return refuse('not-declaring', 'Distances are declared as a round begins.', 'declare');
      const intent = { distance: action.distance, blow: action.blow };
      const refusal = faultIn(fencer, intent);
      return refusal ? { refusal } : { events: [{ type: 'declared', side, intent }] };
    }
    case 'keepHand':
      return duel.phase === 'hands' && !fencer.ready
        ? { events: [{ type: 'handKept', side, keep: action.keep }] }
        : refuse('not-shuffling', 'A hand is kept or thrown in only when the decks are shuffled.', 'hands');
    case 'setDistance':
    case 'flee':
      if (duel.placer !== side)
        return refuse('not-placing', 'Only the winner of the distance test can do that.', 'distance');
      if (action.type === 'setDistance') return { events: placed(duel, side, action.distance) };
      return {
        events: [
          ...placed(duel, side, 'open'),
          { type: 'ended', ending: 'fled', winner: foeOf(duel, side).id },
        ],
      };
    default:
      return mend(duel, action, dice);
  }
}

/** Flight is always legal for the winner of the distance, but is only worth a thought to someone who is hurt. */
export function choicesOf(duel: Duel, side: SideId): DuelAction[] {
  if (duel.phase === 'declare')
    return intentsOf(duel, side).map((intent) => ({ type: 'declare', side, ...intent }));
  if (duel.phase === 'hands') return [true, false].map((keep) => ({ type: 'keepHand', side, keep }));
  if (duel.phase !== 'placing') return mendingsOf(duel, side);
  const places = DISTANCES.toReversed().map((distance): DuelAction => ({
    type: 'setDistance',
    side,
    distance,
  }));
  return fencerOf(duel, side).wounds.includes('wounded') ? [...places, { type: 'flee', side }] : places;
}
