import { enemiesOf, fieldOfFire, foesOf, planMove, unitOf, type Unit } from '@shared/rules/ancients';
import { after } from '../table/keyboard';
import type { Command } from './command';

function leaderOf({
  state,
  ordered: {
    value: [id],
  },
}: Command): Unit | undefined {
  return id === undefined ? undefined : unitOf(state.value, id);
}

/** The enemies that the one selected unit could charge, or turn to face. */
export function quarriesOf(command: Command): Unit[] {
  const { value: state } = command.state;
  const unit = leaderOf(command);
  if (!unit || command.ordered.value.length > 1) return [];
  const foes = foesOf(state, unit);
  if (foes.length > 0) return foes;
  return enemiesOf(state, unit.side).filter((enemy) => {
    const plan = planMove(state, unit.id, enemy);
    return 'charge' in plan && plan.charge?.enemy === enemy.id;
  });
}

export function nextCharge(command: Command): void {
  const { state, wish } = command;
  const ids = quarriesOf(command).map(({ id }) => id);
  const enemy = after(ids, wish.value?.kind === 'carry' ? wish.value.enemy : null);
  if (enemy !== undefined) wish.value = { kind: 'carry', to: unitOf(state.value, enemy), degrees: 0, enemy };
}

export function nextTarget(command: Command): void {
  const unit = leaderOf(command);
  const fire = unit && fieldOfFire(command.state.value, unit.id);
  const target = fire && after(fire.targets, fire.aim);
  if (unit && target) void command.give({ type: 'aim', side: unit.side, unit: unit.id, target });
}

/** Says whether a click was taken as a choice of target. */
export function aimAt(
  { state, side, question, free, ordered, give }: Command,
  target: string | null,
): boolean {
  if (question.value !== 'targets' || !side.value || target === null) return false;
  if (unitOf(state.value, target).side === side.value) return false;
  const able = free.value.filter((id) => fieldOfFire(state.value, id)?.targets.includes(target));
  const unit = ordered.value[0] ?? able.find((id) => fieldOfFire(state.value, id)?.aim !== target);
  if (unit !== undefined) void give({ type: 'aim', side: side.value, unit, target });
  return unit !== undefined;
}
