import type { SideId } from '../core/side';
import type { Mark } from './tables';

type Happening =
  | { type: 'turnBegan'; turn: number }
  | { type: 'incomeTaken'; side: SideId; amount: number }
  /** `event` is its place in the template. */
  | { type: 'eventBefell'; event: number; side: SideId; force: string | null; hero: string | null }
  | { type: 'placeTaken'; side: SideId; place: string; from: SideId | null }
  | { type: 'siegeLaid'; side: SideId; place: string }
  | { type: 'oathSworn'; place: string }
  | { type: 'forceMarched'; force: string; to: string }
  | { type: 'forceFellBack'; force: string; to: string; fought: boolean }
  | { type: 'forceSurrendered'; force: string; heroes: string[] }
  | { type: 'forceCutOff'; force: string }
  | { type: 'unitsJoined'; side: SideId; units: string[] }
  | { type: 'ranksFilled'; side: SideId; amount: number; diluted: string[] }
  | { type: 'roadTaken'; stage: string; result: 'won' | 'lost' }
  | { type: 'heirSucceeded'; hero: string; heir: string; leads: boolean; relics: Mark[] }
  | { type: 'duelFought'; duel: number; heroes: string[] }
  | { type: 'heroRansomed'; hero: string; captor: SideId; amount: number; leads?: boolean }
  | { type: 'unitBoughtBack'; side: SideId; unit: string; amount: number }
  /** What was changed is kept in words, since the values before it are not kept. */
  | { type: 'umpireRuled'; lines: string[]; reason: string }
  | { type: 'clubNoted'; line: string };

/** What the chronicle is written from. Forces come and go, so they are given by name; all else is by id. */
export type Fact = Happening & {
  /** The one side that knows of it, while there is fog. */
  secret?: SideId;
  /** A correction has made it needless. It is kept in case another correction calls for it again. */
  needless?: true;
};
