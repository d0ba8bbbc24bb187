import { counted, listed } from '../../../core/words';
import type { SideId } from '../../../core/side';
import { goingAt, heightAt, terrainAt } from '../../../field/terrain';
import { foesOf } from '../../../field/grips';
import { moveLeft } from '../march';
import { unitOf, type State, type Unit } from '../state';
import { isLight, isPhalanx, moveOf, rangeOf, type Arm, type Quality, type Trait } from '../troops';

/** A word or two on a card, and the rulebook paragraph that explains it. */
export interface Note {
  text: string;
  rule: string;
}

export interface UnitCard {
  name: string;
  side: SideId;
  /** "Veteran hoplites". */
  kind: string;
  quality: Quality;
  stands: number;
  fielded: number;
  fightValue: number;
  move: number;
  moveLeft: number;
  pivot: string;
  /** "Bows, 12"", or null. */
  missile: string | null;
  hero: { name: string; rerolls: number } | null;
  specials: Note[];
  conditions: Note[];
}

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

const MISSILE_NAMES = { bow: 'Bows', sling: 'Slings', javelin: 'Javelins' };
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
  const notes: [boolean, string, string][] = [
    [foes.length > 0, `In melee with ${listed(foes)}`, 'melee'],
    [unit.turn.charged, 'Charged this turn', 'charges'],
    [unit.turn.hits > 0, 'A stand is out of action', 'shooting'],
    [unit.routing, 'Has turned its back', 'morale'],
    [unit.turn.evaded, 'Has evaded this turn', 'skirmishers'],
    [unit.pilumThrown, 'Pila thrown', 'pilum'],
    [covered, 'In cover', 'cover'],
    [heightAt(view.table, unit) > 0, 'On high ground', 'cover'],
    [goingAt(view.table, unit) === 'difficult', 'In difficult ground', 'terrain'],
  ];
  return notes.filter(([holds]) => holds).map(([, text, rule]) => ({ text, rule }));
}

function pivotInWords({ troop }: Unit, { options }: State): string {
  if (isPhalanx(troop)) return 'A pivot takes its whole move';
  const cost = `${moveOf(troop, options) * options.pivotCost}"`;
  const free = isLight(troop) ? options.freePivots : 0;
  return free > 0 ? `${counted(free, 'free pivot')}, then ${cost} each` : `A pivot costs ${cost}`;
}

export function describeUnit(view: State, unitId: string): UnitCard {
  const unit = unitOf(view, unitId);
  const { name, side, troop, quality, stands, fielded, hero } = unit;
  return {
    name,
    side,
    kind: `${QUALITY_NAMES[quality]} ${troop.name.toLowerCase()}`,
    quality,
    stands,
    fielded,
    fightValue: troop.fightValue,
    move: moveOf(troop, view.options),
    moveLeft: moveLeft(view, unit),
    pivot: pivotInWords(unit, view),
    missile: troop.missile && `${MISSILE_NAMES[troop.missile]}, ${rangeOf(troop, view.options)}"`,
    hero: hero && { name: hero.name, rerolls: hero.rerolls },
    specials: [ARM_NOTES[troop.arm], ...troop.traits.map((trait) => TRAIT_NOTES[trait])],
    conditions: conditionsOf(view, unit),
  };
}
