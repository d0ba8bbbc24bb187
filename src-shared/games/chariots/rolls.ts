import type { Dice } from '../../core/dice/dice';
import type { RollTags } from '../../core/rules/house-rules';
import { LEG_TAGS, PLACE_TAGS, runnerTags, TEAM_TAGS as troops } from '../../racing/workshop';
import { legKind } from './course';
import type { Chariot, Race } from './race';

const anywhere = { ...PLACE_TAGS, swerved: 'after a swerve' };
const states = { ...LEG_TAGS, ...anywhere };
const defences = { bash: 'against a bash', whip: 'against a whip', barge: 'against a bash to get past' };

export const ROLLS: Record<string, RollTags> = {
  'chariots.jockey': { troops, states },
  'chariots.control': { troops, states: anywhere },
  'chariots.bonus': { troops, states },
  'chariots.bash': { troops, states },
  'chariots.barge': { troops, states },
  'chariots.whip': { troops, states },
  'chariots.defend': { troops, states: { ...states, ...defences } },
  'chariots.mishap': { troops, states, open: true },
  'chariots.save': { troops, states },
  'chariots.start': { troops, states: {}, open: true },
  'chariots.rerolls': { troops, states: {}, open: true },
  'chariots.roll-off': { troops, states: { 'inside-lane': anywhere['inside-lane'] }, open: true },
};

const NONE: readonly string[] = [];

/** What a house rule can ask about a chariot's roll. Races are simulated by the million, so it waits to be asked. */
export function tagsOf(race: Race, chariot: Chariot, dice: Dice, more?: string): readonly string[] {
  if (dice.houseRules.length === 0) return NONE;
  return runnerTags(race, chariot, legKind(race.leg, race.options), chariot.swerved && 'swerved', more);
}
