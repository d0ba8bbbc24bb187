import type { Dice } from '../../core/dice/dice';
import type { RollTags } from '../../core/rules/house-rules';
import { idFrom } from '../../core/words';
import { TEAM_COLOURS } from '../../kit/liveries';
import { RATINGS } from '../../kit/racing';
import { legKind } from './course';
import { running } from './positions';
import type { Chariot, Race } from './race';

const troops = {
  'good-horses': 'teams with good horses',
  'poor-horses': 'teams with poor horses',
  'good-driver': 'teams with a good driver',
  'poor-driver': 'teams with a poor driver',
  'good-car': 'teams with a good car',
  'poor-car': 'teams with a poor car',
  ...Object.fromEntries(TEAM_COLOURS.map(({ id, name }) => [`team-${id}`, `the team called ${name}`])),
};

const anywhere = {
  leading: 'in the leading row',
  trailing: 'in the last row',
  'inside-lane': 'in the inside lane',
  swerved: 'after a swerve',
};
const states = { straight: 'on a straight', turn: 'in a turn', home: 'in the home stretch', ...anywhere };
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

export function teamTags({ name, ratings }: Chariot): string[] {
  const rated = RATINGS.filter((rating) => ratings?.[rating]);
  return [
    `team-${idFrom(name)}`,
    ...rated.map((rating) => `${(ratings?.[rating] ?? 0) > 0 ? 'good' : 'poor'}-${rating}`),
  ];
}

const NONE: readonly string[] = [];

/** What a house rule can ask about a chariot's roll. Races are simulated by the million, so it waits to be asked. */
export function tagsOf(race: Race, chariot: Chariot, dice: Dice, more?: string): readonly string[] {
  if (dice.houseRules.length === 0) return NONE;
  const rows = running(race).map(({ row }) => row);
  return [
    ...teamTags(chariot),
    legKind(race.leg, race.options),
    chariot.row === Math.max(...rows) && 'leading',
    chariot.row === Math.min(...rows) && 'trailing',
    chariot.lane === 1 && 'inside-lane',
    chariot.swerved && 'swerved',
    more,
  ].filter((tag) => typeof tag === 'string');
}
