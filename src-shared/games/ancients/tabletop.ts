import { isSameJson } from '../../core/same-json';
import type { FieldOfView, Range, Tabletop } from '../../kit/tabletop';
import { frontOf } from '../../space/block';
import { arcOf } from '../../space/contact';
import { isInSight, sighting } from '../../space/sight';
import { piecesOf } from './pieces';
import { describeUnit, MISSILE_NAMES } from './planning/unit-card';
import { termInWords } from './prompt';
import { standingsOf } from './rules/outcome';
import type { UnitEntry } from './rules/setup';
import { screensFrom } from './rules/shooting';
import { enemiesOf, unitOf, type State } from './rules/state';
import { TROOP_TYPES } from './rules/troop-types';
import { rangeOf } from './rules/troops';
import { conditionsOf } from './rules/umpire';

function ranges(view: State, id: string): Range[] {
  const { troop } = unitOf(view, id);
  if (!troop.missile) return [];
  return [{ label: MISSILE_NAMES[troop.missile], inches: rangeOf(troop, view.options), spread: 'front' }];
}

function outlook(view: State, id: string): FieldOfView {
  const unit = unitOf(view, id);
  const [eye, screens] = [frontOf(unit), screensFrom(view, unit)];
  const seen = enemiesOf(view, unit.side).filter(
    (enemy) => sighting(view.table, unit, enemy, Infinity, screensFrom(view, unit, enemy)) === 'seen',
  );
  return {
    eye,
    sees: (point) => arcOf(unit, point) === 'front' && isInSight(view.table, eye, point, screens),
    seen: seen.map((enemy) => enemy.id),
  };
}

function entry(view: State, id: string): UnitEntry {
  const { name, troop, quality, stands, hero } = unitOf(view, id);
  const builtIn = TROOP_TYPES.some((type) => isSameJson(type, troop));
  return {
    id,
    name,
    troop: builtIn ? troop.id : troop,
    quality,
    ...(stands > 0 && stands < troop.stands ? { stands } : {}),
    ...(hero ? { hero } : {}),
  };
}

export const TABLETOP: Tabletop<State, UnitEntry> = {
  measure: ['stand', 'stands'],
  paragraphs: { victory: 'victory', turn: 'turn' },
  neutralTests: ['ancients.amok'],
  pieces: piecesOf,
  standings: standingsOf,
  termsInWords: (view) => view.victory.map((term) => termInWords(view, term)),
  hidesChoices: () => false,
  card: describeUnit,
  strength(view, id) {
    const { stands, fielded, troop } = unitOf(view, id);
    return { left: stands, fielded, most: troop.stands };
  },
  entry,
  ranges,
  outlook,
  conditions: (view, id) => conditionsOf(unitOf(view, id)),
};
