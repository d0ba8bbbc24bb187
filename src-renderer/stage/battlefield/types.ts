import type { Polygon } from '@shared/field/polygon';
import type { Point, Pose } from '@shared/field/pose';
import type { Marker } from '@shared/scene/table/insignia';
import type { Regiment } from '@shared/scene/table/regiment';

/** Every place and length here is in inches on the table. */
export interface Piece extends Regiment {
  id: string;
  name: string;
  markers: readonly Marker[];
}

export type Tone = 'plain' | 'chosen' | 'good' | 'bad' | 'fire';

/** What is drawn on the table to help with a choice. */
export type Mark =
  | { kind: 'area'; outline: Polygon; tone: Tone; colour?: string; label?: string }
  | { kind: 'objective'; at: Point; radius: number; label: string; colour: string | null }
  | { kind: 'ring'; piece: string; tone: Tone }
  | { kind: 'ghost'; piece: string; pose: Pose; tone: Tone }
  | { kind: 'arrow'; points: readonly Point[]; tone: Tone; label?: string }
  /** A knob before a piece, which can be dragged to turn it. */
  | { kind: 'handle'; piece: string; pose: Pose };

export interface Fallen extends Pose {
  colour: string;
}

export type Effect =
  | { kind: 'volley'; from: string; to: string }
  | { kind: 'clash'; from: string; to: string }
  | { kind: 'dice'; at: Point; colour: string; dice: readonly { face: number; counts: boolean }[] }
  | { kind: 'caption'; at: Point; text: string; tone: Tone };

/** One animation: the pieces as it leaves them, the poses that any pass through, and what is seen meanwhile. */
export interface Beat {
  pieces: readonly Piece[];
  routes: Readonly<Record<string, readonly Pose[]>>;
  effects: readonly Effect[];
  ms: number;
}

export interface Grip {
  piece: string;
  by: 'body' | 'handle';
  at: Point;
}

/** What the user does, reported as it happens. */
export interface Intents {
  onHover(piece: string | null, at: Point | null): void;
  /** `adding` is true with Shift held. */
  onClick(piece: string | null, adding: boolean): void;
  onDoubleClick(piece: string): void;
  onBox(pieces: string[]): void;
  /** Says whether the piece may be dragged. If not, the drag pans the table. */
  onGrab(grip: Grip): boolean;
  onDrag(to: Point, over: string | null): void;
  /** `kept` is false if the drag was called off. */
  onDrop(kept: boolean): void;
  /** The table has been panned, zoomed or resized. */
  onView(): void;
}
