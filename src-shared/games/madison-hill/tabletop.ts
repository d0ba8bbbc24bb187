import { enemiesOf, unitOf } from '../../kit/forces';
import type { FieldOfView, Range, Tabletop } from '../../kit/tabletop';
import { blockAt } from '../../space/block';
import { arcOf, edgeOf } from '../../space/contact';
import { isInSight } from '../../space/sight';
import { powersOf } from './magic/powers';
import { piecesOf } from './pieces';
import { termsInWords } from './prompt';
import { RELIQUARY_REACH } from './rules/courage';
import { standingsOf } from './rules/outcome';
import { isRegiment } from './rules/profiles';
import type { UnitEntry } from './rules/setup';
import type { State } from './rules/state';
import { conditionsOf } from './rules/umpire';
import {
  bodyOf,
  fullVigor,
  has,
  heroWith,
  isEngaged,
  isEngine,
  isHero,
  paceOf,
  screensBetween,
  sees,
} from './rules/units';
import { describeUnit } from './unit-card';

function ranges(view: State, id: string): Range[] {
  const unit = unitOf(view, id);
  const body = bodyOf(view, unit) ?? unit;
  const hero = isHero(unit) ? unit : heroWith(view, unit);
  const pace = isEngaged(view, body) ? 0 : paceOf(view, body);
  const charges = pace > 0 && !isEngine(body) && hero && (hero === body || has(hero, 'commands'));
  const banish = powersOf(view.options).find(({ effect }) => effect.kind === 'banish');
  const all: [unknown, Range][] = [
    [pace > 0, { label: 'Move', inches: pace, spread: isRegiment(body.profile) ? 'front' : 'around' }],
    [
      charges,
      {
        label: 'Charge',
        inches: pace * view.options.chargeMoves,
        spread: isRegiment(body.profile) ? 'front' : 'around',
      },
    ],
    [
      body.profile.shortestRange,
      { label: 'Shortest range', inches: body.profile.shortestRange, spread: 'front' },
    ],
    [has(body, 'reliquary'), { label: 'Reliquary', inches: RELIQUARY_REACH, spread: 'around' }],
    [
      hero && has(hero, 'divine') && banish?.reach,
      { label: banish?.name ?? '', inches: banish?.reach ?? 0, spread: 'around' },
    ],
  ];
  return all.flatMap(([holds, range]) => (holds ? [range] : []));
}

/** All round, as impetus and magic see. */
function outlook(view: State, id: string): FieldOfView {
  const unit = unitOf(view, id);
  const body = bodyOf(view, unit) ?? unit;
  const screens = has(body, 'flies') ? [] : screensBetween(view, body, body);
  return {
    eye: blockAt(body, body),
    sees: (point) => isInSight(view.table, edgeOf(body, arcOf(body, point)), point, screens),
    seen: enemiesOf(view, unit.side).flatMap((enemy) => (sees(view, body, enemy) ? [enemy.id] : [])),
  };
}

function entry(view: State, id: string): UnitEntry {
  const unit = unitOf(view, id);
  const { name, profile, fielded, formation } = unit;
  const hero = heroWith(view, unit);
  return {
    id,
    name,
    profile,
    ...(isRegiment(profile) && { models: fielded, formation }),
    ...(hero && { hero: { id: hero.id, name: hero.name, profile: hero.profile } }),
  };
}

export const TABLETOP: Tabletop<State, UnitEntry> = {
  measure: ['Vigor', 'Vigor'],
  paragraphs: { victory: 'victory', turn: 'turn' },
  neutralTests: [],
  pieces: piecesOf,
  standings: standingsOf,
  termsInWords,
  heroes: (view) => view.units.filter(isHero),
  hidesChoices: (view) => view.options.secretOrders && view.phase === 'orders',
  card: describeUnit,
  strength(view, id) {
    const unit = unitOf(view, id);
    return { left: unit.vigor, fielded: fullVigor(unit), most: fullVigor(unit) };
  },
  entry,
  ranges,
  outlook,
  conditions: (view, id) => conditionsOf(view, unitOf(view, id)),
};
