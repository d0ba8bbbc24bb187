import { withId } from '../../../core/refusal';
import { refuse } from '../../../core/rules/rules';
import { counted } from '../../../core/words';
import type { Refusing } from '../../../kit/march/steps';
import type { Doctrine, Options } from './options';
import type { Event, State, Unit } from './state';
import { isTank, type People } from './troops';

export const DOCTRINES: Record<People, readonly Doctrine[]> = {
  troopers: ['pick-out', 'steady', 'dig-in', 'volley'],
  brutes: ['sand-run', 'harry', 'dust-veil', 'blood-oath'],
};

export function doctrineOf({ options }: State, doctrine: Doctrine): Options['doctrines'][number] {
  return withId(options.doctrines, doctrine);
}

function unfit(unit: Unit, doctrine: Doctrine): string | null {
  if (!DOCTRINES[unit.troop.people].includes(doctrine)) return 'That is another force’s doctrine.';
  if (unit.doctrine) return 'A unit takes one doctrine a turn.';
  if (unit.stunned > 0) return 'A Stunned tank takes no doctrine.';
  if (doctrine === 'pick-out' && !isTank(unit)) return 'Only a tank can pick out a model.';
  if (doctrine === 'steady' && !unit.suppressed) return 'Only a suppressed unit needs steadying.';
  if (doctrine === 'dig-in' && unit.troop.arm !== 'foot') return 'Only troops on foot dig in.';
  return doctrine === 'sand-run' && unit.suppressed ? 'A suppressed unit cannot run.' : null;
}

export function called(
  state: State,
  unit: Unit,
  doctrine: Doctrine,
): Extract<Event, { type: 'doctrineCalled' }> | Refusing {
  const [why, { name, cost }] = [unfit(unit, doctrine), doctrineOf(state, doctrine)];
  if (why) return refuse('unfit-for-doctrine', why, 'doctrines');
  if (cost > state.points)
    return refuse(
      'too-dear',
      `${name} costs ${counted(cost, 'point')}, and you have ${state.points} left.`,
      'doctrines',
    );
  const rallies = unit.suppressed && (doctrine === 'steady' || doctrine === 'blood-oath');
  return { type: 'doctrineCalled', unit: unit.id, doctrine, cost, rallies };
}

export function doctrinesFor(state: State, unit: Unit): Doctrine[] {
  return DOCTRINES[unit.troop.people].filter(
    (doctrine) => !unfit(unit, doctrine) && doctrineOf(state, doctrine).cost <= state.points,
  );
}
