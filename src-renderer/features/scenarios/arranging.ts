import { computed, shallowRef, type ComputedRef } from 'vue';
import { isSameJson } from '@shared/core/same-json';
import { deployedArmies } from '@shared/sandbox/deployed-armies';
import { type Part, type Setup } from '@shared/sandbox/draft';
import { changedEach, moved, withStandingKept, type Scene } from '@shared/sandbox/edits';
import { handleAt, handlesOf, partAt, pulled, withoutCorner, type Handle } from '@shared/sandbox/handles';
import type { ScenarioEditing } from './editor';
import { snapped, type DragGesture, type TablePointer } from './gestures';

export interface Arranging {
  /** The scenario as the drag in hand would leave it, or else as it is. */
  shown: ComputedRef<Scene>;
  dragging: ComputedRef<boolean>;
  under(touch: TablePointer): { handle?: Handle; part: Part | null };
  /** Null leaves the press to the table, which pans. */
  press(touch: TablePointer): DragGesture | null;
  doubleClick(touch: TablePointer): void;
}

const TURN_STEP = 5;

/** Choosing, moving and reshaping what is on the table. A drag is one step of undo. */
export function useArranging(editor: ScenarioEditing): Arranging {
  const { scene, chosen, selection, armoury } = editor;
  const preview = shallowRef<Setup | null>(null);

  const shown = computed((): Scene => {
    const setup = preview.value;
    if (!setup) return scene.value;
    if (chosen.value?.kind === 'zone') return { armoury, setup, parade: deployedArmies(armoury, setup) };
    // Drawing up a ready line is too slow to do at every move, and only a zone takes its line along.
    return withStandingKept(scene.value, setup);
  });

  function under({ at, zoom }: TablePointer): ReturnType<Arranging['under']> {
    const handle = chosen.value && handleAt(handlesOf(scene.value, chosen.value, zoom), at, zoom);
    return handle ? { handle, part: chosen.value } : { part: partAt(scene.value, at, zoom) };
  }

  function press(start: TablePointer): DragGesture | null {
    const { handle, part } = under(start);
    // With Shift, a drag that begins on no unit is the table's, which draws a box. What is chosen still moves finely.
    if (!part || (start.fine && part.kind !== 'unit' && !isSameJson(part, chosen.value))) return null;
    const units = selection.value.flatMap((it) => (it.kind === 'unit' ? it.id : []));
    const isChosen = part.kind === 'unit' && units.includes(part.id);
    const adding = start.fine && part.kind === 'unit' && !handle;
    if (!isChosen && !adding) editor.choose(part);
    return {
      drag({ at, fine }) {
        if (!isChosen && adding) editor.choose(part);
        const by = snapped({ x: at.x - start.at.x, y: at.y - start.at.y }, fine);
        const to = handle?.kind === 'turn' ? at : snapped(at, fine);
        preview.value = handle
          ? pulled(scene.value, part, handle, to, fine ? 1 : TURN_STEP)
          : changedEach(scene.value, selection.value, (now, it) => moved(now, it, by));
      },
      end() {
        if (preview.value) editor.change(preview.value);
        else if (adding)
          editor.chooseUnits(isChosen ? units.filter((id) => id !== part.id) : [...units, part.id]);
        else editor.choose(part);
        preview.value = null;
      },
      cancel: () => (preview.value = null),
    };
  }

  function doubleClick(touch: TablePointer): void {
    const { handle, part } = under(touch);
    if (handle?.kind === 'corner' && part?.kind === 'feature')
      editor.change(withoutCorner(scene.value.setup, part.index, handle.index));
  }

  return { shown, dragging: computed(() => preview.value !== null), under, press, doubleClick };
}
