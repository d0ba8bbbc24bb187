import { counted, inches, sentenceCase } from '../../core/words';
import { heroesIn, termInWords } from '../../kit/bodies/outcome';
import { bodiesTabletop, bodyPiece, noted, whereabouts } from '../../kit/bodies/tabletop';
import type { SwitchableState, UmpireSupport } from '../../kit/bodies/umpire';
import { enemiesOf, findUnit, isFighting, unitOf } from '../../kit/forces';
import type { Note, Tabletop, UnitCard } from '../../kit/tabletop';
import type { Piece } from '../../scene/table/piece';
import { isInSight } from '../../space/sight';
import { coverOf, rangeOf, weaponsOf } from './rules/attacks';
import { doctrineOf } from './rules/doctrines';
import { sees } from './rules/fire';
import { DRILL, paceOf } from './rules/movement';
import { figuresOf, footprintOf, headsIn, mixedLeft } from './rules/ranks';
import { newUnit, standingsOf } from './rules/setup';
import type { State, Unit } from './rules/state';
import { isTank, kindOf, mixedOf, QUALITIES, TOUGHNESS, TROOPS, type UnitEntry } from './rules/troops';

const SUPPRESSED: SwitchableState<State> = {
  id: 'suppressed',
  label: 'Suppressed',
  rule: 'suppression',
  holds: (_, unit) => unit.suppressed,
  set: (_, suppressed) => ({ suppressed }),
};
const STUNNED: SwitchableState<State> = {
  id: 'stunned',
  label: 'Stunned',
  rule: 'stunned',
  holds: (_, unit) => unit.stunned > 0,
  set: (_, on) => ({ stunned: Number(on) }),
};
const UNBUTTONED: SwitchableState<State> = {
  id: 'unbuttoned',
  label: 'Unbuttoned',
  rule: 'tanks',
  holds: (_, unit) => unit.unbuttoned,
  set: (_, unbuttoned) => ({ unbuttoned }),
};

function remade(unit: Unit, fresh: Unit): Unit {
  const tank = isTank(fresh);
  const places = tank ? 1 : Math.max(unit.places, headsIn(fresh));
  const { width, depth } = footprintOf(fresh.troop, places);
  return {
    ...unit,
    hero: fresh.hero,
    places,
    width,
    depth,
    mixed: mixedOf(fresh.troop),
    heavies: fresh.heavies,
    ...(tank ? { suppressed: false } : { stunned: 0, unbuttoned: false }),
    turn: { ...unit.turn, owed: [] },
  };
}

/** The states that the umpire can set are a tank's or a squad's, by the unit in question. */
export function umpiringOf(state?: State, id: string = ''): UmpireSupport<State, UnitEntry> {
  const unit = state && findUnit(state, id);
  return {
    way: DRILL,
    measure: TROOPS.terms.measure,
    newUnit,
    remade,
    fullStrength: ({ troop }) => troop.models,
    markings: unit && isTank(unit) ? [STUNNED, UNBUTTONED] : [SUPPRESSED],
  };
}

function pieceOf(state: State, unit: Unit): Piece {
  return bodyPiece(state, unit, figuresOf(unit), [
    unit.hero && { kind: 'hero' },
    unit.suppressed && { kind: 'suppressed' },
    unit.stunned > 0 && { kind: 'stunned' },
    unit.unbuttoned && { kind: 'unbuttoned' },
    unit.doctrine && { kind: 'ordered', words: doctrineOf(state, unit.doctrine).name },
  ]);
}

function traitsOf(state: State, unit: Unit): Note[] {
  const weapons = weaponsOf(state, unit).flatMap(
    ({ weapon: { name, range, halted, moving, suppressed, at }, count }) =>
      noted(
        count,
        `${count > 1 ? `${count} × ` : ''}${name} ${inches(range)}, ${halted}/${moving}/${suppressed}${at > 0 ? `, AT ${at}` : ''}`,
        'weapons',
      ),
  );
  const mixed = [...Map.groupBy(mixedLeft(unit), (size) => size)].map(([size, { length }]) => ({
    text: `${length} ${size}, Toughness ${TOUGHNESS[size]}`,
    rule: 'brutes',
  }));
  return [...weapons, ...mixed];
}

function card(state: State, id: string): UnitCard {
  const unit = unitOf(state, id);
  const { name, side, troop, quality, hero, doctrine } = unit;
  const { skill, leadership } = QUALITIES[quality];
  const [brutish, cover] = [troop.people === 'brutes', isFighting(unit) && coverOf(state, unit)];
  const own = isTank(unit)
    ? [
        { label: 'Front', value: String(troop.front), rule: 'armor' },
        { label: 'Other', value: String(troop.other), rule: 'armor' },
      ]
    : [
        { label: 'Models', value: `${unit.strength}/${unit.fielded}`, rule: 'wounds' },
        { label: 'Tough', value: String(TOUGHNESS[troop.size]), rule: 'wounds' },
        { label: 'Lead', value: `${leadership}+`, rule: 'suppression' },
      ];
  return {
    name,
    side,
    kind: { text: sentenceCase(kindOf(unit)), rule: brutish ? 'brutes' : 'forces' },
    stats: [
      ...own,
      { label: 'Skill', value: String(skill), rule: 'wounds' },
      { label: 'Attacks', value: String(troop.attacks), rule: 'melee' },
      { label: 'Move', value: inches(paceOf(state, unit)), rule: 'movement' },
    ],
    states: [
      ...whereabouts(state, unit),
      ...noted(unit.suppressed, 'Suppressed', 'suppression', 'bad'),
      ...noted(unit.stunned, 'Stunned', 'stunned', 'bad'),
      ...noted(isTank(unit), unit.unbuttoned ? 'Unbuttoned' : 'Buttoned', 'tanks'),
      ...noted(cover, `In ${cover} cover`, 'cover', 'good'),
      ...noted(unit.wounds && unit.strength, `${counted(unit.wounds, 'wound')} on one`, 'wounds', 'bad'),
      ...noted(doctrine, doctrine ? doctrineOf(state, doctrine).name : '', 'doctrines', 'good'),
      ...noted(hero, `${hero?.name}: +${hero?.example} Leadership`, 'leaders', 'gold'),
    ],
    traits: traitsOf(state, unit),
  };
}

export const TABLETOP: Tabletop<State, UnitEntry> = {
  ...bodiesTabletop(umpiringOf(), () => []),
  pieces: (view) => view.units.filter(isFighting).map((unit) => pieceOf(view, unit)),
  standings: standingsOf,
  heroes: heroesIn,
  termsInWords: (view) => [
    ...view.victory.map((term) => termInWords(view, term, 'models')),
    ...(view.units.some(isTank) ? [`A tank counts as ${counted(view.options.tankWorth, 'model')}.`] : []),
  ],
  hidesChoices: () => false,
  card,
  entry: (view, id) => TROOPS.entryOf(unitOf(view, id), unitOf(view, id).hero),
  ranges: (view, id) => [
    { label: 'Assault Fire', inches: view.options.assaultRange, spread: 'around' },
    { label: 'Shooting', inches: rangeOf(view, unitOf(view, id)), spread: 'around' },
  ],
  outlook(view, id) {
    const unit = unitOf(view, id);
    const seen = enemiesOf(view, unit.side).filter((enemy) => sees(view, unit, enemy));
    return {
      eye: { x: unit.x, y: unit.y },
      sees: (point) => isInSight(view.table, unit, point, []),
      seen: seen.map((enemy) => enemy.id),
    };
  },
  conditions: (view, id) => bodiesTabletop(umpiringOf(view, id), () => []).conditions(view, id),
};
