import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { SideId } from '@shared/core/side';
import { counted, inches } from '@shared/core/words';
import type { Entry } from '@shared/kit/armoury';
import { campOf, findUnit, unitOf, unitsOf } from '@shared/kit/forces';
import type { GroupEdit } from '@shared/kit/group-edit';
import { isAbreast } from '@shared/kit/line';
import { unitWords, type TableGame } from '@shared/kit/tabletop';
import type { TableEdit } from '@shared/kit/umpire';
import type { Piece } from '@shared/scene/table/piece';
import { distance, poseOf, turnBetween, type Point, type Pose } from '@shared/space/pose';
import { facingFrom } from '@shared/space/terrain';
import { useNotices } from '../../client/notices';
import type { DragHandle, TableMark } from '../../stage/battlefield';
import { useMatch } from '../match/match-store';
import type { BattleControls } from './controls';
import { isDeleteKey } from '../../ui/hotkeys';
import { slideByKey, type Key } from './keyboard';
import { draggedTo, turnTowards, type Mouse } from './mouse';
import { refusedPreview, turnInWords, type OrderPreview } from './order-preview';

type Ruling = TableEdit | GroupEdit;

/** A unit in the umpire's hand, which any others that are selected follow. */
interface Lifted {
  piece: Piece;
  to: Pose;
  /** It is not on the table yet, so it follows the pointer until a click puts it down. */
  loose: boolean;
  edit(to: Pose): Ruling;
}

export interface Umpire {
  mouse: Mouse;
  draft: ComputedRef<OrderPreview<Ruling> | null>;
  marks: ComputedRef<TableMark[]>;
  /** The name of a unit that waits to be put down. */
  placing: ComputedRef<string | null>;
  /** Shows a refusal as a notice, and says whether the change was made. */
  rule(edit: Ruling): Promise<boolean>;
  /** Takes the selected units off the table. */
  remove(): void;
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

  const followers = computed(() =>
    controls.pieces.value.filter(({ id }) => selected.value.slice(1).some((unit) => unit.id === id)),
  );

  /** Each follower goes as far as the leader does, and turns as much on its own spot. */
  function placesWith(leader: Piece, to: Pose): { piece: Piece; to: Pose }[] {
    const others = leader.id === chosen.value?.id ? followers.value : [];
    return [leader, ...others].map((piece) => ({
      piece,
      to: poseOf({
        x: piece.x + to.x - leader.x,
        y: piece.y + to.y - leader.y,
        facing: piece.facing + to.facing - leader.facing,
      }),
    }));
  }

  function asOne(edits: GroupEdit['edits']): Ruling {
    return edits.length === 1 && edits[0] ? edits[0] : { type: 'editGroup', edits };
  }

  function lift(piece: Piece, to: Pose): void {
    const edit = (pose: Pose): Ruling =>
      asOne(placesWith(piece, pose).map((it) => ({ type: 'placeUnit', unit: it.piece.id, to: it.to })));
    lifted.value = { piece, to, loose: false, edit };
  }

  function remove(): void {
    void rule(asOne(selected.value.map(({ id }) => ({ type: 'removeUnit', unit: id }))));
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

  const draft = computed((): OrderPreview<Ruling> | null => {
    if (!lifted.value) return null;
    const { piece, loose, edit } = lifted.value;
    const wanted = poseOf(lifted.value.to);
    const decision = rules.edit(state.value, edit(wanted));
    const places = placesWith(piece, wanted);
    if ('refusal' in decision) {
      const ghosts = places.map((it): TableMark => ({
        kind: 'ghost',
        piece: it.piece,
        pose: it.to,
        tone: 'bad',
      }));
      return refusedPreview(wanted, decision.refusal, ghosts);
    }
    // The rules may square it up to an enemy, so the ghost goes where they would put it.
    const after = decision.events.reduce(rules.evolve, state.value);
    const ruled = (id: string, to: Pose): Pose => {
      const unit = findUnit(after, id);
      return unit?.status === 'fighting' ? poseOf(unit) : to;
    };
    const at = ruled(piece.id, wanted);
    const whom = places.length > 1 ? `${counted(places.length, ...unitWords(rules))} ` : '';
    const [gone, turn] = [distance(piece, at), turnBetween(piece.facing, at.facing)];
    const title = loose
      ? `Put ${piece.name} here`
      : gone < 0.05 && turn !== 0
        ? `Turn ${whom}${turnInWords(turn)}`
        : `Move ${whom}${state.value.table.grid ? 'here' : inches(gone)}`;
    const marks = places.map((it): TableMark => ({
      kind: 'ghost',
      piece: it.piece,
      pose: ruled(it.piece.id, it.to),
      tone: 'chosen',
    }));
    return { action: edit(wanted), marks, at, title, notes: [], problem: null, forecasts: [] };
  });

  const marks = computed((): TableMark[] => {
    const piece = chosen.value;
    if (!piece || (lifted.value && held?.by !== 'handle')) return [];
    return [{ kind: 'handle', piece: piece.id, pose: lifted.value?.to ?? piece }];
  });

  function rule(edit: Ruling): Promise<boolean> {
    return store.edit(edit).then(
      () => true,
      (error: unknown) => (notices.report(error), false),
    );
  }

  async function putDown(): Promise<void> {
    const [edit, was] = [draft.value?.action, lifted.value];
    if (!was || (!edit && was.loose)) return;
    lifted.value = null;
    if (edit && (await rule(edit)) && was.loose) select([was.piece.id]);
  }

  function press(event: Key): boolean {
    if (lifted.value && event.key === 'Escape') [lifted.value, held] = [null, null];
    else if (lifted.value && event.key === 'Enter') void putDown();
    else if (chosen.value && isDeleteKey(event.key)) remove();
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
    onClick(piece, adding, at) {
      follow(at);
      const ids = selected.value.map(({ id }) => id).filter((id) => controls.pieceOf(id)?.id === id);
      if (lifted.value?.loose) void putDown();
      else if (!adding) select(piece === null ? [] : [piece]);
      else if (piece !== null)
        select(ids.includes(piece) ? ids.filter((id) => id !== piece) : [...ids, piece]);
    },
    onDoubleClick(piece) {
      const unit = unitOf(state.value, piece);
      const line = unitsOf(state.value, unit.side).filter(
        (other) => other !== unit && isAbreast(unit, other),
      );
      select([piece, ...line.map(({ id }) => id)]);
    },
    onBox: select,
    onGrab(grip) {
      if (lifted.value?.loose) return false;
      const ids = selected.value.map(({ id }) => id);
      select([grip.piece, ...(ids.includes(grip.piece) ? ids.filter((id) => id !== grip.piece) : [])]);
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
  return { mouse, draft, marks, placing, rule, remove, takeUp, press };
}
