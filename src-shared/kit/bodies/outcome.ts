import type { Roll } from '../../core/dice/roll';
import type { LogLine } from '../../core/rules/narration';
import type { Casualty, Outcome } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { counted, inches } from '../../core/words';
import { distance } from '../../space/pose';
import { briefingOn, verdictInWords } from '../briefing';
import { isFighting, resultOf, unitOf } from '../forces';
import { moveInWords } from '../march/words';
import type { Phased, PhaseEvent } from '../phases';
import type { ArmyStanding } from '../tabletop';
import type { Term } from '../victory';
import type { BodyEvent, BodyState, Combatant, CombatEvent, CombatState } from './body';

/** An army that breaks at a share of its strength. Each point of a unit's strength counts for its `weightOf`. */
export function standingOf<Unit extends Combatant>(
  { units: all, options, fallen }: CombatState<Unit>,
  side: SideId,
  weightOf: (unit: Unit) => number = () => 1,
): ArmyStanding {
  const units = all.filter((unit) => unit.side === side);
  const strength = total(units, (unit) => unit.fielded * weightOf(unit));
  const lost = strength - total(units, (unit) => unit.strength * weightOf(unit));
  const breaksAt = Math.ceil(strength * options.breakAt - 1e-9);
  return {
    side,
    strength,
    lost,
    breaksAt,
    broken: lost >= breaksAt,
    left: total(units, (unit) => (unit.status === 'left' ? unit.strength * weightOf(unit) : 0)),
    fallenHeroes: fallen.flatMap((hero) => (hero.side === side ? [hero.id] : [])),
    onTable: units.filter(isFighting),
  };
}

export function standingsOf<Unit extends Combatant>(
  state: CombatState<Unit>,
  weightOf?: (unit: Unit) => number,
): [ArmyStanding, ArmyStanding] {
  const [first, second] = state.camps;
  return [standingOf(state, first.side.id, weightOf), standingOf(state, second.side.id, weightOf)];
}

export function heroesIn({ units, fallen }: CombatState): CombatState['fallen'] {
  return [
    ...units.flatMap(({ hero, side }) => (hero ? [{ id: hero.id, name: hero.name, side }] : [])),
    ...fallen,
  ];
}

export function termInWords(state: CombatState, term: Term, measure: string): string {
  return briefingOn(state, term, { measure, breakAt: state.options.breakAt, heroes: heroesIn(state) });
}

export function outcomeOf(
  state: CombatState,
  standings: readonly ArmyStanding[],
  stats: Outcome['stats'],
): Outcome {
  const { units, fallen } = state;
  const heroes = heroesIn(state).map(({ id, side, unit: led }): Casualty => {
    const broke = units.find((unit) => unit.hero?.id === id || unit.id === led)?.broke.length ?? 0;
    return { rosterId: id, side, fielded: 1, lost: Number(fallen.some((hero) => hero.id === id)), broke };
  });
  return {
    ...resultOf(state),
    casualties: [
      ...units.map(({ id, side, fielded, strength, broke }) => ({
        rosterId: id,
        side,
        fielded,
        lost: fielded - strength,
        broke: broke.length,
      })),
      ...heroes,
    ],
    stats: {
      ...stats,
      unitsLost: total(units, ({ status }) => Number(status === 'lost')),
      heroesFallen: fallen.length,
      armiesBroken: standings.filter(({ broken }) => broken).length,
      turnLimitReached: Number(state.turn >= state.turnLimit),
    },
  };
}

/** A line of the log that belongs to a unit. */
export function lineFor(
  before: CombatState,
  id: string,
  text: string,
  rule: string,
  ...rolls: Roll[]
): LogLine {
  return { text, side: unitOf(before, id).side, pieces: [id], rule, ...(rolls.length > 0 && { rolls }) };
}

/** One that begins with its name. Units take plural verbs, as in "the Guard advance". */
export function lineAbout(
  before: CombatState,
  id: string,
  says: string,
  rule: string,
  ...rolls: Roll[]
): LogLine {
  return lineFor(before, id, `${unitOf(before, id).name} ${says}`, rule, ...rolls);
}

export function lineOnRoll(
  before: CombatState,
  { unit, roll }: { unit: string; roll: Roll },
  [passed, failed, rule]: readonly [passed: string, failed: string, rule: string],
): LogLine {
  return lineAbout(before, unit, roll.passed ? passed : failed, rule, roll);
}

const DRIVES = {
  'gave-ground': 'give ground',
  followed: 'follow up',
  pursued: 'rush on',
  withdrew: 'draw off',
};
const ENDS = {
  destroyed: 'are destroyed!',
  routed: 'break and run!',
  removed: 'are taken off by the umpire.',
};

/** Its rulebook needs the paragraphs `deployment`, `morale`, `leaders`, `victory` and `umpire`. */
export function narrateBodies(
  event: BodyEvent | PhaseEvent<Phased>,
  before: BodyState,
  measure: readonly [string, string],
): LogLine | null {
  switch (event.type) {
    case 'unitArrived':
      return lineAbout(before, event.unit, 'arrive on the field.', 'deployment');
    case 'unitMoved': {
      const line = lineAbout(before, event.unit, ...moveInWords(event, before));
      return event.charge ? { ...line, pieces: [event.unit, event.charge.enemy] } : line;
    }
    case 'unitDriven':
      return lineAbout(
        before,
        event.unit,
        `${DRIVES[event.drive]} ${inches(distance(unitOf(before, event.unit), event.to))}.`,
        'morale',
      );
    case 'strengthLost':
      return event.by === null
        ? lineAbout(before, event.unit, `lose ${counted(event.amount, ...measure)} in the crush.`, 'morale')
        : null;
    case 'unitLost':
      return lineAbout(
        before,
        event.unit,
        ENDS[event.cause],
        event.cause === 'removed' ? 'umpire' : 'morale',
      );
    case 'heroFell':
    case 'unitRuled':
    case 'battleEnded':
      return narrateRuling(event, before);
    case 'unitsDeployed':
    case 'sideFinished':
    case 'phaseBegan':
    case 'taskDone':
      return null;
  }
}

/** What reads the same whether a unit is many men or one. */
export function narrateRuling(
  event: Extract<CombatEvent, { type: 'heroFell' | 'unitRuled' | 'battleEnded' }>,
  before: CombatState,
): LogLine {
  switch (event.type) {
    case 'heroFell':
      return lineFor(before, event.unit, `${unitOf(before, event.unit).hero?.name} falls!`, 'leaders');
    case 'unitRuled':
      return {
        text: `The umpire ${event.ruling}.`,
        side: event.unit.side,
        pieces: [event.unit.id],
        rule: 'umpire',
      };
    case 'battleEnded':
      return { text: verdictInWords(before, event.verdict), heading: true, rule: 'victory' };
  }
}
