import { z } from 'zod';
import type { Roll } from '../../core/dice/roll';
import { idSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import { MOST_ENTRANTS, type GridSetup } from '../../kit/racing';
import type { FinishEvent } from '../../racing/finish';
import type { Pack, Runner, Square } from '../../racing/pack';
import { placementSchema } from '../../racing/umpire';
import type { Mishap, RaceOptions, Weather } from './options';
import type { Track } from './tracks';

/** From the slowest to the fastest. */
export const PACES = ['ease', 'hold', 'whip'] as const;
export type Pace = (typeof PACES)[number];

/** `between` follows one leg's run, before the next leg begins. */
export type Phase = 'start' | 'orders' | 'run' | 'between' | 'finish' | 'over';

/** A car that takes any more than this is wrecked. */
export const MOST_DAMAGE = 2;

export interface Chariot extends Runner {
  /** Its place on a season's grid, or null where the start is rolled for. */
  gridPlace: number | null;
  wind: number;
  damage: number;
  /** Null until its driver has given this leg's order. */
  pace: Pace | null;
  /** Its pace in the leg before. */
  lastPace: Pace;
  /** Has had a mishap in this leg, and will lose ground by it. */
  checked: boolean;
  /** The leg in which it was wrecked, which says where the wreck lies. */
  wreckedIn: number | null;
}

/** A roll that must be made before the race goes on. `by` is the rival who brought it about. */
export interface Task {
  kind: 'mishap' | 'save';
  chariot: SideId;
  by: SideId | null;
}

export interface Race extends Pack<Chariot> {
  options: RaceOptions;
  track: Track;
  /** Null until it has been rolled for. */
  weather: Weather | null;
  /** From 0. The home stretch follows those of the laps. */
  leg: number;
  phase: Phase;
  /** Those who have yet to give this leg's order. */
  queue: SideId[];
  tasks: Task[];
  attacks: number;
  /** Who led, or shared the lead, as the last lap began. */
  lastLapLeaders: SideId[];
}

export const actionSchema = z.object({
  type: z.literal('drive'),
  side: idSchema,
  pace: z.enum(PACES),
  /** His own lane or one beside it. To steer at a rival is to bash him. */
  lane: z.number().int(),
});
export type Order = z.infer<typeof actionSchema>;

const stationSchema = placementSchema.extend({
  wind: z.number().int().min(0).max(99),
  damage: z.number().int().min(0).max(MOST_DAMAGE),
});
export type Station = z.infer<typeof stationSchema>;

export const editSchema = z.object({
  type: z.literal('arrange'),
  leg: z.number().int().min(0),
  stations: z.array(stationSchema).max(MOST_ENTRANTS),
});
export type RaceEdit = z.infer<typeof editSchema>;

/** One chariot's part in the handful that moves the field. */
export interface Run {
  chariot: SideId;
  roll: Roll;
  lengths: number;
  /** The wind that it gains, or loses if negative. */
  wind: number;
  following: SideId | null;
  blockedBy: SideId | null;
}

export type RaceEvent =
  | { type: 'weatherSet'; weather: Weather; roll: Roll }
  | { type: 'linedUp'; grid: (Square & { chariot: SideId; wind: number })[]; rolls: Roll[] }
  | { type: 'legBegan'; leg: number; queue: SideId[] }
  | { type: 'lastLapBegan'; leaders: SideId[] }
  | { type: 'phaseBegan'; phase: Phase }
  | { type: 'tasksSet'; tasks: Task[] }
  | { type: 'ordered'; chariot: SideId; pace: Pace; lane: number }
  | { type: 'bashed'; chariot: SideId; target: SideId; roll: Roll; victim: SideId | null }
  | { type: 'controlTested'; rolls: Roll[] }
  | { type: 'mishapRolled'; chariot: SideId; mishap: Mishap; roll: Roll }
  | { type: 'saveRolled'; chariot: SideId; roll: Roll }
  | { type: 'damaged'; chariot: SideId }
  | { type: 'wrecked'; chariot: SideId; by: SideId | null }
  | { type: 'ran'; runs: Run[] }
  | FinishEvent
  | { type: 'arranged'; leg: number; stations: Station[] };

export interface Hippodrome {
  setup: GridSetup;
  options: RaceOptions;
  state: Race;
  action: Order;
  event: RaceEvent;
  edit: RaceEdit;
}
