import type { Roll } from '../../core/dice/roll';
import type { LogLine } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted, listed } from '../../core/words';
import { finishInWords } from '../../racing/finish';
import { chariotOf, frontToBack } from '../../racing/pack';
import { legName } from './course';
import type { Theme } from './options';
import type { Race, RaceEvent, Trial } from './race';

const FLAVOUR = {
  chariots: {
    away: 'The gates fly open',
    urge: ['gives the horses their heads', 'calls on the horses', 'leans out over the reins'],
    labour: ['cannot find the pace', 'gets nothing more from the horses', 'holds station'],
    wreck: [
      'goes over in a storm of splinters',
      'loses a wheel and is flung clear',
      'smashes into the spina',
    ],
    whip: 'lashes out at',
    bash: 'swings the wheels into',
  },
  rockets: {
    away: 'The lights go out',
    urge: ['opens the throttle', 'lights the booster', 'dumps in more fuel'],
    labour: ['cannot find the pace', 'coughs and splutters', 'holds station'],
    wreck: ['cartwheels away in flames', 'blows a nozzle and ejects', 'ploughs into the barrier'],
    whip: 'turns the exhaust on',
    bash: 'swings the fins into',
  },
} satisfies Record<Theme, unknown>;

/** More teams than this are not named one by one. */
const MOST_NAMED = 6;

export const RULE_OF_TEST: Record<Trial['test'], string> = {
  control: 'control',
  save: 'mishap',
  jockey: 'jockey',
  bonus: 'bonus',
  barge: 'jockey',
  bash: 'combat',
  whip: 'combat',
  defend: 'combat',
};

export function narrate(event: RaceEvent, race: Race): LogLine | null {
  const flavour = FLAVOUR[race.options.theme];
  const name = (id: SideId): string => chariotOf(race, id).name;
  const about = (id: SideId, text: string, rule: string, ...rolls: Roll[]): LogLine => ({
    text: `${name(id)} ${text}`,
    side: id,
    pieces: [id],
    rolls,
    rule,
  });
  // Varied by the state of the race, so that a replay reads the same.
  const oneOf = (phrases: string[], id: SideId): string =>
    phrases[(race.leg + chariotOf(race, id).lane + chariotOf(race, id).bonusDice) % phrases.length] ?? '';

  switch (event.type) {
    case 'linedUp': {
      const front = event.grid.filter(({ row }) => row === 0).map(({ chariot }) => name(chariot));
      const text = `${flavour.away}, and ${listed(front)} ${front.length > 1 ? 'are' : 'is'} first away.`;
      return { text, rolls: event.grid.map(({ roll }) => roll), rule: 'start' };
    }
    case 'rerollsDealt': {
      if (event.hands.every(({ rerolls }) => rerolls === 0)) return null;
      const hands = event.hands.map(({ chariot, rerolls }) => `${name(chariot)} ${rerolls}`);
      const text =
        hands.length > MOST_NAMED ? 'Each team takes its rerolls.' : `Rerolls: ${hands.join(', ')}.`;
      return { text, rolls: event.hands.flatMap(({ roll }) => roll ?? []), rule: 'rerolls', routine: true };
    }
    case 'legBegan':
      return { text: legName(event.leg, race.options), heading: true };
    case 'tested': {
      const { trial, roll } = event;
      const text = testInWords(trial, roll.passed === true, name, (phrases) =>
        oneOf(flavour[phrases], trial.chariot),
      );
      const how = roll.secondTry ? 'rerolls, and ' : trial.test === 'bonus' ? 'spends a bonus die, and ' : '';
      const routine = ['jockey', 'bonus'].includes(trial.test) || (trial.test === 'control' && !!roll.passed);
      return { ...about(trial.chariot, how + text, RULE_OF_TEST[trial.test], roll), routine };
    }
    case 'mishapRolled': {
      const text = {
        swerve: 'skids.',
        'fall-back': 'has to check hard.',
        'possible-wreck': 'is up on one wheel!',
      };
      return about(event.chariot, text[event.mishap], 'mishap', event.roll);
    }
    case 'swerved':
      return about(event.chariot, 'swerves, and will jockey at a disadvantage.', 'mishap');
    case 'fellBack':
      return about(event.chariot, 'falls back a length.', 'mishap');
    case 'wrecked':
      return about(event.chariot, `${oneOf(flavour.wreck, event.chariot)}. Wrecked!`, 'mishap');
    case 'steered': {
      const chaser = frontToBack(race).find(
        ({ row, lane }) => row === event.to.row - 1 && lane === event.to.lane,
      );
      const way = event.to.lane < chariotOf(race, event.chariot).lane ? 'cuts inside' : 'swings wide';
      const text = chaser ? `${way} to block ${chaser.name}.` : `${way}.`;
      return { ...about(event.chariot, text, 'steer'), routine: !chaser };
    }
    case 'movedUp':
      return about(event.chariot, progressInWords(race, event.chariot, event.to.row), 'jockey');
    case 'blocked':
      return about(event.chariot, `is boxed in behind ${name(event.by)}.`, 'jockey');
    case 'swapped':
      return about(event.chariot, `forces a way past ${name(event.with)}!`, 'jockey');
    case 'attacked': {
      const blow = event.attack === 'barge' ? 'drives straight at' : flavour[event.attack];
      return about(event.chariot, `${blow} ${name(event.target)}.`, RULE_OF_TEST[event.attack]);
    }
    case 'bonusDieLost':
      return about(event.chariot, 'flinches, and loses a bonus die.', 'combat');
    case 'rolledOff':
    case 'finished':
      return finishInWords(event, race);
    case 'arranged':
      return { text: 'The umpire sets the field by hand.' };
    default:
      return null;
  }
}

function testInWords(
  trial: Trial,
  passed: boolean,
  name: (id: SideId) => string,
  flavour: (phrases: 'urge' | 'labour') => string,
): string {
  switch (trial.test) {
    case 'control':
      return passed ? 'takes the turn cleanly.' : 'loses control in the turn!';
    case 'save':
      return passed ? 'wrenches it upright.' : 'cannot hold it!';
    case 'jockey':
    case 'bonus':
      return `${flavour(passed ? 'urge' : 'labour')}.`;
    case 'bash':
    case 'barge':
    case 'whip':
      return passed ? `is on target, and ${name(trial.target)} must defend.` : 'misses.';
    case 'defend':
      return passed ? `fends off ${name(trial.attacker)}.` : `is caught by ${name(trial.attacker)}!`;
  }
}

function progressInWords(race: Race, id: SideId, row: number): string {
  const rivals = frontToBack(race).filter((chariot) => chariot.id !== id);
  const lead = row - (rivals[0]?.row ?? row - 2);
  if (lead > 1) return rivals.length > 0 ? `pulls ${counted(lead, 'length')} clear.` : 'races on alone.';
  if (lead === 1) return 'takes the lead!';
  const level = rivals.filter((rival) => rival.row === row).map((rival) => rival.name);
  return level.length > 0 && level.length < 3 ? `draws level with ${listed(level)}.` : 'gains a length.';
}
