import type { Roll } from '../../core/dice/roll';
import type { LogLine } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted, listed, signed } from '../../core/words';
import { finishInWords } from '../../racing/finish';
import { chariotOf, frontToBack, leadersOf } from '../../racing/pack';
import { bendOf, isHome, legName, wrecksIn } from './course';
import { evolve } from './evolve';
import type { Mishap, Weather } from './options';
import { MOST_DAMAGE, type Race, type RaceEvent, type Run } from './race';
import { shelterAt } from './running';

const WEATHER_WORDS: Record<Weather, string> = {
  fair: 'It is a fair day',
  heat: 'The heat is fierce, and the horses will tire',
  gale: 'A gale is blowing, and it pays to follow',
  rain: 'It is raining, and the turns are slippery',
};

const MISHAP_WORDS: Record<Mishap, string> = {
  skid: 'skids, and will lose a length.',
  scrape: 'hits hard, and will lose a length.',
  tip: 'is up on one wheel!',
};

const WRECKS = [
  'goes over in a storm of splinters',
  'loses a wheel and is flung clear',
  'is dragged from the car',
];

/** " by a nose", or nothing for a lone survivor. */
export function marginInWords(race: Race): string {
  const [first, second] = frontToBack(race);
  if (!first || !second) return '';
  const lead = first.row - second.row;
  return ` by ${lead === 0 ? 'a nose' : lead === 1 ? 'a length' : `${lead} lengths`}`;
}

function orderInWords(race: Race, { chariot: id, pace, lane }: RaceEvent & { type: 'ordered' }): string {
  const chariot = chariotOf(race, id);
  const leader = shelterAt(race, { row: chariot.row, lane });
  const speed = {
    ease: 'eases',
    hold: 'holds the pace',
    whip: isHome(race) ? 'sprints for the line' : 'whips on',
  }[pace];
  if (lane === chariot.lane) return leader ? `${speed} behind ${leader.name}.` : `${speed}.`;
  const way = leader ? `tucks in behind ${leader.name}` : lane < chariot.lane ? 'cuts inside' : 'swings out';
  return `${way} and ${speed}.`;
}

function leadInWords(before: Race, after: Race): string {
  const [was, now] = [leadersOf(before), leadersOf(after)];
  const [only = '', ...level] = now;
  const names = now.map((id) => chariotOf(after, id).name);
  if (level.length > 0)
    return `${level.length > 2 ? `${now.length} teams` : listed(names)} are neck and neck!`;
  const margin = marginInWords(after);
  if (was.length === 1 && was.includes(only))
    return `${listed(names)} ${margin ? `leads${margin}` : 'races on alone'}.`;
  return `${listed(names)} takes the lead!`;
}

function runInWords(race: Race, { chariot, lengths, wind, following, blockedBy }: Run): string {
  const name = (id: SideId): string => chariotOf(race, id).name;
  const notes = [
    `${name(chariot)} makes ${counted(lengths, 'length')}`,
    blockedBy && `held up by ${name(blockedBy)}`,
    wind !== 0 && `wind ${signed(wind)}`,
    following && `sheltered by ${name(following)}`,
  ];
  return `${notes.filter(Boolean).join(', ')}.`;
}

export function narrate(event: RaceEvent, race: Race): LogLine | null {
  const name = (id: SideId | null): string => chariotOf(race, id ?? '').name;
  const about = (id: SideId, text: string, rule: string, ...rolls: Roll[]): LogLine => ({
    text: `${name(id)} ${text}`,
    side: id,
    pieces: [id],
    rolls,
    rule,
  });

  switch (event.type) {
    case 'weatherSet':
      return { text: `${WEATHER_WORDS[event.weather]}.`, rolls: [event.roll], rule: 'weather' };
    case 'linedUp':
      return {
        text: `The gates fly open at ${race.track.name}, with ${name(event.grid[0]?.chariot ?? null)} on the inside.`,
        rolls: event.rolls,
        rule: 'start',
      };
    case 'legBegan': {
      const wrecks = wrecksIn(race, event.leg).length;
      return { text: `${legName(race, event.leg)}${wrecks > 0 ? ', past the wreckage' : ''}`, heading: true };
    }
    case 'ordered':
      return { ...about(event.chariot, orderInWords(race, event), 'pace'), routine: true };
    case 'bashed': {
      const result =
        event.victim === null
          ? 'and misses.'
          : event.victim === event.target
            ? 'and strikes home!'
            : 'and comes off worse!';
      return about(
        event.chariot,
        `swings the wheels at ${name(event.target)}, ${result}`,
        'bash',
        event.roll,
      );
    }
    case 'controlTested': {
      const names = (passed: boolean): string[] =>
        event.rolls.filter((roll) => roll.passed === passed).map(({ roller }) => name(roller));
      const [failed, isTurn] = [names(false), bendOf(race, race.leg) !== null];
      const safe = isTurn
        ? 'All come through the turn.'
        : `${listed(names(true))} ${event.rolls.length > 1 ? 'keep' : 'keeps'} control.`;
      const text = `${listed(failed)} ${failed.length > 1 ? 'lose' : 'loses'} control${isTurn ? ' in the turn' : ''}!`;
      return {
        text: failed.length > 0 ? text : safe,
        rolls: event.rolls,
        rule: 'control',
        routine: failed.length === 0,
      };
    }
    case 'mishapRolled':
      return about(event.chariot, MISHAP_WORDS[event.mishap], 'mishap', event.roll);
    case 'saveRolled':
      return about(
        event.chariot,
        event.roll.passed ? 'wrenches it upright.' : 'cannot hold it!',
        'mishap',
        event.roll,
      );
    case 'damaged': {
      const isAgain = chariotOf(race, event.chariot).damage > 0;
      return about(
        event.chariot,
        isAgain ? 'has a car that is barely holding together.' : 'has a damaged car.',
        'damage',
      );
    }
    case 'wrecked': {
      // Varied by the state of the race, so that a replay reads the same.
      const { lane, damage } = chariotOf(race, event.chariot);
      const how =
        damage < MOST_DAMAGE ? WRECKS[(race.leg + lane) % WRECKS.length] : 'feels the battered car break up';
      return about(event.chariot, `${how}. Wrecked${event.by ? ` by ${name(event.by)}` : ''}!`, 'wrecks');
    }
    case 'ran': {
      const held = event.runs.flatMap(({ chariot, blockedBy }) => (blockedBy ? name(chariot) : []));
      const traffic = held.length > 0 ? ` ${listed(held)} ${held.length > 1 ? 'are' : 'is'} boxed in.` : '';
      return {
        // The line is read as the run begins, so the last one must not give the result away.
        text: isHome(race) ? 'The crowd is on its feet!' : leadInWords(race, evolve(race, event)) + traffic,
        details: event.runs.map((run) => runInWords(race, run)),
        rolls: event.runs.map(({ roll }) => roll),
        rule: 'run',
      };
    }
    case 'rolledOff':
    case 'finished':
      return finishInWords(event, race, marginInWords(race));
    case 'arranged':
      return { text: 'The umpire sets the field by hand.' };
    default:
      return null;
  }
}
