import type { Roll } from '@shared/core/dice/roll';
import { memoized } from '@shared/core/memoized';
import { sentenceCase } from '@shared/core/words';
import {
  bodyOf,
  findPower,
  has,
  isEngine,
  madisonHill,
  orderInWords,
  piecesOf,
  powerName,
  type Event,
  type State,
} from '@shared/games/madison-hill';
import type { MadisonHill } from '@shared/games/madison-hill/rules/game';
import { unitOf } from '@shared/kit/forces';
import { clamp, distance } from '@shared/space/pose';
import type { BattleEffect, MarkTone } from '../../stage/battlefield';
import { ARC_CRIES, arrivalCue, PLACING_CUE } from '../../table/battle/marching';
import { caption, diceOf, type Cue, type EventAnimator } from '../../table/battle/staging';

const HOLY = '#ffe08a';
const GLOWS: Record<string, string> = {
  firepower: '#ff7a2a',
  disrupt: '#9b5de5',
  entangle: '#58c24d',
  ward: '#6ec6ff',
  raise: '#8ff0c0',
};

function lightOf({ options }: State, id: string): string {
  const power = findPower(options, id);
  return (power && power.school !== 'miracle' && GLOWS[power.effect.kind]) || HOLY;
}

const FLIGHTS = { 'fall-back': 'Fall Back', retreat: 'Retreat!', flight: 'Fleeing', banished: 'Banished!' };
const LOSSES = { destroyed: 'Destroyed', fled: 'Fled', overrun: 'Smashed', removed: 'Removed' };

const piecesIn = memoized(piecesOf);

