import { counted, inches, listed } from '../../../core/words';
import { moveLeft } from '../../../kit/march/steps';
import { foesOf } from '../../../kit/melee';
import type { Note, UnitCard } from '../../../kit/tabletop';
import { goingAt, heightAt, terrainAt } from '../../../space/terrain';
import { pivotCost, MOVEMENT_RULES } from '../rules/march';
import { unitOf, type State, type Unit } from '../rules/state';
import { moveOf, rangeOf, type Arm, type Trait } from '../rules/troops';

const TRAIT_NOTES: Record<Trait, Note> = {
  phalanx: { text: 'Phalanx', rule: 'movement' },
  'long-spears': { text: 'Long spears', rule: 'long-spears' },
  pikes: { text: 'Pikes', rule: 'pikes' },
  skirmishers: { text: 'Skirmishers', rule: 'skirmishers' },
  'formed-archers': { text: 'Rear stands shoot', rule: 'formed-archers' },
  pilum: { text: 'Pilum', rule: 'pilum' },
};

const ARM_NOTES: Record<Arm, Note> = {
  'heavy-infantry': { text: 'Heavy infantry', rule: 'troops' },
  'light-infantry': { text: 'Light infantry', rule: 'troops' },
  'heavy-cavalry': { text: 'Heavy cavalry', rule: 'troops' },
  'light-cavalry': { text: 'Light cavalry', rule: 'troops' },
  chariots: { text: 'Chariots', rule: 'chariots' },
  elephant: { text: 'Elephant', rule: 'elephants' },
};

export const MISSILE_NAMES = { bow: 'Bows', sling: 'Slings', javelin: 'Javelins' };
const QUALITY_NAMES = { levy: 'Levy', regular: 'Regular', veteran: 'Veteran' };

function conditionsOf(view: State, unit: Unit): Note[] {
  if (unit.status === 'lost') return [{ text: 'Lost', rule: 'victory' }];
  if (unit.status === 'left') return [{ text: 'Marched off the table', rule: 'victory' }];
  if (unit.status === 'awaited') {
    return [
      { text: `Due on turn ${Math.max(unit.arrival?.turn ?? 0, view.turn + 1)}`, rule: 'reinforcements' },
    ];
  }
  const foes = foesOf(view, unit).map(({ name }) => name);
  const covered = terrainAt(view.table, unit).some((kind) => kind === 'wood' || kind === 'ruin');
  const notes: [boolean, string, string, Note['tone']][] = [
    [foes.length > 0, `In melee with ${listed(foes)}`, 'melee', 'gold'],
    [unit.turn.charged, 'Charged this turn', 'charges', 'gold'],
    [unit.turn.hits > 0, 'A stand is out of action', 'shooting', 'bad'],
    [unit.routing, 'Has turned its back', 'morale', 'bad'],
    [unit.turn.evaded, 'Has evaded this turn', 'skirmishers', 'bad'],
    [unit.pilumThrown, 'Pila thrown', 'pilum', 'bad'],
    [covered, 'In cover', 'cover', 'good'],
    [heightAt(view.table, unit) > 0, 'On high ground', 'cover', 'good'],
    [goingAt(view.table, unit) === 'difficult', 'In difficult ground', 'terrain', 'bad'],
  ];
  return notes.filter(([holds]) => holds).map(([, text, rule, tone]) => ({ text, rule, tone }));
}

function traitsOf(view: State, { troop, hero }: Unit): Note[] {
  const notes = [ARM_NOTES[troop.arm], ...troop.traits.map((trait) => TRAIT_NOTES[trait])];
  if (troop.missile) {
    const text = `${MISSILE_NAMES[troop.missile]}, ${inches(rangeOf(troop, view.options))}`;
    notes.unshift({ text, rule: 'shooting' });
  }
  if (hero)
    notes.unshift({ text: `${hero.name}: ${counted(hero.rerolls, 'reroll')}`, rule: 'heroes', tone: 'gold' });
  return notes;
}

export function describeUnit(view: State, unitId: string): UnitCard {
  const unit = unitOf(view, unitId);
  const { name, side, troop, quality, stands, fielded } = unit;
  const [move, left] = [moveOf(troop, view.options), moveLeft(MOVEMENT_RULES, view, unit)];
  const pivot = pivotCost(unit, unit.turn.pivots, view.options);
  return {
    name,
    side,
    kind: { text: `${QUALITY_NAMES[quality]} ${troop.name.toLowerCase()}`, rule: 'morale' },
    stats: [
      { label: 'Stands', value: `${stands} of ${fielded}`, rule: 'troops' },
      { label: 'Fight value', value: `${troop.fightValue}`, rule: 'melee' },
      { label: left < move ? 'Move left' : 'Move', value: inches(left), rule: 'movement' },
      { label: 'Pivot', value: pivot === 0 ? 'Free' : inches(pivot), rule: 'movement' },
    ],
    states: conditionsOf(view, unit),
    traits: traitsOf(view, unit),
  };
}
