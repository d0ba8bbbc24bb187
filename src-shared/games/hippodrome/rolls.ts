import type { Dice } from '../../core/dice/dice';
import type { RollTags } from '../../core/rules/house-rules';
import { LEG_TAGS, PLACE_TAGS, runnerTags, TEAM_TAGS as troops } from '../../racing/workshop';
import { legKind } from './course';
import type { Chariot, Race } from './race';

const states = {
  ...LEG_TAGS,
  ...PLACE_TAGS,
  ease: 'while easing',
  hold: 'while holding the pace',
  whip: 'while whipping on',
  damaged: 'in a damaged car',
  heat: 'in the heat',
  gale: 'in a gale',
  rain: 'in the rain',
};

export const ROLLS: Record<string, RollTags> = {
  'hippodrome.run': { troops, states, open: true },
  'hippodrome.control': { troops, states },
  'hippodrome.bash': { troops, states },
  'hippodrome.mishap': { troops, states, open: true },
  'hippodrome.save': { troops, states },
  'hippodrome.start': { troops, states: {}, open: true },
  'hippodrome.weather': { troops: {}, states: {}, open: true },
  'hippodrome.roll-off': { troops, states: { 'inside-lane': states['inside-lane'] }, open: true },
};

/** What a house rule can ask about a chariot's roll. It is worked out only where there is a rule to ask. */
export function tagsOf(race: Race, chariot: Chariot, dice: Dice): readonly string[] | undefined {
  if (dice.houseRules.length === 0) return undefined;
  return runnerTags(
    race,
    chariot,
    legKind(race),
    chariot.pace,
    chariot.damage > 0 && 'damaged',
    race.weather,
  );
}
