import { computed, shallowRef, type ComputedRef } from 'vue';
import { erased, painted } from '@shared/sandbox/cell-edits';
import { withTerrain } from '@shared/sandbox/edits';
import { outlinesOf, runOf } from '@shared/space/cell-shapes';
import { cellsOf, type Grid } from '@shared/space/grid';
import type { Point } from '@shared/space/pose';
import type { ScenarioEditing } from './editor';
import type { DragGesture, TablePointer } from './gestures';

export interface Painting {
  /** Whether the tool in hand works cell by cell. */
  isActive: ComputedRef<boolean>;
  /** The cells of the stroke in hand, or else the one under the pointer. */
  ghosts: ComputedRef<Point[][]>;
  hover(touch: TablePointer | null): void;
  press(touch: TablePointer): DragGesture;
  dab(at: Point): void;
}

/** Painting and erasing terrain on a grid. The tool stays in hand, and a stroke is one step of undo. */
export function usePainting({ tool, setup, armoury, change }: ScenarioEditing): Painting {
  const stroke = shallowRef<number[]>([]);
  const cursor = shallowRef<Point | null>(null);
  const grid = computed((): Grid | undefined => setup.value.table.grid);
  const cellsAt = (at: Point | null): number[] => (grid.value && at ? [cellsOf(grid.value).at(at)] : []);

  function apply(cells: number[]): void {
    const { terrain } = setup.value.table;
    if (!grid.value || !tool.value || tool.value === 'objective') return;
    const next =
      tool.value === 'eraser'
        ? erased(grid.value, terrain, cells)
        : painted(grid.value, terrain, cells, tool.value, armoury.table.ownTerrain);
    change(withTerrain(setup.value, next));
  }

  return {
    isActive: computed(() => grid.value !== undefined && tool.value !== null && tool.value !== 'objective'),
    ghosts: computed(() =>
      grid.value ? outlinesOf(grid.value, [...stroke.value, ...cellsAt(cursor.value)]) : [],
    ),
    hover: (touch) => (cursor.value = touch?.at ?? null),
    dab: (at) => apply(cellsAt(at)),
    press(start) {
      stroke.value = cellsAt((cursor.value = start.at));
      return {
        drag({ at }) {
          const [last, [next]] = [stroke.value.at(-1), cellsAt((cursor.value = at))];
          // A quick hand skips cells, and a river must have no gaps.
          if (grid.value && last !== undefined && next !== undefined && next !== last)
            stroke.value = [...stroke.value, ...runOf(cellsOf(grid.value), last, next)];
        },
        end() {
          apply(stroke.value);
          stroke.value = [];
        },
        cancel: () => (stroke.value = []),
      };
    },
  };
}
