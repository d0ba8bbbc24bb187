import { computed, shallowRef, type ComputedRef } from 'vue';
import { inches } from '@shared/core/words';
import { enemiesOf } from '@shared/kit/forces';
import { CENTIMETRES_AN_INCH, gapBetween, type LengthUnit } from '@shared/kit/measure';
import type { TableGame } from '@shared/kit/tabletop';
import type { Block } from '@shared/space/block';
import { CELL, cellsInWords, cellsOf, settled } from '@shared/space/grid';
import { distance, type Point } from '@shared/space/pose';
import type { Table } from '@shared/space/terrain';
import { useSettings } from '../../client/settings';
import type { TableMark } from '../../stage/battlefield';
import type { BattleControls } from './controls';
import { ring } from './marks';
import type { Mouse } from './mouse';

/** One end of the tape. On a unit, it measures from the nearest edge, wherever the unit goes. */
interface End {
  at: Point;
  piece: string | null;
}

export interface Ruler {
  mouse: Mouse;
  marks: ComputedRef<TableMark[]>;
  /** "Guard to Archers: 7.5"". */
  reading: ComputedRef<string | null>;
  clear(): void;
}

const NOTCHES: Record<LengthUnit, number> = { inches: 1, centimetres: 5 / CENTIMETRES_AN_INCH };

/** A centimetre is shown to a tenth too, so the length is not rounded to a tenth of an inch on the way there. */
function lengthIn(unit: LengthUnit, { grid }: Table, tape: [Point, Point]): string {
  if (grid) return cellsInWords(grid, cellsOf(grid).stepsBetween(...tape));
  return unit === 'inches' ? inches(distance(...tape)) : `${distance(...tape).toFixed(4)}"`;
}

export function useRuler<G extends TableGame>(controls: BattleControls<G>): Ruler {
  const settings = useSettings();
  const ends = shallowRef<[End, End] | null>(null);
  let snapping = true;

  const placeOf = ({ at, piece }: End): Point | Block =>
    piece === null ? at : (controls.pieceOf(piece) ?? at);
  const { table } = controls.state.value;
  const middleOf = ({ x, y }: Point): Point => settled(table, { x, y, facing: 0 });
  const tapeBetween = (a: Point | Block, b: Point | Block): [Point, Point] =>
    table.grid ? [middleOf(a), middleOf(b)] : gapBetween(a, b);
  const tape = computed(() => ends.value && tapeBetween(placeOf(ends.value[0]), placeOf(ends.value[1])));

  const marks = computed((): TableMark[] => {
    const unit = settings.current.lengths;
    if (ends.value && tape.value) {
      const [from, to] = tape.value;
      const rings = ends.value.flatMap(({ piece }) => (piece === null ? [] : [ring(piece, 'plain')]));
      return [
        ...rings,
        {
          kind: 'ruler',
          from,
          to,
          notch: table.grid ? CELL : NOTCHES[unit],
          label: lengthIn(unit, table, tape.value),
        },
      ];
    }
    // With no tape out, a selected unit shows how far off every enemy is.
    const [chosen] = controls.selected.value;
    const piece = chosen && controls.pieceOf(chosen.id);
    if (!piece) return [];
    return enemiesOf(controls.state.value, chosen.side).map((enemy) => ({
      kind: 'label',
      at: enemy,
      text: lengthIn(unit, table, tapeBetween(piece, enemy)),
      tone: 'chosen',
    }));
  });

  const reading = computed(() => {
    if (!ends.value || !tape.value) return null;
    const [from, to] = ends.value.map(({ piece }) =>
      piece === null ? undefined : controls.pieceOf(piece)?.name,
    );
    const between = from && to ? `${from} to ${to}: ` : from || to ? `From ${from ?? to}: ` : '';
    return between + lengthIn(settings.current.lengths, table, tape.value);
  });

  const clear = (): void => void (ends.value = null);
  const mouse: Mouse = {
    onHover: (piece) => (controls.hovered.value = piece),
    onClick(piece) {
      clear();
      controls.select(piece === null ? [] : [piece]);
    },
    onTrace(at, piece, free) {
      snapping = !free;
      const start = { at, piece: snapping ? piece : null };
      ends.value = [start, { at, piece: null }];
      return true;
    },
    onDrag(at, over) {
      const start = ends.value?.[0];
      if (start) ends.value = [start, { at, piece: snapping && over !== start.piece ? over : null }];
    },
    onDrop: (kept) => kept || clear(),
    onDoubleClick: clear,
    onBox: clear,
    onGrab: () => false,
  };
  return { mouse, marks, reading, clear };
}
