import type { Frame } from '@shared/core/match/frames';
import type { Game } from '@shared/core/rules/rules';

export type { Frame };

/** A play surface. It is handed states and steps, and decides nothing. */
export interface PlaySurface<G extends Game = Game> {
  /** At once. It also ends any animation, and resolves its promise. */
  show(state: G['state']): void;
  /** `tempo` multiplies every duration, and is more than 0. `ahead` gives the frames that are to follow with no pause. */
  play(frame: Frame<G>, tempo: number, ahead: () => Frame<G>[]): Promise<void>;
}
