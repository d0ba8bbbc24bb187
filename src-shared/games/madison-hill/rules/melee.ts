import type { Dice } from '../../../core/dice/dice';
import { total } from '../../../core/totals';
import { isFighting, opponentOf, sidesOf, unitOf } from '../../../kit/forces';
import { foesOf, frontsOf, meleeAround, meleesIn } from '../../../kit/melee';
import { contactOf } from '../../../space/contact';
import { roundFacing } from '../../../space/pose';
import { attacksOf, hasFlanks } from './attacks';
import { strike } from './blows';
import { knowsFear } from './courage';
import { loseUnit, wound } from './damage';
import type { Blows } from './events';
import type { Recorder } from './evolve';
import type { Defeat, State, Unit } from './state';
import { isEngine, isHero, unitsInTurn } from './units';

/** One unit from each melee on the table. */
export function meleesOf(state: State): Unit[] {
  return meleesIn({ units: unitsInTurn(state) });
}

function isFlanked(state: State, unit: Unit): boolean {
  return (
    hasFlanks(unit) && foesOf(state, unit).some((foe) => (contactOf(foe, unit)?.arc ?? 'front') !== 'front')
  );
}

function defeatOf(state: State, unit: Unit, margin: number): Defeat {
  const foes = foesOf(state, unit);
  const behind = frontsOf(state, unit).length === 0 ? foes[0] : undefined;
  return {
    unit: unit.id,
    margin,
    flanked: isFlanked(state, unit),
    away: behind?.facing ?? roundFacing(unit.facing + 180),
    by: foes.map(({ id }) => id),
  };
}

/** Everyone in the melee strikes at once, and the side that takes more damage is beaten. */
export function fightMelee(recorder: Recorder, id: string, dice: Dice): void {
  const { state } = recorder;
  const bodies = meleeAround(state, unitOf(state, id));
  if (bodies.length < 2) return;
  for (const engine of bodies.filter(isEngine))
    loseUnit(
      recorder,
      engine.id,
      'overrun',
      foesOf(state, engine).map((foe) => foe.id),
    );

  const struck = bodies
    .flatMap((body) => attacksOf(state, body))
    .map(({ striker, target, dice: count, stroke }): Blows => ({
      unit: striker.id,
      target: target.id,
      byHero: isHero(striker),
      ...strike(stroke, count, dice),
    }));
  if (struck.length === 0) return;
  for (const blows of struck) recorder.record({ type: 'blowsStruck', ...blows });

  const taken = Object.fromEntries(sidesOf(state).map((side) => [side, 0]));
  const targets = state.units.filter((unit) => struck.some(({ target }) => target === unit.id));
  // Heroes first, so that one who falls is not left standing in his regiment's place.
  for (const target of targets.toSorted((a, b) => Number(isHero(b)) - Number(isHero(a)))) {
    const against = struck.filter((blows) => blows.target === target.id);
    const damage = Math.min(
      target.vigor,
      total(against, (blows) => blows.damage),
    );
    taken[target.side] = (taken[target.side] ?? 0) + damage;
    wound(
      recorder,
      target.id,
      damage,
      'melee',
      against.map((blows) => blows.unit),
    );
  }

  const beaten = bodies.flatMap((body) => {
    const margin = (taken[body.side] ?? 0) - (taken[opponentOf(state, body.side)] ?? 0);
    const now = unitOf(recorder.state, body.id);
    // Damage counts only up to the Vigor that was left, so a side can be behind on it with no one left to fear.
    const opposed = bodies.some((it) => it.side !== body.side && isFighting(unitOf(recorder.state, it.id)));
    return margin > 0 && opposed && knowsFear(now) ? [defeatOf(state, body, margin)] : [];
  });
  recorder.record({ type: 'meleeDecided', units: bodies.map((body) => body.id), taken, beaten });
}
