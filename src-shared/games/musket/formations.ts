import type { FigureKind } from '../../scene/table/models/figures';
import type { Figures } from '../../scene/table/piece';
import { roundInches } from '../../space/pose';
import type { Troop } from './troops';

export const FORMATIONS = ['line', 'column', 'square'] as const;
export type Formation = (typeof FORMATIONS)[number];

/** Skirmishers and guns are always in line. */
export function formationsFor({ arm }: Troop): Formation[] {
  return arm === 'foot' ? [...FORMATIONS] : arm === 'horse' ? ['line', 'column'] : ['line'];
}

/** The figures on one stand, across and deep, and the ground that each takes. */
const STANDS = {
  foot: { files: 2, ranks: 2, width: 0.5, depth: 0.55 },
  skirmishers: { files: 2, ranks: 1, width: 0.85, depth: 0.8 },
  horse: { files: 3, ranks: 1, width: 0.55, depth: 1.3 },
  guns: { files: 1, ranks: 1, width: 1.6, depth: 1.9 },
};

function figureOf({ arm, traits }: Troop): FigureKind {
  if (arm === 'horse') return traits.includes('heavy') ? 'cuirassier' : 'hussar';
  if (arm === 'foot') return traits.includes('grenadiers') ? 'grenadier' : 'fusilier';
  return arm === 'guns' ? 'cannon' : 'rifleman';
}

/** A formation is laid out for the stands that the unit brought, and keeps that shape as they are lost. */
export function figuresOf(
  troop: Troop,
  formation: Formation,
  brought: number,
  left: number,
  officer: boolean,
): Figures {
  const stand = STANDS[troop.arm];
  const each = stand.files * stand.ranks;
  const abreast = formation === 'line' ? brought : Math.min(brought, troop.arm === 'horse' ? 1 : 2);
  // A square's men stand two deep round a hollow.
  const side = Math.max(3, Math.ceil((brought * each) / 5) + 1);
  const [files, ranks] =
    formation === 'square'
      ? [side, side]
      : [abreast * stand.files, Math.ceil(brought / abreast) * stand.ranks];
  return {
    files,
    ranks,
    width: roundInches(files * stand.width),
    depth: roundInches(ranks * (formation === 'square' ? stand.width : stand.depth)),
    figure: figureOf(troop),
    models: left * each,
    shape: formation === 'square' ? 'ring' : 'ranks',
    heroes: officer && troop.arm === 'foot' ? ['officer'] : [],
  };
}
