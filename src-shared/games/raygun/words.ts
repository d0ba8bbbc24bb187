import type { Roll } from '../../core/dice/roll';
import type { LogLine, Prompt } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted, inches } from '../../core/words';
import { lineAbout, lineOnRoll, narrateBodies } from '../../kit/bodies/outcome';
import { unitOf, unitsOf } from '../../kit/forces';
import type { UnitMoved } from '../../kit/march/steps';
import { meleeSummary } from '../../kit/melee-summary';
import { battlePrompt, type PhaseWords } from '../../kit/prompt';
import { narrateTurns, withPlaying } from '../../kit/whole-turns';
import { distance } from '../../space/pose';
import { isFree, questionOf, type Question } from './rules/choices';
import { doctrineOf } from './rules/doctrines';
import type { Attack, Event, Phase, State } from './rules/state';
import { isTank, TROOPS } from './rules/troops';

export const PHASES: Record<Phase, PhaseWords> = {
  deployment: { phase: 'Deployment', text: 'The forces are drawn up.', rule: 'deployment' },
  'roll-off': { phase: 'Deployment', text: 'The sides roll for the first turn.', rule: 'turn' },
  doctrines: { phase: 'Doctrines', text: 'The suppressed try to rally.', rule: 'doctrines' },
  movement: { phase: 'Movement', text: 'The force moves.', rule: 'movement' },
  shooting: { phase: 'Shooting', text: 'The guns open up.', rule: 'shooting' },
  assault: {
    phase: 'Assault Fire',
    text: 'At close quarters both sides fire at once.',
    rule: 'assault-fire',
  },
  charges: { phase: 'Charges', text: 'Those who are close enough may charge.', rule: 'charges' },
  melee: { phase: 'Melee', text: 'Units in contact fight.', rule: 'melee' },
  over: { phase: 'Battle over', text: 'The battle is over.', rule: 'victory' },
};

function asking(view: State, about: Question): Partial<Prompt> {
  const free = counted(unitsOf(view, view.playing ?? '').filter((unit) => isFree(view, unit)).length, 'unit');
  const texts: Record<Question, string> = {
    deployment: 'Your force stands ready. Rearrange it within your zone if you like, then begin the battle.',
    doctrines: `Pick a unit and give it a doctrine: ${counted(view.points, 'point')} to spend.`,
    movement: `Drag a unit any way you like: ${free} can take orders. Most fire better halted.`,
    shooting: 'Your troops have picked their targets. Change any that you like, then fire.',
    charges: `Drag a unit onto an enemy to charge: ${free} can reach.`,
  };
  return { text: texts[about] };
}

const DOING: Record<Question, string> = {
  deployment: 'deploying',
  doctrines: 'calling their doctrines',
  movement: 'moving',
  shooting: 'choosing their targets',
  charges: 'choosing their charges',
};

export function prompt(view: State, side: SideId | null): Prompt {
  return withPlaying(
    view,
    battlePrompt(view, side, PHASES[view.phase], questionOf(view), { asking, doing: DOING }),
  );
}

/** A squad takes a plural verb, and a tank the singular, which `says` gives in brackets: "move[s]". */
function about(before: State, id: string, says: string, rule: string, ...rolls: Roll[]): LogLine {
  return lineAbout(
    before,
    id,
    says.replace(/\[(\w+)\]/, isTank(unitOf(before, id)) ? '$1' : ''),
    rule,
    ...rolls,
  );
}

function moveLine(before: State, { unit, to, charge, leftTable }: UnitMoved): LogLine {
  if (charge) {
    const line = about(before, unit, `charge[s] ${unitOf(before, charge.enemy).name}!`, 'charges');
    return { ...line, pieces: [unit, charge.enemy] };
  }
  const gone = distance(unitOf(before, unit), to);
  const says = leftTable
    ? 'leave[s] the table.'
    : gone < 0.05
      ? 'turn[s] on the spot.'
      : `move[s] ${inches(gone)}.`;
  return about(before, unit, says, 'movement');
}

