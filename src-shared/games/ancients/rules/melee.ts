import type { Dice } from '../../../core/dice/dice';
import type { Modifier } from '../../../core/dice/roll';
import { foesOf, frontsOf, type Front } from '../../../kit/melee';
import { contactOf, LEAST_CONTACT } from '../../../space/contact';
import { goingAt } from '../../../space/terrain';
import { Recorder } from './evolve';
import { attackOn, coverOf, loseStands, type Attack } from './hits';
import { sufferHits } from './shooting';
import { isFighting, unitOf, type State, type Unit } from './state';
import { FORMATIONS, has, isMounted } from './troops';

/** How many of its front stands face each enemy. A stand fights the enemy that it touches most. */
function standsFacing(unit: Unit, fronts: readonly Front<Unit>[]): number[] {
  const { files } = FORMATIONS[unit.troop.arm];
  const width = unit.width / files;
  const counts = fronts.map(() => 0);
  let left = unit.stands;
  for (let file = 0; file < files && left > 0; file++) {
    const touches = fronts.map(
      ({ from, to }) => Math.min(to, (file + 1) * width) - Math.max(from, file * width),
    );
    const most = Math.max(...touches);
    if (most < LEAST_CONTACT / 2) continue;
    const index = touches.indexOf(most);
    counts[index] = (counts[index] ?? 0) + 1;
    left--;
  }
  return counts;
}

function isInTheOpen({ table }: State, ...units: Unit[]): boolean {
  return units.every((unit) => goingAt(table, unit) === 'open');
}

/** A unit's dice against each enemy to its front. It cannot strike one on its flank or rear. */
export function blowsOf(state: State, unit: Unit): Attack[] {
  const { options } = state;
  const fronts = frontsOf(state, unit);
  const counts = standsFacing(unit, fronts);
  let suppressed = unit.turn.hits > 0;
  let rear = Math.max(0, unit.stands - FORMATIONS[unit.troop.arm].files);

  return fronts.flatMap(({ enemy, arc }, index) => {
    const stands = counts[index] ?? 0;
    if (stands === 0) return [];
    const modifiers: Modifier[] = coverOf(state, enemy, unit, true);
    const active = suppressed ? stands - 1 : stands;
    if (suppressed) modifiers.push({ reason: 'suppressed', dice: -1 });
    suppressed = false;
    if (arc !== 'front')
      modifiers.push({ reason: arc === 'rear' ? 'rear' : 'flank', add: options.flankBonus });
    if (unit.troop.arm === 'chariots' && unit.turn.charged && active > 0) {
      modifiers.push({ reason: 'chariot-charge', dice: active * (options.chariotDice - 1) });
    }
    if (has(unit.troop, 'pikes') && rear > 0 && isInTheOpen(state, unit, enemy)) {
      modifiers.push({ reason: 'pikes', dice: Math.min(rear, stands) });
      rear -= Math.min(rear, stands);
    }
    const dice = unit.troop.arm === 'elephant' ? options.elephantDice : stands;
    const tag = arc === 'left' || arc === 'right' ? 'flank' : arc;
    return [attackOn('ancients.melee', unit, enemy, dice, modifiers, tag)];
  });
}

/** Long spears strike first against mounted troops that charge their front. */
export function strikesFirst(unit: Unit, enemy: Unit): boolean {
  return (
    has(unit.troop, 'long-spears') &&
    isMounted(enemy.troop) &&
    enemy.turn.charged &&
    contactOf(enemy, unit)?.arc === 'front'
  );
}

/** Once a battle, as its first melee to the front begins, a unit with the pilum has a free volley. */
function throwPila(recorder: Recorder, ids: readonly string[], dice: Dice): void {
  const { state } = recorder;
  const volleys = ids.flatMap((id) => {
    const unit = unitOf(state, id);
    const target =
      has(unit.troop, 'pilum') && !unit.pilumThrown ? frontsOf(state, unit)[0]?.enemy : undefined;
    if (!target) return [];
    const modifiers = coverOf(state, target, unit, false);
    if (unit.turn.hits > 0) modifiers.push({ reason: 'suppressed', dice: -1 });
    const front = Math.min(unit.stands, FORMATIONS[unit.troop.arm].files);
    const roll = dice.handful(attackOn('ancients.shooting', unit, target, front, modifiers, 'pilum'));
    return [{ unit: id, target: target.id, roll }];
  });
  for (const volley of volleys) {
    recorder.record({ type: 'pilumThrown', ...volley });
    const target = unitOf(recorder.state, volley.target);
    if (volley.roll.total === 0 || !isFighting(target)) continue;
    recorder.record(...sufferHits(state, target, target.turn.hits + volley.roll.total, [volley.unit]));
  }
}

/** Rolls blows that fall at the same moment, and only then takes off the losses. */
function strike(recorder: Recorder, blows: readonly Attack[], first: boolean, dice: Dice): void {
  if (blows.length === 0) return;
  const rolls = blows.map((blow) => dice.handful(blow));
  recorder.record({ type: 'blowsStruck', first, rolls });
  const telling = rolls.filter((roll) => roll.total > 0);
  for (const id of new Set(telling.flatMap((roll) => roll.target ?? []))) {
    const taken = telling.filter((roll) => roll.target === id);
    const hits = taken.reduce((sum, roll) => sum + roll.total, 0);
    const by = taken.flatMap((roll) => roll.roller ?? []);
    recorder.record(...loseStands(unitOf(recorder.state, id), hits, 'melee', by));
  }
}

/** One round of one melee. A unit is beaten if it lost more stands than all the enemies that it touched. */
export function fightMelee(state: State, ids: readonly string[], dice: Dice): Recorder {
  const recorder = new Recorder(state);
  throwPila(recorder, ids, dice);
  const joined = recorder.state;
  const blows = (id: string): Attack[] => blowsOf(recorder.state, unitOf(recorder.state, id));
  const isFirst = ({ roller, target }: Attack): boolean =>
    strikesFirst(unitOf(joined, roller ?? ''), unitOf(joined, target ?? ''));

  const opening = ids.flatMap(blows);
  const early = opening.filter(isFirst);
  strike(recorder, early, true, dice);
  // The rest strike as they now stand, but a stand that has struck first does not turn to a second enemy.
  const later = (id: string): Attack[] =>
    early.some(({ roller }) => roller === id)
      ? opening.filter((blow) => blow.roller === id && !isFirst(blow))
      : blows(id);
  strike(recorder, early.length > 0 ? ids.flatMap(later) : opening, false, dice);

  const lossOf = (id: string): number => unitOf(joined, id).stands - unitOf(recorder.state, id).stands;
  const beaten = ids.filter((id) => {
    if (lossOf(id) === 0 || foesOf(recorder.state, unitOf(recorder.state, id)).length === 0) return false;
    return lossOf(id) > foesOf(joined, unitOf(joined, id)).reduce((sum, foe) => sum + lossOf(foe.id), 0);
  });
  recorder.record({ type: 'meleeDecided', units: [...ids], beaten });
  return recorder;
}
