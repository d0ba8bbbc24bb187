import type { Roll } from '../../../core/dice/roll';
import type { SideId } from '../../../core/side';
import type { Placement } from '../../../kit/deployment';
import type { Verdict } from '../../../kit/victory';
import type { PhaseEvent } from '../../../kit/phases';
import type { Arc } from '../../../space/contact';
import type { Pose } from '../../../space/pose';
import type { Order } from './actions';
import type { Formation, Tray } from './formations';
import type { Shot } from './missile-table';
import type { Shock } from './options';
import type { Command, Defeat, State, Unit, Volley } from './state';

export const CONDITIONS = ['disrupted', 'broken', 'entangled', 'warded', 'heartened', 'blessed'] as const;
export type Condition = (typeof CONDITIONS)[number];

export type Harm = 'melee' | 'missiles' | 'backlash' | 'crumbling' | 'banishing';
export type Flight = 'fall-back' | 'retreat' | 'flight' | 'banished';

/** One unit's part in one move. The path ends where the unit does. */
interface March {
  unit: string;
  path: Pose[];
}

export interface Meeting {
  unit: string;
  enemy: string;
  arc: Arc;
}

/** One unit's attack on another. Its rolls are the dice to hit, then any saves, then any dice to injure. */
export interface Blows {
  unit: string;
  target: string;
  rolls: Roll[];
  criticals: number;
  damage: number;
  byHero: boolean;
}

export type Event =
  | { type: 'unitsDeployed'; side: SideId; placements: Placement[] }
  | { type: 'sideFinished'; side: SideId }
  | { type: 'turnBegan'; turn: number }
  | PhaseEvent<State>
  | { type: 'unitArrived'; unit: string; to: Pose }
  | { type: 'favorGained'; unit: string; favor: number; rolls: Roll[] }
  | { type: 'rolledOff'; rolls: Roll[]; winner: SideId | null }
  /** Both list all of the side's orders. */
  | { type: 'ordersPlotted'; side: SideId; commands: Command[] }
  | { type: 'ordersDeclared'; side: SideId; commands: Command[]; revealed: boolean }
  /** A hero needs no roll to do something himself. */
  | { type: 'orderTested'; unit: string; order: Order; roll: Roll | null; obeyed: boolean }
  | { type: 'orderLapsed'; unit: string; why: string }
  | { type: 'heroJoined'; unit: string; regiment: string }
  | { type: 'heroDetached'; unit: string; to: Pose; stranded: boolean }
  | { type: 'formationChanged'; unit: string; formation: Formation; tray: Tray; to: Pose }
  | { type: 'prayerMade'; unit: string; power: string; targets: string[]; roll: Roll; cost: number }
  | { type: 'spellCast'; unit: string; power: string; target: string; roll: Roll }
  | { type: 'counterTried'; unit: string; roll: Roll }
  | { type: 'counterDeclined'; side: SideId }
  | { type: 'spellTookEffect'; unit: string; power: string; target: string }
  | { type: 'willTested'; unit: string; power: string; roll: Roll }
  /** `power` is the spell or miracle that shot, if it was one. */
  | ({ type: 'volleyShot'; power: string | null } & Volley & Shot)
  | { type: 'unitFaced'; unit: string; enemy: string; to: Pose }
  | { type: 'regimentsMoved'; move: number; marches: March[] }
  | ({ type: 'unitCharged' } & Meeting)
  | { type: 'chargeFellShort'; unit: string; target: string }
  | { type: 'unitLeft'; unit: string }
  | ({ type: 'blowsStruck' } & Blows)
  | { type: 'meleeDecided'; units: string[]; taken: Record<SideId, number>; beaten: Defeat[] }
  /** It has a roll where no earlier event holds the dice for it. */
  | { type: 'damageTaken'; unit: string; damage: number; cause: Harm; roll?: Roll }
  | { type: 'unitLost'; unit: string; cause: 'destroyed' | 'fled' | 'overrun' | 'removed'; by: string[] }
  | { type: 'courageTested'; unit: string; roll: Roll; result: 'steady' | 'crumbling' | Shock }
  | { type: 'unitDisrupted'; unit: string; until: number; pinned: boolean }
  | { type: 'unitBroke'; unit: string; heading: number; by: string[] }
  | { type: 'unitDriven'; unit: string; to: Pose; flight: Flight }
  | { type: 'conditionChanged'; unit: string; condition: Condition; on: boolean; becomes: Partial<Unit> }
  | { type: 'rallyTested'; unit: string; roll: Roll }
  | { type: 'vigorRegained'; unit: string; vigor: number; cause: 'rally' | 'healing' | 'raising'; roll: Roll }
  | { type: 'battleEnded'; verdict: Verdict }
  /** The umpire's work: the unit as it now is. */
  | { type: 'unitRuled'; ruling: 'placed' | 'added' | 'changed' | 'strength' | 'condition'; unit: Unit };
