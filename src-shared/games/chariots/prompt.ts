import type { Prompt } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted } from '../../core/words';
import { verdict } from '../../racing/finish';
import { chariotOf } from '../../racing/pack';
import { legName } from './course';
import { RULE_OF_TEST } from './narration';
import type { Phase, Race, Task } from './race';
import { labels } from './rulebook';
import { chooserOf, turnOf } from './sequence';

export const PHASE_NAMES: Record<Phase, string> = {
  start: 'Start',
  rerolls: 'Rerolls',
  control: 'Control',
  steer: 'Steer',
  jockey: 'Jockey',
  bonus: 'Bonus dice',
  combat: 'Combat',
  finish: 'Finish',
  over: 'Result',
};

const HAPPENING: Record<Exclude<Phase, 'over'>, string> = {
  start: 'Each rolls a die for a place in the line-up.',
  rerolls: 'Each rolls for rerolls.',
  control: 'Each driver tests to hold the turn.',
  steer: 'From the back of the field, each may shift a lane.',
  jockey: 'Each tests to move up a length.',
  bonus: 'From the back of the field, each may spend a bonus die.',
  combat: 'Those side by side may bash or whip.',
  finish: 'They cross the line.',
};

export function promptOf(race: Race, side: SideId | null): Prompt {
  const { phase } = race;
  if (phase === 'over')
    return { turn: 'Finished', phase: PHASE_NAMES.over, text: verdict(race, race.places), rule: 'finish' };
  const turn = phase === 'start' || phase === 'rerolls' ? 'At the gates' : legName(race.leg, race.options);
  const task = turnOf(race)?.task;
  const asked = task && side !== null && chooserOf(race, task) === side ? question(race, task) : null;
  return { turn, phase: PHASE_NAMES[phase], text: HAPPENING[phase], rule: phase, ...asked };
}

function question(race: Race, task: Task): Pick<Prompt, 'text' | 'rule'> | null {
  const chariot = chariotOf(race, 'trial' in task ? task.trial.chariot : task.chariot);
  const ask = (text: string, rule: string): Pick<Prompt, 'text' | 'rule'> => ({
    text: `${chariot.name}: ${text}`,
    rule,
  });
  switch (task.kind) {
    case 'steer':
      return ask('shift a lane, or hold your line?', 'steer');
    case 'bonus':
      return ask(`spend a bonus die to move up? You have ${chariot.bonusDice}.`, 'bonus');
    case 'attack':
      return ask('bash, whip, or hold off?', 'combat');
    case 'blocked':
      return ask(`${chariotOf(race, task.by).name} is in the way. Bash through?`, RULE_OF_TEST.barge);
    case 'reroll': {
      const test = labels[`chariots.${task.trial.test}`];
      return ask(`the ${test} failed. Try again? You have ${counted(chariot.rerolls, 'reroll')}.`, 'rerolls');
    }
    default:
      return null;
  }
}
