import { bearing, distance, seenFrom, turnBetween, type Point } from '@shared/field/pose';
import { fieldOfFire, unitOf, type Unit } from '@shared/rules/ancients';
import type { Grip, Intents } from '../../stage/battlefield/types';
import type { Command } from './command';

/** A unit put back within this many inches of where it was has not been moved. */
const PUT_BACK = 0.3;
/** The handle turns a unit in steps of so many degrees. */
const NOTCH = 5;

function isAbreast(unit: Unit, other: Unit): boolean {
  return (
    Math.abs(turnBetween(unit.facing, other.facing)) <= 20 &&
    Math.abs(seenFrom(unit, other).ahead) <= unit.depth
  );
}

/** What clicks and drags on the table mean in this rule set. */
export function mouseIntents(command: Command): Omit<Intents, 'onView'> {
  const { state, side, question, free, selected, ordered, wish, select } = command;
  let held: Grip | null = null;

  const isEnemy = (id: string | null): id is string =>
    id !== null && unitOf(state.value, id).side !== side.value;

  /** Says whether the click was taken as a choice of target. */
  function aimAt(target: string): boolean {
    if (question.value !== 'targets' || !side.value || !isEnemy(target)) return false;
    const able = free.value.filter((id) => fieldOfFire(state.value, id)?.targets.includes(target));
    const unit = ordered.value[0] ?? able.find((id) => fieldOfFire(state.value, id)?.aim !== target);
    if (unit !== undefined) void command.give({ type: 'aim', side: side.value, unit, target });
    return unit !== undefined;
  }

  function carry(unit: Unit, grip: Grip, pointer: Point, over: string | null): void {
    const enemy = question.value === 'movement' && isEnemy(over) ? over : null;
    const to = enemy ? pointer : { x: pointer.x + unit.x - grip.at.x, y: pointer.y + unit.y - grip.at.y };
    wish.value = distance(unit, to) < PUT_BACK ? null : { kind: 'carry', to, degrees: 0, enemy };
  }

  return {
    onHover: (piece) => (command.hovered.value = piece),
    onClick(piece, adding) {
      const ids = selected.value.map(({ id }) => id);
      if (piece === null) return adding ? undefined : select([]);
      if (aimAt(piece)) return;
      if (!adding || !free.value.includes(piece)) return select([piece]);
      select(ids.includes(piece) ? ids.filter((id) => id !== piece) : [...ordered.value, piece]);
    },
    onDoubleClick(piece) {
      if (!free.value.includes(piece)) return;
      const unit = unitOf(state.value, piece);
      select([piece, ...free.value.filter((id) => id !== piece && isAbreast(unit, unitOf(state.value, id)))]);
    },
    onBox: (pieces) => select(pieces.filter((id) => free.value.includes(id))),
    onGrab(grip) {
      const { piece } = grip;
      if (isEnemy(piece) || (question.value !== 'deployment' && question.value !== 'movement')) return false;
      const others = ordered.value.includes(piece) ? ordered.value.filter((id) => id !== piece) : [];
      select([piece, ...others]);
      held = grip;
      return true;
    },
    onDrag(pointer, over) {
      // Escape lets go of the selection, and so calls the drag off.
      if (!held || selected.value[0]?.id !== held.piece) return;
      const unit = unitOf(state.value, held.piece);
      if (held.by === 'body') return carry(unit, held, pointer, over);
      const turn = Math.round(turnBetween(unit.facing, bearing(unit, pointer)) / NOTCH) * NOTCH;
      wish.value = turn === 0 ? null : { kind: 'turn', facing: unit.facing + turn };
    },
    onDrop(kept) {
      held = null;
      if (kept) void command.confirm();
      else wish.value = null;
    },
  };
}
