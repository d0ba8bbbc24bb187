import { BASES, isRegiment, type Profile } from './profiles';

export const FORMATIONS = ['block', 'line', 'column', 'wedge', 'ring'] as const;
export type Formation = (typeof FORMATIONS)[number];

/** A regiment stands on a movement tray, which keeps its size as models are taken off it. */
export interface Tray {
  files: number;
  ranks: number;
  width: number;
  depth: number;
}

export function formationsFor(profile: Profile): Formation[] {
  if (!isRegiment(profile)) return ['block'];
  return ['block', 'line', 'column', profile.kind === 'horse' ? 'wedge' : 'ring'];
}

/** A block is a little wider than it is deep. */
export function filesInBlock({ base }: Profile, models: number): number {
  const { width, depth } = BASES[base];
  return Math.min(models, Math.max(1, Math.round(Math.sqrt(models * (depth > width ? 2 : 1.4)))));
}

function filesIn(formation: Formation, block: number, models: number): number {
  switch (formation) {
    case 'line':
      return Math.min(models, 2 * block);
    case 'column':
      return Math.ceil(block / 2);
    case 'ring':
      return Math.ceil(Math.sqrt(models)) + 1;
    default:
      return block;
  }
}

/** Each rank of a wedge is two wider than the one before it. */
function ranksInWedge(files: number, models: number): number {
  let ranks = 0;
  for (let placed = 0; placed < models; ranks++) placed += Math.min(files, 2 * ranks + 2);
  return ranks;
}

export function trayOf(profile: Profile, models: number, formation: Formation): Tray {
  const base = BASES[profile.base];
  const files = filesIn(formation, filesInBlock(profile, models), models);
  const deep = formation === 'wedge' ? ranksInWedge(files, models) : Math.ceil(models / files);
  const ranks = formation === 'ring' ? files : deep;
  return { files, ranks, width: files * base.width, depth: ranks * base.depth };
}
