import { Dice } from '../../../core/dice/dice';
import { refuse, type Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { counted } from '../../../core/words';
import { findUnit } from '../../../kit/forces';
import { payerFor } from './command';
import { Recorder } from './evolve';
import { POWERS, type Use } from './powers';
import { POWER_IDS, type Action, type Event, type PowerId, type State, type Unit } from './state';

export function costOf({ options }: State, power: PowerId): number {
  return options[`${power}Cost`];
}

export interface UsablePower extends Use {
  action: Extract<Action, { type: 'usePower' }>;
}

/** Every way in which a side could use a power now, on these units. */
export function offersOf(
  state: State,
  side: SideId,
  power: PowerId,
  units: readonly Unit[] = state.units,
): UsablePower[] {
  const able = units.filter(
    (unit) =>
      unit.side === side &&
      !unit.turn.powers.includes(power) &&
      payerFor(state, unit, costOf(state, power), POWERS[power].stratagem),
  );
  return able.flatMap((unit) =>
    POWERS[power].uses(state, unit).map((use) => ({
      ...use,
      action: { type: 'usePower', side, power, unit: unit.id, other: use.other } as const,
    })),
  );
}

export function hasOffers(state: State, side: SideId): boolean {
  return POWER_IDS.some((power) => offersOf(state, side, power).length > 0);
}

export function usePower(
  state: State,
  { side, power: id, unit: named, other }: UsablePower['action'],
  dice: Dice,
): Decision<Event> {
  const [power, unit, cost] = [POWERS[id], findUnit(state, named), costOf(state, id)];
  if (unit?.side !== side)
    return refuse('not-your-unit', 'A general has power only over his own side.', power.rule);
  if (unit.turn.powers.includes(id))
    return refuse('once-a-turn', `${unit.name} have had that this turn.`, power.rule);
  const post = payerFor(state, unit, cost, power.stratagem);
  if (!post)
    return refuse(
      'no-general',
      `No general in reach ${power.stratagem ? 'both knows that and ' : ''}has ${counted(cost, 'point')} for it.`,
      'command',
    );
  const use = power.uses(state, unit).find((it) => it.other === other);
  if (!use) return refuse('cannot-use', `That cannot be done now. ${power.summary}`, power.rule);
  const recorder = new Recorder(state);
  const changes = {
    // A reserve that is brought on has that instead of its extra move.
    ...(unit.status === 'awaited' && { moves: 1 }),
    // After an envelopment, the arc that it strikes is judged from where it then stands.
    ...(id === 'envelop' && { origin: null }),
  };
  recorder.record({
    type: 'powerUsed',
    power: id,
    general: post.hero.id,
    unit: unit.id,
    other,
    cost,
    changes,
  });
  power.work(recorder, unit, use, dice);
  return { events: recorder.events };
}