const ATTACKS = {
  shooting: ['shoot[s] at', 'shooting'],
  assault: ['fire[s] point-blank at', 'assault-fire'],
  melee: ['strike[s] at', 'melee'],
} as const;

function attackLine(
  before: State,
  { unit, target, distance: at, hits, wounds, tank, rolls }: Attack,
): LogLine {
  const struck = unitOf(before, target);
  const harm = isTank(struck)
    ? { stunned: 'and one rattles the crew', destroyed: 'and one is fatal', none: 'and no harm' }[
        tank ?? 'none'
      ]
    : wounds === 0
      ? 'no wounds'
      : counted(wounds, 'wound');
  const [verb, rule] = ATTACKS[at];
  const line = about(before, unit, verb, isTank(struck) ? 'armor' : rule, ...rolls);
  const toll = hits === 0 ? 'no hits' : `${counted(hits, 'hit')}, ${harm}`;
  return {
    ...line,
    text: `${line.text} ${struck.name}: ${toll}.`,
    pieces: [unit, target],
    minor: at === 'melee',
  };
}

/** Only wounds between troops decide a melee, so one with a tank in it is told blow by blow. */
export function summarize(events: readonly Event[], before: State): LogLine | null {
  const strokes = events.flatMap((event) =>
    event.type === 'attackMade' && event.distance === 'melee'
      ? { unit: event.unit, target: event.target, harm: event.wounds }
      : [],
  );
  const hasTank = strokes.some(({ unit, target }) => [unit, target].some((id) => isTank(unitOf(before, id))));
  return hasTank ? null : meleeSummary(before, strokes);
}

const TESTS = {
  rallyTested: ['rally.', 'stay suppressed.', 'suppression'],
  suppressionTested: ['keep their heads up.', 'are suppressed.', 'suppression'],
  moraleTested: ['are beaten, but fight on.', 'are beaten, and their nerve goes.', 'morale'],
} as const;
const PICKED = { leader: 'their leader', heavy: 'a heavy weapon', giant: 'their biggest Brute' };

export function narrate(event: Event, before: State): LogLine | null {
  switch (event.type) {
    case 'rolledOff':
    case 'turnBegan':
      return narrateTurns(event, before);
    case 'rallyTested':
    case 'suppressionTested':
    case 'moraleTested':
      return lineOnRoll(before, event, TESTS[event.type]);
    case 'doctrineCalled': {
      const says = `take[s] the doctrine ${doctrineOf(before, event.doctrine).name}${event.rallies ? ', and rally' : ''}.`;
      return about(before, event.unit, says, 'doctrines');
    }
    case 'hatchSet':
      return lineAbout(before, event.unit, event.open ? 'unbuttons.' : 'buttons up.', 'tanks');
    case 'unitMoved':
      return moveLine(before, event);
    case 'attackMade':
      return attackLine(before, event);
    case 'harmTaken': {
      const { unit, picked, lost } = event;
      const toll = [
        ...(picked ? [`have ${PICKED[picked]} picked out`] : []),
        ...(lost > 0 && lost < unitOf(before, unit).strength
          ? [`lose ${counted(lost, 'model')}${picked ? ' in all' : ''}`]
          : []),
      ];
      return toll.length > 0
        ? {
            ...lineAbout(before, unit, `${toll.join(', and ')}.`, picked ? 'doctrines' : 'wounds'),
            minor: !picked,
          }
        : null;
    }
    case 'tankStunned':
      return lineAbout(before, event.unit, 'is Stunned.', 'stunned');
    case 'stunWorn':
      return event.turns === 0 ? lineAbout(before, event.unit, 'is no longer Stunned.', 'stunned') : null;
    case 'unitArrived':
      return about(before, event.unit, 'arrive[s] on the field.', 'deployment');
    case 'unitLost':
      return isTank(unitOf(before, event.unit)) && event.cause === 'destroyed'
        ? lineAbout(before, event.unit, 'is destroyed!', 'armor')
        : narrateBodies(event, before, TROOPS.terms.measure);
    case 'ranksClosed':
    case 'strengthLost':
    case 'targetsChosen':
      return null;
    default:
      return narrateBodies(event, before, TROOPS.terms.measure);
  }
}
