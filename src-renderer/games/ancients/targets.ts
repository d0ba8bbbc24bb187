import { fieldOfFire, unitOf, type Unit } from '@shared/games/ancients';
import { nextInCycle } from '../../table/battle/keyboard';
import type { AncientsControls } from './controls';

function leaderOf({
  state,
  ordered: {
    value: [id],
  },
}: AncientsControls): Unit | undefined {
  return id === undefined ? undefined : unitOf(state.value, id);
}

export function nextTarget(controls: AncientsControls): void {
  const unit = leaderOf(controls);
  const fire = unit && fieldOfFire(controls.state.value, unit.id);
  const target = fire && nextInCycle(fire.targets, fire.aim);
  if (unit && target) void controls.give({ type: 'aim', side: unit.side, unit: unit.id, target });
}

/** Says whether a click was taken as a choice of target. */
export function aimAt(
  { state, side, question, free, ordered, give }: AncientsControls,
  target: string | null,
): boolean {
  if (question.value !== 'targets' || !side.value || target === null) return false;
  if (unitOf(state.value, target).side === side.value) return false;
  const able = free.value.filter((id) => fieldOfFire(state.value, id)?.targets.includes(target));
  const unit = ordered.value[0] ?? able.find((id) => fieldOfFire(state.value, id)?.aim !== target);
  if (unit !== undefined) void give({ type: 'aim', side: side.value, unit, target });
  return unit !== undefined;
}
