import { unitOf } from '@shared/kit/forces';
import { hingeOf, isAbreast, lineOf, wingOf } from '@shared/kit/line';
import type { TableGame } from '@shared/kit/tabletop';
import { bearing, distance, turnBetween, type Point, type Pose } from '@shared/space/pose';
import type { DragHandle, PointerListeners } from '../../stage/battlefield';
import type { BattleControls } from './controls';
import type { MoveRequest } from './order-preview';

export type Mouse = Omit<PointerListeners, 'onView'>;

/** A unit put back within this many inches of where it was has not been moved. */
const PUT_BACK = 0.3;
/** The knob turns a unit in steps of so many degrees. A line wheels in single degrees, since its end goes far. */
const NOTCH = 5;

export function turnTowards(pose: Pose, pointer: Point): number {
  return Math.round(turnBetween(pose.facing, bearing(pose, pointer)) / NOTCH) * NOTCH;
}

export function draggedTo(pose: Point, grip: DragHandle, pointer: Point): Point {
  return { x: pointer.x + pose.x - grip.at.x, y: pointer.y + pose.y - grip.at.y };
}

/** What clicks and drags mean while orders are given. `claims` says whether the rule set has used a click itself. */
export function orderingMouse<G extends TableGame>(
  controls: BattleControls<G>,
  claims: (piece: string | null, at: Point) => boolean,
): Mouse {
  const { state, side, handling, free, selected, ordered, moveRequest, select } = controls;
  let held: DragHandle | null = null;

  const isEnemy = (id: string | null): id is string =>
    id !== null && unitOf(state.value, id).side !== side.value;

  function moveRequestOf(grip: DragHandle, pointer: Point, over: string | null): MoveRequest | null {
    const unit = unitOf(state.value, grip.piece);
    if (grip.by === 'body') {
      const enemy = handling.value === 'moving' && !isEnemy(unit.id) && isEnemy(over) ? over : null;
      const to = enemy ? pointer : draggedTo(unit, grip, pointer);
      return distance(unit, to) < PUT_BACK ? null : { kind: 'carry', to, degrees: 0, enemy };
    }
    const line = lineOf(ordered.value.flatMap((id) => controls.pieceOf(id) ?? []));
    if (!line || line.length === 1) {
      const turn = turnTowards(unit, pointer);
      return turn === 0 ? null : { kind: 'turn', facing: unit.facing + turn };
    }
    const hinge = hingeOf(line, wingOf(line, 1).id === unit.id ? -1 : 1);
    const degrees = turnBetween(bearing(hinge, grip.at), bearing(hinge, pointer));
    return degrees === 0 ? null : { kind: 'wheel', degrees };
  }

  return {
    onHover(piece, at) {
      controls.hovered.value = piece;
      controls.pointer.value = at;
    },
    onClick(piece, adding, at) {
      if (claims(piece, at)) return;
      if (piece === null) return adding ? undefined : select([]);
      if (!adding || !free.value.includes(piece)) return select([piece]);
      const ids = selected.value.map(({ id }) => id);
      select(ids.includes(piece) ? ids.filter((id) => id !== piece) : [...ordered.value, piece]);
    },
    onDoubleClick(piece) {
      if (!free.value.includes(piece)) return;
      const unit = unitOf(state.value, piece);
      const abreast = controls.pieces.value.filter(
        (other) => other.id !== piece && free.value.includes(other.id) && isAbreast(unit, other),
      );
      select([piece, ...abreast.map(({ id }) => id)]);
    },
    onBox: (pieces) => select(pieces.filter((id) => free.value.includes(id))),
    onGrab(grip) {
      const { piece } = grip;
      if (!controls.mayPlace.value && (isEnemy(piece) || !handling.value)) return false;
      const others = ordered.value.includes(piece) ? ordered.value.filter((id) => id !== piece) : [];
      select([piece, ...others]);
      held = grip;
      return true;
    },
    onDrag(pointer, over) {
      // Escape lets go of the selection, and so calls the drag off.
      if (held && selected.value[0]?.id === held.piece)
        moveRequest.value = moveRequestOf(held, pointer, over);
    },
    onDrop(kept) {
      held = null;
      if (kept) void controls.confirm();
      else moveRequest.value = null;
    },
  };
}
