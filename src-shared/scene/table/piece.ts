import type { Livery } from '../../core/side';
import type { Block } from '../../space/block';
import type { Pose } from '../../space/pose';
import type { FigureKind, Posture } from './models/figures';
import type { Kit } from './models/soldier';

/** How troops on stands look. A rule set chooses one for each of its troop types. */
export interface Look extends Kit {
  mount: 'foot' | 'horse' | 'chariot' | 'elephant';
  order: 'close' | 'loose' | 'open';
}

/** A movement tray, which keeps its size as it empties. It has `files` by `ranks` places. */
interface Tray extends Block {
  livery: Pick<Livery, 'colour' | 'emblem'>;
  files: number;
  ranks: number;
}

/** Stands of a few figures each, which fill the tray from the front. */
export interface StandRegiment extends Tray {
  look: Look;
  stands: number;
  hero: boolean;
  /** It has no figures, and is a plain counter with these letters on it. */
  counter?: string;
  /** The hash of a picture that covers the counter's letters. */
  photograph?: string;
}

/** One figure to a base. A lone hero, a monster or an engine is one model on a tray of one place. */
export interface ModelRegiment extends Tray {
  figure: FigureKind;
  models: number;
  /**
   * A wedge's rank k, from 0, has `min(files, 2k + 2)` places. A ring fills from the outside, and faces out.
   * Loose figures have round bases and no tray, and their heroes need places of their own.
   */
  shape: 'ranks' | 'wedge' | 'ring' | 'loose';
  /** Those of a loose squad's `models` that are not its usual figure. */
  mixed?: readonly FigureKind[];
  posture?: Posture;
  /** Those who march with it. They stand in the front rank, and are not among its `models`. */
  heroes: readonly FigureKind[];
}

/** A unit as a picture needs to know it. */
export type Regiment = StandRegiment | ModelRegiment;

/** A regiment's footprint and look, before it has a place or a side. */
export type Figures = Omit<StandRegiment, keyof Pose | 'livery'> | Omit<ModelRegiment, keyof Pose | 'livery'>;

export const MARKER_KINDS = [
  'hero',
  'suppressed',
  'fleeing',
  'ready',
  'disrupted',
  'broken',
  'entangled',
  'warded',
  'blessed',
  'heartened',
  'ordered',
  'wounded',
  'favor',
  'stunned',
  'unbuttoned',
  'watching',
  'hiding',
  'spotted',
  'die',
] as const;
export type MarkerKind = (typeof MARKER_KINDS)[number];

/** A counter beside a unit. `words` stand in for its usual ones, as "Ordered: charge" does. */
export interface Marker {
  kind: MarkerKind;
  count?: number;
  words?: string;
}

/** A unit on the table. Every place and length is in inches. */
export type Piece = Regiment & {
  id: string;
  /** Empty for one that goes without a name plate. */
  name: string;
  markers: readonly Marker[];
  /** The units that are with it and have no piece of their own. */
  attached: readonly string[];
};

export function isLoose(regiment: Regiment): regiment is ModelRegiment & { shape: 'loose' } {
  return 'models' in regiment && regiment.shape === 'loose';
}

/** One man on a round base, an inch across. */
export function loneFigure(figure: FigureKind, posture?: Posture): Figures {
  const base = { width: 1, depth: 1, files: 1, ranks: 1 };
  return { ...base, figure, models: 1, shape: 'loose', heroes: [], ...(posture && { posture }) };
}

/** Its stands or its models. */
export function headcountOf(regiment: Regiment): number {
  return 'models' in regiment ? regiment.models : regiment.stands;
}

/** A unit's own piece, or that of the unit that it is attached to. */
export function pieceAmong(pieces: readonly Piece[], unit: string | null | undefined): Piece | undefined {
  return pieces.find(({ id, attached }) => id === unit || attached.some((other) => other === unit));
}
