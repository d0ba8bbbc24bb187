import { clamp, towards } from '@shared/field/pose';
import {
  describeUnit,
  enemiesOf,
  fieldOfFire,
  foesOf,
  planMove,
  unitOf,
  type Unit,
} from '@shared/rules/ancients';
import type { Command } from './command';

const ARROWS: Record<string, number> = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };
const NOTCH = 15;

function after<T>(items: readonly T[], current: T | null | undefined, step: number = 1): T | undefined {
  const index = items.findIndex((item) => item === current);
  return items.at(index < 0 ? Math.min(step, 0) : (index + step) % items.length);
}

function leaderOf({
  state,
  ordered: {
    value: [id],
  },
}: Command): Unit | undefined {
  return id === undefined ? undefined : unitOf(state.value, id);
}

/** Selects the next unit that can be given an order, or with `all` the next of either army. */
export function cycle({ state, free, selected, select }: Command, step: 1 | -1, all: boolean = false): void {
  const everyone = state.value.units.flatMap(({ id, status }) => (status === 'fighting' ? [id] : []));
  const next = after(all || free.value.length === 0 ? everyone : free.value, selected.value[0]?.id, step);
  if (next !== undefined) select([next]);
}

export function advanceFully(command: Command): void {
  const { state, ordered, wish } = command;
  const inches = Math.max(...ordered.value.map((id) => describeUnit(state.value, id).moveLeft));
  if (inches > 0)
    wish.value = { kind: 'march', degrees: wish.value?.kind === 'march' ? wish.value.degrees : 0, inches };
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

/**
 * In deployment the arrows slide the selection, and with Shift turn it. In movement they lengthen and turn its march,
 * and Shift makes the steps finer. Says whether the key was used.
 */
export function nudge(command: Command, { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>): boolean {
  const { state, question, wish } = command;
  const [unit, way] = [leaderOf(command), ARROWS[key]];
  if (!unit || way === undefined) return false;
  const [right, ahead] = [Number(way === 90) - Number(way === 270), Number(way === 0) - Number(way === 180)];
  if (question.value === 'deployment') {
    const { to, degrees } = wish.value?.kind === 'carry' ? wish.value : { to: unit, degrees: 0 };
    wish.value = shiftKey
      ? { kind: 'carry', to, degrees: degrees + right * NOTCH, enemy: null }
      : { kind: 'carry', to: towards(to, way, 0.5), degrees, enemy: null };
  } else if (question.value === 'movement') {
    const was = wish.value?.kind === 'march' ? wish.value : { degrees: 0, inches: 0 };
    const degrees = was.degrees + right * (shiftKey ? 5 : NOTCH);
    const inches = clamp(
      was.inches + ahead * (shiftKey ? 0.25 : 1),
      0,
      describeUnit(state.value, unit.id).moveLeft,
    );
    wish.value = degrees === 0 && inches === 0 ? null : { kind: 'march', degrees, inches };
  }
  return true;
}
