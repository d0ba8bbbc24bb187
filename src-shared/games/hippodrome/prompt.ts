import type { Prompt } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { verdict } from '../../racing/finish';
import { bendOf, hasWreck, isHome, legName } from './course';
import { driverOf } from './decide';
import { marginInWords } from './narration';
import { lanesOffered } from './orders';
import type { Chariot, Phase, Race } from './race';

export const PHASE_NAMES: Record<Phase, string> = {
  start: 'Start',
  orders: 'Orders',
  run: 'Run',
  between: 'Run',
  finish: 'Finish',
  over: 'Result',
};

const HAPPENING: Record<Exclude<Phase, 'over'>, Pick<Prompt, 'text' | 'rule'>> = {
  start: { text: 'The teams take their places in the stalls.', rule: 'start' },
  orders: { text: 'From the front, each driver picks a line and a pace.', rule: 'legs' },
  run: { text: 'One die each moves the field.', rule: 'run' },
  between: { text: 'One die each moves the field.', rule: 'run' },
  finish: { text: 'They cross the line.', rule: 'finish' },
};

function question(race: Race, driver: Chariot): string {
  const pick = lanesOffered(race, driver).length > 1 ? 'a line and a pace' : 'a pace';
  if (hasWreck(race, race.leg, driver.lane)) return `a wreck lies in your lane! Pick ${pick}.`;
  if (isHome(race)) return 'the finish is in sight. How will you go for it?';
  const [bend, next] = [bendOf(race, race.leg), bendOf(race, race.leg + 1)];
  if (bend) return `pick ${pick} for this ${bend} turn.`;
  return `pick ${pick}.${next ? ` A ${next} turn comes next.` : ''}`;
}

export function promptOf(race: Race, side: SideId | null): Prompt {
  const phase = PHASE_NAMES[race.phase];
  if (race.phase === 'over')
    return { turn: 'Finished', phase, text: verdict(race, race.places, marginInWords(race)), rule: 'finish' };
  const turn = race.phase === 'start' ? 'At the gates' : legName(race, race.leg);
  const driver = driverOf(race);
  if (driver && driver.id === side)
    return { turn, phase, text: `${driver.name}: ${question(race, driver)}`, rule: 'pace' };
  if (race.tasks.length > 0) return { turn, phase, text: 'A mishap has to be rolled for.', rule: 'mishap' };
  return { turn, phase, ...HAPPENING[race.phase] };
}
