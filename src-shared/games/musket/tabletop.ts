import { inches, sentenceCase } from '../../core/words';
import { standingsOf, termInWords } from '../../kit/bodies/outcome';
import { bodiesTabletop, noted, whereabouts } from '../../kit/bodies/tabletop';
import type { UmpireSupport } from '../../kit/bodies/umpire';
import { campOf, isFighting, unitOf } from '../../kit/forces';
import type { Tabletop, UnitCard } from '../../kit/tabletop';
import type { Marker, Piece } from '../../scene/table/piece';
import { directDice, rangeOf } from './fire';
import { figuresOf, formationsFor } from './formations';
import { MOVEMENT_RULES } from './movement';
import type { State, Unit } from './state';
import { screensFrom } from './targeting';
import { scoreOf, TROOPS, type UnitEntry } from './troops';
import { newUnit } from './turn';

export const UMPIRE_SUPPORT: UmpireSupport<State, UnitEntry> = {
  way: MOVEMENT_RULES,
  measure: TROOPS.terms.measure,
  newUnit,
  fullStrength: ({ troop }) => troop.stands,
  remade(unit, { hero }) {
    const formation = formationsFor(unit.troop).includes(unit.formation) ? unit.formation : 'line';
    const { width, depth } = figuresOf(unit.troop, formation, unit.fielded, unit.strength, false);
    return { ...unit, hero, formation, width, depth };
  },
  markings: [
    {
      id: 'disrupted',
      label: 'Disrupted',
      rule: 'disruption',
      holds: (_, unit) => unit.disrupted,
      set: (_, disrupted) => ({ disrupted }),
    },
  ],
};

function pieceOf(state: State, unit: Unit): Piece {
  const { id, name, x, y, facing, width, depth, hero, disrupted } = unit;
  const markers: Marker[] = [
    ...(hero ? [{ kind: 'hero', words: 'Led by an officer' } as const] : []),
    ...(disrupted ? [{ kind: 'disrupted' } as const] : []),
  ];
  return {
    ...figuresOf(unit.troop, unit.formation, unit.fielded, unit.strength, hero !== null),
    id,
    name,
    x,
    y,
    facing,
    width,
    depth,
    markers,
    attached: [],
    livery: campOf(state, unit.side).side,
  };
}

const ARM_RULES = { foot: 'formations', horse: 'formations', guns: 'guns', skirmishers: 'skirmishers' };

function card(state: State, id: string): UnitCard {
  const unit = unitOf(state, id);
  const { name, side, troop, quality, formation, hero } = unit;
  const range = rangeOf(state, unit);
  const fire = [
    { label: 'Fire', value: String(directDice(state, unit)), rule: troop.arm === 'guns' ? 'guns' : 'fire' },
    { label: 'Range', value: inches(range), rule: 'fire' },
  ];
  return {
    name,
    side,
    kind: {
      text: `${sentenceCase(quality)} ${troop.name.toLowerCase()}${formationsFor(troop).length > 1 ? ` in ${formation}` : ''}`,
      rule: ARM_RULES[troop.arm],
    },
    stats: [
      { label: 'Stands', value: `${unit.strength}/${unit.fielded}`, rule: 'troops' },
      { label: 'Skill', value: `${scoreOf(unit, 'skill')}+`, rule: 'troops' },
      { label: 'Morale', value: `${scoreOf(unit, 'morale')}+`, rule: 'morale' },
      { label: 'Move', value: inches(MOVEMENT_RULES.paceOf(state, unit)), rule: 'movement' },
      ...(range > 0 ? fire : []),
    ],
    states: [
      ...whereabouts(state, unit),
      ...noted(unit.disrupted, 'Disrupted', 'disruption', 'bad'),
      ...noted(hero, `${hero?.name}: +${hero?.example} Morale`, 'leaders', 'gold'),
    ],
    traits: troop.traits.map((trait) => ({
      text: sentenceCase(trait),
      rule: trait === 'rifles' ? 'fire' : 'melee',
    })),
  };
}

export const TABLETOP: Tabletop<State, UnitEntry> = {
  ...bodiesTabletop(UMPIRE_SUPPORT, screensFrom),
  pieces: (view) => view.units.filter(isFighting).map((unit) => pieceOf(view, unit)),
  standings: standingsOf,
  termsInWords: (view) => view.victory.map((term) => termInWords(view, term, 'stands')),
  hidesChoices: () => false,
  card,
  entry: (view, id) => TROOPS.entryOf(unitOf(view, id), unitOf(view, id).hero),
  ranges(view, id) {
    const unit = unitOf(view, id);
    const range = rangeOf(view, unit);
    return range > 0
      ? [{ label: 'Fire', inches: range, spread: unit.formation === 'square' ? 'around' : 'front' }]
      : [];
  },
};
