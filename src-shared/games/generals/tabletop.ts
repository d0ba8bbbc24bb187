import { counted, inches, sentenceCase } from '../../core/words';
import { heroesIn, termInWords } from '../../kit/bodies/outcome';
import { bodiesTabletop, bodyPiece, noted, whereabouts } from '../../kit/bodies/tabletop';
import type { UmpireSupport } from '../../kit/bodies/umpire';
import { isFighting, unitOf } from '../../kit/forces';
import type { Range, Tabletop, UnitCard } from '../../kit/tabletop';
import type { Piece } from '../../scene/table/piece';
import { screensFrom } from './rules/combat';
import { ambushesIn, newUnit } from './rules/deployment';
import { MOVEMENT_RULES } from './rules/movement';
import { standingsOf } from './rules/standings';
import { hitsOn, isDisordered, isShaken, type State, type Unit } from './rules/state';
import { figuresOf, statOf, TROOPS, type UnitEntry } from './rules/troops';

export const UMPIRE_SUPPORT: UmpireSupport<State, UnitEntry> = {
  way: MOVEMENT_RULES,
  measure: TROOPS.terms.measure,
  newUnit,
  fullStrength: ({ troop }) => TROOPS.terms.fullStrength(troop),
  remade(unit, { hero, width, depth }) {
    const { points = 0, leading = false, rode = 0, failed = 0 } = unit.hero ?? {};
    return { ...unit, width, depth, hero: hero && { ...hero, points, leading, rode, failed } };
  },
  markings: [
    {
      id: 'disordered',
      label: 'Disordered',
      rule: 'troops',
      holds: isDisordered,
      set: ({ turn }, on) => ({ disorderedUntil: on ? turn + 1 : 0 }),
    },
  ],
};

export function pieceOf(state: State, unit: Unit): Piece {
  return bodyPiece(state, unit, figuresOf(unit.troop, unit.hero !== null), [
    unit.hero && { kind: 'hero', words: 'With a general' },
    hitsOn(unit) > 0 && { kind: 'wounded', count: hitsOn(unit), words: `Hits: ${hitsOn(unit)}` },
    isShaken(unit) && { kind: 'fleeing', words: 'Shaken' },
    isDisordered(state, unit) && { kind: 'disrupted', words: 'Disordered' },
  ]);
}

function card(state: State, id: string): UnitCard {
  const unit = unitOf(state, id);
  const { name, side, troop, quality, hero } = unit;
  const points = state.options.command === 'points';
  const commander = heroesIn(state).find((it) => it.id === unit.division)?.name;
  return {
    name,
    side,
    kind: {
      text: `${sentenceCase(quality)} ${troop.name.toLowerCase()}${troop.size === 'standard' ? '' : `, ${troop.size}`}`,
      rule: 'troops',
    },
    stats: [
      { label: 'Move', value: inches(MOVEMENT_RULES.paceOf(state, unit)), rule: 'movement' },
      { label: 'Clash', value: String(statOf(troop, 'clash')), rule: 'melee' },
      { label: 'Sustain', value: String(statOf(troop, 'sustained')), rule: 'melee' },
      { label: 'Short', value: String(statOf(troop, 'short')), rule: 'shooting' },
      { label: 'Long', value: String(statOf(troop, 'long')), rule: 'shooting' },
      { label: 'Save', value: troop.save > 6 ? '–' : `${troop.save}+`, rule: 'troops' },
      { label: 'Stamina', value: String(statOf(troop, 'stamina')), rule: 'troops' },
    ],
    states: [
      ...whereabouts(state, unit),
      ...noted(
        ambushesIn(state).some((it) => it.unit === id),
        'In ambush',
        'ambush',
        'gold',
      ),
      ...noted(unit.status !== 'lost' && hitsOn(unit), counted(hitsOn(unit), 'hit'), 'troops', 'bad'),
      ...noted(unit.status !== 'lost' && isShaken(unit), 'Shaken', 'troops', 'bad'),
      ...noted(isDisordered(state, unit), 'Disordered', 'troops', 'bad'),
      ...noted(
        hero,
        `${hero?.name}: ${points ? `rating ${hero?.rating}` : `leadership ${hero?.leadership}`}`,
        points ? 'command' : 'orders',
        'gold',
      ),
      ...noted(hero?.leading, 'He joins its melees', 'leaders', 'gold'),
      ...noted(commander && !hero, `Division of ${commander}`, 'leaders'),
      ...noted(
        state.options.command === 'orders' && unit.turn.moves,
        `Ordered: ${counted(unit.turn.moves ?? 0, 'move')}`,
        'orders',
        'good',
      ),
    ],
    traits: troop.traits.map((trait) => ({ text: sentenceCase(trait), rule: 'reserves' })),
  };
}

function entry(state: State, id: string): UnitEntry {
  const unit = unitOf(state, id);
  if (!unit.hero) return TROOPS.entryOf(unit, null);
  const { id: heroId, name, rating, leadership, stratagems } = unit.hero;
  return TROOPS.entryOf(unit, { id: heroId, name, rating, leadership, stratagems });
}

function ranges({ options, units }: State, id: string): Range[] {
  const { troop, hero } = unitOf({ units }, id);
  const all: [unknown, Range][] = [
    [troop.short, { label: 'Short', inches: options.shortRange, spread: 'front' }],
    [troop.long, { label: 'Long', inches: options.longRange, spread: 'front' }],
    [hero, { label: 'Reach', inches: options.reach, spread: 'around' }],
  ];
  return all.flatMap(([has, range]) => (has ? [range] : []));
}

export const TABLETOP: Tabletop<State, UnitEntry> = {
  ...bodiesTabletop(UMPIRE_SUPPORT, screensFrom),
  pieces: (view) => view.units.filter(isFighting).map((unit) => pieceOf(view, unit)),
  standings: standingsOf,
  heroes: heroesIn,
  termsInWords: (view) =>
    view.victory.map((term) =>
      term.kind === 'break'
        ? `An army breaks when ${Math.round(100 * view.options.breakAt)}% of its units are gone or shaken.`
        : termInWords(view, term, 'strength'),
    ),
  hidesChoices: ({ phase }) => phase === 'bids',
  card,
  entry,
  ranges,
};
