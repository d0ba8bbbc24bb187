import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { SideId } from '@shared/core/side';
import { inches } from '@shared/core/words';
import type { Entry } from '@shared/kit/armoury';
import { campOf, findUnit, unitOf } from '@shared/kit/forces';
import type { TableGame } from '@shared/kit/tabletop';
import type { TableEdit } from '@shared/kit/umpire';
import type { Piece } from '@shared/scene/table/piece';
import { distance, poseOf, turnBetween, type Point, type Pose } from '@shared/space/pose';
import { facingFrom } from '@shared/space/terrain';
import { useNotices } from '../../client/notices';
import type { DragHandle, TableMark } from '../../stage/battlefield';
import { useMatch } from '../match/match-store';
import type { BattleControls } from './controls';
import { slideByKey, type Key } from './keyboard';
import { draggedTo, turnTowards, type Mouse } from './mouse';
import { refusedPreview, turnInWords, type OrderPreview } from './order-preview';

/** A unit in the umpire's hand. */
interface Lifted {
  piece: Piece;
  to: Pose;
  /** It is not on the table yet, so it follows the pointer until a click puts it down. */
  loose: boolean;
  edit(to: Pose): TableEdit;
}

export interface Umpire {
  mouse: Mouse;
  draft: ComputedRef<OrderPreview<TableEdit> | null>;
  marks: ComputedRef<TableMark[]>;
  /** The name of a unit that waits to be put down. */
  placing: ComputedRef<string | null>;
  /** Shows a refusal as a notice, and says whether the change was made. */
  rule(edit: TableEdit): Promise<boolean>;
  /** Takes up a new unit, or with `unit` one that is off the table, to be put down. */
  takeUp(side: SideId, entry: Entry, unit?: string): void;
  /** Says whether it used the key. */
  press(key: Key): boolean;
}

export function useUmpire<G extends TableGame>(controls: BattleControls<G>): Umpire {
  const { rules, state, selected, select } = controls;
  const [store, notices] = [useMatch(), useNotices()];
  const lifted = shallowRef<Lifted | null>(null);
  let held: DragHandle | null = null;

  const chosen = computed(() => controls.pieces.value.find(({ id }) => id === selected.value[0]?.id));

  function lift(piece: Piece, to: Pose): void {
    lifted.value = {
      piece,
      to,
      loose: false,
      edit: (pose) => ({ type: 'placeUnit', unit: piece.id, to: pose }),
    };
  }

  function takeUp(side: SideId, entry: Entry, unit?: string): void {
    const { side: livery, zone, edge } = campOf(state.value, side);
    const to = { x: zone.x + zone.width / 2, y: zone.y + zone.depth / 2, facing: facingFrom(edge) };
    const figures = rules.armoury?.figures(entry);
    if (!figures) return;
    lifted.value = {
      piece: { ...figures, ...to, id: entry.id, name: entry.name, livery, markers: [], attached: [] },
      to,
      loose: true,
      edit: (at) =>
        unit ? { type: 'placeUnit', unit, to: at } : { type: 'addUnit', side, entry: { ...entry, at } },
    };
  }

  const draft = computed((): OrderPreview<TableEdit> | null => {
    if (!lifted.value) return null;
    const { piece, loose, edit } = lifted.value;
    const wanted = poseOf(lifted.value.to);
    const decision = rules.edit(state.value, edit(wanted));
    if ('refusal' in decision)
      return refusedPreview(wanted, decision.refusal, [{ kind: 'ghost', piece, pose: wanted, tone: 'bad' }]);
    // The rules may square it up to an enemy, so the ghost goes where they would put it.
    const after = findUnit(decision.events.reduce(rules.evolve, state.value), piece.id);
    const at = after?.status === 'fighting' ? poseOf(after) : wanted;
    const [gone, turn] = [distance(piece, at), turnBetween(piece.facing, at.facing)];
    const title = loose
      ? `Put ${piece.name} here`
      : gone < 0.05 && turn !== 0
        ? `Turn ${turnInWords(turn)}`
        : `Move ${state.value.table.grid ? 'here' : inches(gone)}`;
    const marks: TableMark[] = [{ kind: 'ghost', piece, pose: at, tone: 'chosen' }];
    return { action: edit(wanted), marks, at, title, notes: [], problem: null, forecasts: [] };
  });

  const marks = computed((): TableMark[] => {
    const piece = chosen.value;
    if (!piece || (lifted.value && held?.by !== 'handle')) return [];
    return [{ kind: 'handle', piece: piece.id, pose: lifted.value?.to ?? piece }];
  });

  function rule(edit: TableEdit): Promise<boolean> {
    return store.edit(edit).then(
      () => true,
      (error: unknown) => (notices.report(error), false),
    );
  }

  async function putDown(): Promise<void> {
    const [edit, was] = [draft.value?.action, lifted.value];
    if (!was || (!edit && was.loose)) return;
    lifted.value = null;
    if (edit && (await rule(edit))) select([was.piece.id]);
  }

  function press(event: Key): boolean {
    if (lifted.value && event.key === 'Escape') [lifted.value, held] = [null, null];
    else if (lifted.value && event.key === 'Enter') void putDown();
    else if (chosen.value && event.key === 'Delete') void rule({ type: 'removeUnit', unit: chosen.value.id });
    else {
      const from = lifted.value?.to ?? chosen.value;
      const next = from && slideByKey(state.value.table, from, from.facing, event);
      if (!next) return false;
      const to = { x: next.to.x, y: next.to.y, facing: next.degrees };
      if (lifted.value) lifted.value = { ...lifted.value, to };
      else if (chosen.value) lift(chosen.value, to);
    }
    return true;
  }

  function follow({ x, y }: Point): void {
    if (lifted.value?.loose) lifted.value = { ...lifted.value, to: { x, y, facing: lifted.value.to.facing } };
  }

  const mouse: Mouse = {
    onHover(piece, at) {
      controls.hovered.value = piece;
      if (at) follow(at);
    },
    onClick(piece, _, at) {
      follow(at);
      if (lifted.value?.loose) void putDown();
      else select(piece === null ? [] : [piece]);
    },
    onDoubleClick: (piece) => select([piece]),
    onBox: (pieces) => select(pieces.slice(0, 1)),
    onGrab(grip) {
      if (lifted.value?.loose) return false;
      select([grip.piece]);
      held = grip;
      return true;
    },
    onDrag(pointer) {
      const piece = held && controls.pieceOf(held.piece);
      if (!held || !piece) return;
      const { x, y, facing } = unitOf(state.value, piece.id);
      const turned = { x, y, facing: facing + turnTowards(piece, pointer) };
      lift(piece, held.by === 'handle' ? turned : { ...draggedTo(piece, held, pointer), facing });
    },
    onDrop(kept) {
      held = null;
      if (kept) void putDown();
      else lifted.value = null;
    },
  };

  watch([state, () => store.umpiring], () => (lifted.value = null));
  watch(
    chosen,
    (piece) => lifted.value?.loose || piece?.id === lifted.value?.piece.id || (lifted.value = null),
  );

  const placing = computed(() => (lifted.value?.loose ? lifted.value.piece.name : null));
  return { mouse, draft, marks, placing, rule, takeUp, press };
}
