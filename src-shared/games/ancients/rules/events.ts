import type { Roll } from '../../../core/dice/roll';
import type { SideId } from '../../../core/side';
import type { UnitMoved } from '../../../kit/march/steps';
import type { Verdict } from '../../../kit/victory';
import type { Pose } from '../../../space/pose';
import type { Placement } from './actions';
import type { Aim, Morale, Phase, State, Unit } from './state';

export interface StandsLost {
  type: 'standsLost';
  unit: string;
  stands: number;
  cause: 'shooting' | 'melee' | 'blocked' | 'trampled';
  /** Missile hits left over, which put a stand out of action. */
  hits: number;
}

export type Event =
  | { type: 'unitsDeployed'; side: SideId; placements: Placement[] }
  | { type: 'sideFinished'; side: SideId }
  | { type: 'turnBegan'; turn: number }
  | { type: 'phaseBegan'; phase: Phase; waiting: SideId[] }
  | { type: 'unitArrived'; unit: string; to: Pose }
  | { type: 'initiativeRolled'; rolls: Roll[]; winner: SideId | null }
  | { type: 'orderChosen'; side: SideId; first: SideId }
  | { type: 'targetsChosen'; aims: Aim[] }
  /** The hits wait on the target until all have shot. */
  | { type: 'volleyShot'; target: string; rolls: Roll[]; hits: number; by: string[] }
  | UnitMoved
  | { type: 'skirmishersCharged'; unit: string; charger: string }
  | { type: 'chargeReceived'; unit: string; charger: string }
  | { type: 'unitEvaded'; unit: string; charger: string; to: Pose }
  /** All whom it charged have evaded. */
  | { type: 'chargeBalked'; unit: string }
  | { type: 'pilumThrown'; unit: string; target: string; roll: Roll }
  /** Each roll names its striker and its target. */
  | { type: 'blowsStruck'; first: boolean; rolls: Roll[] }
  | { type: 'meleeDecided'; units: string[]; beaten: string[] }
  | StandsLost
  | { type: 'unitLost'; unit: string; cause: 'destroyed' | 'fled' | 'removed'; by: string[] }
  | { type: 'heroFell'; unit: string; hero: string }
  | ({ type: 'moraleTested'; unit: string; roll: Roll; reroll: boolean; mayReroll: boolean } & Morale)
  | { type: 'moraleAccepted'; unit: string }
  | ({ type: 'unitRetreated'; unit: string; to: Pose; from: string[] } & Morale)
  | { type: 'ranAmok'; unit: string; roll: Roll; to: Pose; from: string[] }
  | { type: 'unitTrampled'; unit: string; by: string; roll: Roll }
  | { type: 'followedUp'; unit: string; enemy: string; to: Pose; caught: boolean }
  | { type: 'battleEnded'; verdict: Verdict }
  | { type: 'unitPlaced'; unit: string; to: Pose; stands: number }
  | { type: 'strengthSet'; unit: string; stands: number; fielded: number }
  | { type: 'unitAdded'; unit: Unit }
  /** `condition` is null where it was the profile that changed. */
  | { type: 'unitChanged'; unit: Unit; condition: { label: string; on: boolean } | null }
  | ({ type: 'choicesRepaired' } & Pick<State, 'waiting' | 'aims' | 'threats' | 'beaten' | 'wavering'>);
