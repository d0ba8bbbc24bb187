import type { Markers } from '@shared/scene/circus/tags';
import type { Going, Livery, Theme } from '@shared/scene/circus/theme';
import type { StageOptions } from '../stage';

export type { Going, Theme };

export interface TrackSquare {
  /** Higher is further ahead. Any integer will do. */
  row: number;
  /** Lane 1 is next to the spina. */
  lane: number;
}

export interface Racer extends TrackSquare, Markers {
  id: string;
  name: string;
  /** `#rrggbb` */
  colour: string;
  emblem: string;
  wrecked: boolean;
}

export interface Pack {
  lanes: number;
  /** At `start` the racers stand at the gates, and at `finished` the line is seen crossed. */
  leg: 'start' | 'straight' | 'turn' | 'home' | 'finished';
  lapsRun: number;
  racers: Racer[];
  /** Those of earlier laps that lie ahead in this leg. */
  wrecks?: Wreck[];
}

export interface Wreck extends Livery {
  lane: number;
}

/** A square to click, with a short label such as "Bash 25%". */
export interface SquareMark extends TrackSquare {
  id: string;
  kind: 'move' | 'stay' | 'attack';
  label: string;
}

/** How a change is acted out. Where everyone ends up is the pack's business alone. */
export type RaceEffect =
  | { kind: 'surge' | 'swerve' | 'stumble' | 'wreck' | 'blocked'; racer: string }
  | { kind: 'bash' | 'whip'; racer: string; target: string; landed: boolean }
  | { kind: 'callout'; racer: string; text: string; tone: 'good' | 'bad' | 'plain' }
  | { kind: 'dice'; racer: string; faces: number[]; passed: boolean | null }
  | { kind: 'breakaway' }
  | { kind: 'leg' }
  | { kind: 'finish'; winner?: string | undefined };

export interface HippodromeOptions extends StageOptions {
  theme: Theme;
  going?: Going | undefined;
  onMark(id: string): void;
  onHoverMark(id: string | null): void;
}
