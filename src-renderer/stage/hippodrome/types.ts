import type { Theme } from '@shared/scene/circus/theme';
import type { StageOptions } from '../stage';

export type { Theme };

export interface TrackSquare {
  /** Higher is further ahead. Any integer will do. */
  row: number;
  /** Lane 1 is next to the spina. */
  lane: number;
}

export interface Racer extends TrackSquare {
  id: string;
  name: string;
  /** `#rrggbb` */
  colour: string;
  emblem: string;
  wrecked: boolean;
  disadvantage: boolean;
  bonusDice: number;
  rerolls: number;
}

export interface Pack {
  lanes: number;
  /** At `start` the racers stand at the gates, and at `finished` the line is seen crossed. */
  leg: 'start' | 'straight' | 'turn' | 'home' | 'finished';
  lapsRun: number;
  racers: Racer[];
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
  | { kind: 'finish' };

export interface HippodromeOptions extends StageOptions {
  theme: Theme;
  onMark(id: string): void;
  onHoverMark(id: string | null): void;
}
