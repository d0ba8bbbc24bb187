// How an attack, an action on itself or a test is shown: its missiles, its dice and the cry of its result.
import { sentenceCase } from '@shared/core/words';
import type { WrittenRules } from '@shared/engine/compile';
import type { AttackRule, Procedure, SelfRule } from '@shared/engine/file/game';
import { NO_EFFECT } from '@shared/engine/rules/resolve';
import type { Effect, Event, Rolled, State, Taken } from '@shared/engine/rules/state';
import { fateOf } from '@shared/engine/shown/forecast';
import { unitOf } from '@shared/kit/forces';
import { pieceAmong } from '@shared/scene/table/piece';
import type { BattleEffect, MarkTone } from '../../stage/battlefield';
import { caption, diceOf, type Cue } from '../../table/battle/staging';

/** A shot is shown as the shooter's figures would make it. */
function shotOf(rules: WrittenRules, state: State, from: string, to: string): BattleEffect {
  const piece = pieceAmong(rules.tabletop.pieces(state), from);
  const figure = piece && 'figure' in piece ? piece.figure : null;
  if (piece && 'counter' in piece) return { kind: 'bolt', from, to, colour: piece.livery.colour };
  if (!figure || /bow|archer/.test(figure)) return { kind: 'volley', from, to };
  if (figure === 'catapult') return { kind: 'stone', from, to };
  if (/fusilier|grenadier|rifleman|cannon|tank|hussar|officer/.test(figure))
    return { kind: 'smoke', from, to };
  return /wizard|sorceress|liche|necromancer|occultist|priest/.test(figure)
    ? { kind: 'bolt', from, to, colour: '#b98cff' }
    : { kind: 'rays', from, to, colour: '#ffe9a8', count: 4 };
}

function diceIn({ tabletop }: WrittenRules, state: State, { rolls }: Rolled): BattleEffect[] {
  const pieces = tabletop.pieces(state);
  return rolls.flatMap((roll) => diceOf(state, pieces, roll));
}

function toneOf(state: State, unit: string, { rolls }: Rolled, effect: Effect): MarkTone {
  if (effect.turns || effect.routs || effect.takes.length > 0) return 'bad';
  if (rolls.length === 0 || fateOf(unitOf(state, unit), effect, 1).weight > 0) return 'fire';
  return rolls.some(({ passed }) => passed === false) ? 'bad' : 'good';
}

/** The result's own cry, over the unit that it falls on. */
function cryOf(
  state: State,
  { results }: Procedure,
  unit: string,
  rolled: Rolled,
  effect: Effect = NO_EFFECT,
): BattleEffect[] {
  const cry = results[rolled.line ?? -1]?.cries;
  return cry ? [caption(unitOf(state, unit), cry, toneOf(state, unit, rolled, effect))] : [];
}

/** One whose results have no cries is called by its name. */
function callOf(
  state: State,
  rule: Procedure,
  unit: string,
  rolled: Rolled,
  effect?: Effect,
): BattleEffect[] {
  return rule.results.some(({ cries }) => cries)
    ? cryOf(state, rule, unit, rolled, effect)
    : [caption(unitOf(state, unit), sentenceCase(rule.name), 'plain')];
}

function effectsOf(rules: WrittenRules, state: State, taken: Taken): BattleEffect[] {
  const { unit: from, target: to, told, cause } = taken;
  const rule = rules.referee.actionNamed(taken.action) as AttackRule | SelfRule;
  if (rule.kind === 'self' || to === null) return callOf(state, rule, from, taken, told.unit);
  if (cause === 'area') return [caption(unitOf(state, to), 'Caught!', 'fire')];
  const cry = told.target
    ? cryOf(state, rule, to, taken, told.target)
    : cryOf(state, rule, from, taken, told.unit);
  // What opens a melee is thrown, though the two are in contact.
  if (rule.range === 'contact' && rule.name !== rules.game.melee?.opening?.name)
    return cry.length > 0 && !told.target?.loses ? cry : [{ kind: 'clash', from, to }, ...cry];
  const shot = shotOf(rules, state, from, to);
  return [
    shot,
    ...(rule.area && shot.kind === 'smoke' ? [{ kind: 'stone', from, to } as const] : []),
    ...cry,
  ];
}

/** Actions that fall together are one scene. One that has no dice is played with the move that follows it. */
export function actionsCue(rules: WrittenRules, state: State, all: readonly Taken[]): Cue | null {
  const [first] = all;
  if (!first) return null;

  const effects = all.flatMap((taken) => [...effectsOf(rules, state, taken), ...diceIn(rules, state, taken)]);
  const isAttack = rules.referee.actionNamed(first.action).kind === 'attack';
  if (isAttack) return { kind: 'roll', ms: first.cause === 'area' ? 450 : 650, about: first.target, effects };
  return { kind: first.rolls.length > 0 ? 'roll' : 'move', ms: 450, about: first.unit, effects };
}

export function testCue(
  rules: WrittenRules,
  state: State,
  event: Extract<Event, { type: 'testTaken' }>,
): Cue | null {
  const { unit, rolls, told } = event;
  const test = rules.referee.testNamed(event.test);
  const call =
    test.says === null
      ? callOf(state, test, unit, event, told.unit)
      : cryOf(state, test, unit, event, told.unit);
  if (rolls.length === 0)
    return call.length > 0 ? { kind: 'loss', ms: 340, about: unit, effects: call } : null;
  return { kind: 'roll', ms: 450, about: unit, effects: [...diceIn(rules, state, event), ...call] };
}