function cueOf(event: Event, state: State): Cue | null {
  const body = (id: string): string => bodyOf(state, unitOf(state, id))?.id ?? id;
  const says = (id: string, text: string, tone: MarkTone): BattleEffect =>
    caption(unitOf(state, body(id)), text, tone);
  const dice = (...rolls: Roll[]): BattleEffect[] =>
    rolls.flatMap((roll) => diceOf(state, piecesIn(state), roll));
  const rolled = (id: string, ms: number, ...effects: BattleEffect[]): Cue => ({
    kind: 'roll',
    ms,
    about: body(id),
    effects,
  });
  const changed = (id: string, text: string, tone: MarkTone, ms: number = 420): Cue => ({
    kind: 'loss',
    ms,
    about: body(id),
    effects: [says(id, text, tone)],
  });
  const glow = (id: string, power: string, radius?: number): BattleEffect => ({
    kind: 'aura',
    piece: body(id),
    colour: lightOf(state, power),
    ...(radius !== undefined && { radius }),
  });
  const bolt = (from: string, to: string, power: string): BattleEffect[] =>
    body(from) === body(to)
      ? []
      : [{ kind: 'bolt', from: body(from), to: body(to), colour: lightOf(state, power) }];

  switch (event.type) {
    case 'unitsDeployed':
    case 'unitRuled':
      return PLACING_CUE;
    case 'unitArrived':
      return arrivalCue(event);
    case 'favorGained':
      return rolled(event.unit, 350, says(event.unit, `+${event.favor} favor`, 'chosen'));
    case 'rolledOff':
      return { kind: 'roll', ms: 400, about: null, effects: dice(...event.rolls) };
    case 'orderTested': {
      const cry = event.obeyed
        ? says(event.unit, orderInWords(state, event.order), 'good')
        : says(event.unit, 'Not heeded', 'bad');
      return event.roll ? rolled(event.unit, event.obeyed ? 380 : 600, cry, ...dice(event.roll)) : null;
    }
    case 'heroJoined':
    case 'heroDetached':
    case 'formationChanged':
    case 'unitFaced':
    case 'unitLeft':
      return { kind: 'move', ms: 320, about: event.unit };
    case 'prayerMade': {
      const { unit, power, roll, targets } = event;
      const { effect, reach, school } = findPower(state.options, power) ?? {};
      if (!roll.passed)
        return rolled(
          unit,
          600,
          says(unit, school === 'ability' ? 'Fails' : 'Not heard', 'bad'),
          ...dice(roll),
        );
      const radius =
        effect?.kind === 'banish' ? (reach ?? 0) + unitOf(state, body(unit)).width / 2 : undefined;
      const light = [glow(unit, power, radius), ...targets.map((id) => glow(id, power))];
      return rolled(unit, 900, says(unit, powerName(state, power), 'chosen'), ...dice(roll), ...light);
    }
    case 'spellCast': {
      const { unit, power, roll } = event;
      const signs = roll.passed
        ? [says(unit, powerName(state, power), 'chosen'), glow(unit, power)]
        : [says(unit, 'Fizzles', 'bad')];
      return rolled(unit, 600, ...signs, ...dice(roll));
    }
    case 'counterTried': {
      const { unit, roll } = event;
      const cry = roll.passed ? says(unit, 'Countered!', 'good') : says(unit, 'Not countered', 'bad');
      return rolled(unit, 650, cry, ...dice(roll));
    }
    case 'spellTookEffect':
      return rolled(
        event.target,
        600,
        ...bolt(event.unit, event.target, event.power),
        glow(event.target, event.power),
      );
    case 'volleyShot': {
      const { unit, target, power, rolls } = event;
      const missile: BattleEffect = {
        kind: isEngine(unitOf(state, unit)) ? 'stone' : 'volley',
        from: unit,
        to: body(target),
      };
      const flight =
        power === null
          ? [missile]
          : findPower(state.options, power)?.school !== 'spell'
            ? bolt(unit, target, power)
            : [];
      return rolled(target, flight.length > 0 ? 700 : 380, ...flight, ...dice(...rolls.slice(0, 1)));
    }
    case 'willTested':
      return rolled(
        event.unit,
        450,
        ...dice(event.roll),
        ...(event.roll.passed ? [says(event.unit, 'Resisted', 'good')] : []),
      );
    case 'regimentsMoved': {
      const routes = Object.fromEntries(event.marches.map(({ unit, path }) => [unit, path]));
      const flying = Object.keys(routes).filter((id) => has(unitOf(state, id), 'flies'));
      return { kind: 'roll', ms: event.move === 1 ? 1100 : 750, about: null, routes, flying };
    }
    case 'unitCharged':
      return changed(event.unit, ARC_CRIES[event.arc], 'chosen', 450);
    case 'chargeFellShort':
      return changed(event.unit, 'Falls short', 'plain');
    // Everyone in a melee strikes at once, so the blows are shown together, as moves are.
    case 'blowsStruck': {
      const own = body(event.unit) === event.unit;
      const effects: BattleEffect[] = own
        ? [{ kind: 'clash', from: event.unit, to: body(event.target) }, ...dice(...event.rolls.slice(0, 1))]
        : [];
      return { kind: 'move', ms: 750, about: body(event.target), effects };
    }
    case 'damageTaken': {
      const own = body(event.unit) === event.unit;
      const text = `${event.cause === 'crumbling' ? 'Crumbles ' : own ? '' : `${unitOf(state, event.unit).name} `}−${event.damage}`;
      return { ...changed(event.unit, text, 'bad'), slain: own };
    }
    case 'unitLost':
      return changed(
        event.unit,
        unitOf(state, event.unit).profile.kind === 'hero'
          ? `${unitOf(state, event.unit).name} falls`
          : LOSSES[event.cause],
        'bad',
        700,
      );
    case 'courageTested':
    case 'rallyTested':
      return rolled(
        event.unit,
        400,
        ...dice(event.roll),
        ...(event.roll.passed && event.type === 'courageTested' ? [says(event.unit, 'Steady', 'good')] : []),
      );
    case 'unitDisrupted':
      return changed(event.unit, 'Disrupted', 'fire');
    case 'unitBroke':
      return changed(event.unit, 'Broken!', 'bad', 600);
    case 'unitDriven': {
      const ms = clamp(200 + 40 * distance(unitOf(state, event.unit), event.to), 300, 800);
      return {
        kind: 'move',
        ms,
        about: event.unit,
        routes: { [event.unit]: [event.to] },
        effects: [says(event.unit, FLIGHTS[event.flight], 'fire')],
      };
    }
    case 'conditionChanged':
      return event.on || event.condition === 'broken'
        ? changed(
            event.unit,
            event.on ? sentenceCase(event.condition) : 'Rallied',
            event.condition === 'entangled' ? 'fire' : 'good',
          )
        : null;
    case 'vigorRegained':
      return changed(event.unit, `+${event.vigor}`, 'good');
    default:
      return null;
  }
}

export const ANIMATOR: EventAnimator<MadisonHill> = { rules: madisonHill, cueOf };
