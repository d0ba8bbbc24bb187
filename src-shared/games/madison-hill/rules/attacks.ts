import { findUnit } from '../../../kit/forces';
import { foesOf, frontsOf } from '../../../kit/melee';
import { contactOf } from '../../../space/contact';
import { heightAt, isSheltered } from '../../../space/terrain';
import { strokeBetween, type Stroke } from './blows';
import { filesInBlock } from './formations';
import { BASES, isRegiment } from './profiles';
import type { State, Unit } from './state';
import { bodyOf, has, heroWith, isEngine, isHero, modelsOf, orderOf } from './units';

export interface Attack {
  striker: Unit;
  target: Unit;
  dice: number;
  stroke: Stroke;
}

type Share = [target: Unit, dice: number];

/** A base that overlaps an edge by less than this only brushes it. */
const BRUSH = 0.2;
/** The share of its dice that a monster turns on a hero in the regiment before it. */
const MONSTERS_SPITE = 1 / 3;

export function hasFlanks({ profile, formation }: Unit): boolean {
  return isRegiment(profile) && formation !== 'ring';
}

/** The dice of so many files, in a regiment's formation. Polearms add the second rank. */
export function diceOfFiles(unit: Unit, files: number, charging: boolean): number {
  const { profile, formation, fielded } = unit;
  const diceOf = (front: number): number =>
    Math.min(modelsOf(unit), front * (has(unit, 'polearms') ? 2 : 1)) * profile.vigor;
  if (formation === 'column')
    return Math.min(diceOf(files), Math.ceil(diceOf(filesInBlock(profile, fielded)) / 4));
  return formation === 'wedge' && !charging ? Math.ceil(diceOf(files) / 2) : diceOf(files);
}

/** The models in contact fight, and one more at each end who touches by a corner. */
function sharesOfRegiment(state: State, unit: Unit, foes: readonly Unit[]): Share[] {
  const { width } = BASES[unit.profile.base];
  const filesAlong = (length: number): number => Math.ceil((length - BRUSH) / width);
  const fronts =
    unit.formation === 'ring' ? [] : frontsOf(state, unit).filter(({ enemy }) => foes.includes(enemy));
  let filesLeft = unit.files;
  const wanted = fronts.map(({ enemy, from, to }): Share => {
    const corners =
      fronts.length > 1 ? 0 : Number(from > width - BRUSH) + Number(to < unit.width - width + BRUSH);
    const files = Math.min(filesLeft, filesAlong(to - from) + corners);
    filesLeft -= files;
    return [enemy, diceOfFiles(unit, files, unit.turn.charged)];
  });
  // With nobody before it, the models who are struck hit back: all of them in a ring, and otherwise half.
  for (const foe of fronts.length > 0 ? [] : foes) {
    const contact = contactOf(foe, unit) ?? contactOf(unit, foe);
    const files = filesAlong(contact ? contact.to - contact.from : 0);
    const ring = unit.formation === 'ring';
    wanted.push([foe, ring ? diceOfFiles(unit, files, false) : Math.ceil(files / 2) * unit.profile.vigor]);
  }
  let diceLeft = modelsOf(unit) * unit.profile.vigor;
  return wanted.map(([foe, dice]) => {
    const given = Math.min(dice, diceLeft);
    diceLeft -= given;
    return [foe, given];
  });
}

/** The enemy heroes whom a hero can reach: those alone against him, and those in the regiments against him. */
export function rivalsOf(state: State, hero: Unit): Unit[] {
  const body = bodyOf(state, hero);
  return body ? foesOf(state, body).flatMap((foe) => (isHero(foe) ? foe : (heroWith(state, foe) ?? []))) : [];
}

function challengedBy(state: State, hero: Unit): Unit | undefined {
  const order = orderOf(state, hero);
  return order?.kind === 'challenge' ? findUnit(state, order.target) : undefined;
}

/** A hero strikes at whom he challenged, or at his challenger, or else at the enemy before him. */
function sharesOfOne(state: State, unit: Unit, before: Unit): Share[] {
  const { vigor } = unit.profile;
  if (isHero(unit)) {
    const rivals = rivalsOf(state, unit);
    const rival =
      rivals.find((other) => other === challengedBy(state, unit)) ??
      rivals.find((other) => challengedBy(state, other) === unit);
    return [[rival ?? before, vigor]];
  }
  const hero = heroWith(state, before);
  const spite = hero ? Math.floor(vigor * MONSTERS_SPITE) : 0;
  return hero
    ? [
        [before, vigor - spite],
        [hero, spite],
      ]
    : [[before, vigor]];
}

/** Every attack that comes from one body in a melee: its own, and its hero's. The Broken do not fight. */
export function attacksOf(state: State, body: Unit): Attack[] {
  if (body.broken || isEngine(body)) return [];
  const foes = foesOf(state, body).filter((foe) => !isEngine(foe));
  const before = frontsOf(state, body).find(({ enemy }) => foes.includes(enemy))?.enemy ?? foes[0];
  if (!before) return [];
  const hero = heroWith(state, body);
  const attacks = (striker: Unit, shares: readonly Share[]): Attack[] =>
    shares
      .filter(([, dice]) => dice > 0)
      .map(([target, dice]) => {
        const theirs = bodyOf(state, target) ?? target;
        const { table } = state;
        const stroke = strokeBetween(striker, target, {
          charging: body.turn.charged,
          frontal: contactOf(theirs, body) !== null,
          defended: heightAt(table, theirs) > heightAt(table, body) || isSheltered(table, theirs, body),
        });
        return { striker, target, dice, stroke };
      });
  return [
    ...attacks(
      body,
      isRegiment(body.profile) ? sharesOfRegiment(state, body, foes) : sharesOfOne(state, body, before),
    ),
    ...(hero ? attacks(hero, sharesOfOne(state, hero, before)) : []),
  ];
}
