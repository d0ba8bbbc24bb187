import type { Piece } from '@shared/scene/table/piece';
import type { Remains } from '@shared/scene/table/regiment';
import type { Polygon } from '@shared/space/polygon';
import type { Point, Pose } from '@shared/space/pose';

export type { Piece };

/** `faint` is for what will happen if nobody says otherwise. */
export type MarkTone = 'plain' | 'chosen' | 'good' | 'bad' | 'fire' | 'faint';

/** What is drawn on the table to help with a choice, in inches. An attached unit's id stands for its host's piece. */
export type TableMark =
  | { kind: 'area'; outline: Polygon; tone: MarkTone; colour?: string; label?: string }
  /** Cells of a grid, with a line round them all. With `lit`, each is filled too. */
  | { kind: 'cells'; outlines: readonly Polygon[]; tone: MarkTone; lit: boolean }
  | { kind: 'objective'; at: Point; radius: number; label: string; colour: string | null }
  | { kind: 'ring'; piece: string; tone: MarkTone }
  /** A piece that is not on the table is given whole. */
  | { kind: 'ghost'; piece: string | Piece; pose: Pose; tone: MarkTone }
  | { kind: 'arrow'; points: readonly Point[]; tone: MarkTone; label?: string }
  /** The way by which a piece has come to where it is. */
  | { kind: 'trail'; piece: string; points: readonly Point[] }
  /** What each side lost in a melee. It goes to the first of `places` that is clear. */
  | { kind: 'score'; places: readonly Point[]; losses: readonly { colour: string; lost: number }[] }
  /** A dashed line, such as an arc or a range, with its label at the middle point. */
  | { kind: 'line'; points: readonly Point[]; tone: MarkTone; label?: string }
  /** It goes to the first of `else` that is clear, if it would cover something. */
  | { kind: 'label'; at: Point; else?: readonly Point[]; text: string; tone: MarkTone }
  /** A tape with a notch at every `notch` inches. */
  | { kind: 'ruler'; from: Point; to: Point; notch: number; label: string }
  /** Darkens all the table but these parts. */
  | { kind: 'dead-ground'; seen: readonly Polygon[] }
  /** A knob before a piece, which can be dragged to turn it. */
  | { kind: 'handle'; piece: string; pose: Pose };

export interface Fallen extends Pose {
  colour: string;
  remains: Remains;
}

export type BattleEffect =
  | { kind: 'volley'; from: string; to: string }
  /** Powder smoke along the firer's front, and dust where the shot falls. */
  | { kind: 'smoke'; from: string; to: string }
  | { kind: 'clash'; from: string; to: string }
  /** From an engine, in a high arc. */
  | { kind: 'stone'; from: string; to: string }
  | { kind: 'bolt'; from: string; to: string; colour: string }
  /** So many streaks of light, each from somewhere in one piece to somewhere in the other: rays, or tracer. */
  | { kind: 'rays'; from: string; to: string; colour: string; count: number }
  /** A shell or a grenade going off. */
  | { kind: 'blast'; at: Point; radius: number }
  /** It spreads to `radius` inches from the piece's middle, or else just covers the piece. */
  | { kind: 'aura'; piece: string; colour: string; radius?: number }
  | {
      kind: 'dice';
      at: Point;
      colour: string;
      sides?: number;
      dice: readonly { face: number; counts: boolean }[];
    }
  | { kind: 'caption'; at: Point; text: string; tone: MarkTone };

/** One animation: the pieces as it leaves them, the poses that any pass through, and what is seen meanwhile. */
export interface AnimationStep {
  pieces: readonly Piece[];
  routes: Readonly<Record<string, readonly Pose[]>>;
  /** The pieces that hop along their routes, over the rest. */
  flying?: readonly string[];
  effects: readonly BattleEffect[];
  ms: number;
}

export interface DragHandle {
  piece: string;
  by: 'body' | 'handle';
  at: Point;
}

/** What the user does, reported as it happens. */
export interface PointerListeners {
  onHover(piece: string | null, at: Point | null): void;
  /** `adding` is true with Shift held. */
  onClick(piece: string | null, adding: boolean, at: Point): void;
  onDoubleClick(piece: string): void;
  onBox(pieces: string[]): void;
  /** Says whether a drag from here is taken whatever it begins on, as a ruler's is. */
  onTrace?(from: Point, piece: string | null, shifted: boolean): boolean;
  /** Says whether the piece may be dragged. If not, the drag pans the table. */
  onGrab(grip: DragHandle): boolean;
  onDrag(to: Point, over: string | null): void;
  /** `kept` is false if the drag was called off. */
  onDrop(kept: boolean): void;
  /** The table has been panned, zoomed or resized. */
  onView(): void;
}
