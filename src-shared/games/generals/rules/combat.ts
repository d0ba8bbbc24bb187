import type { Dice } from '../../../core/dice/dice';
import { gathered, type Modifier, type Roll } from '../../../core/dice/roll';
import { best, total } from '../../../core/totals';
import { scoreTest, woundsFrom } from '../../../kit/attack';
import { weaken } from '../../../kit/bodies/body';
import { enemiesOf, isFighting, unitOf, unitsOf } from '../../../kit/forces';
import { blowsInMelee, foesOf, isInMelee, meleeAround } from '../../../kit/melee';
import { distanceTo, frontOf, gapBetween } from '../../../space/block';
import { arcOf, contactOf, type Arc } from '../../../space/contact';
import { sighting } from '../../../space/sight';
import { isSheltered } from '../../../space/terrain';
import type { Recorder } from './evolve';
import { rollerOf, testBy } from './rolls';
import { isDisordered, isShaken, type Attack, type State, type Task, type Unit } from './state';
import { isLight, statOf } from './troops';

/** A friend this near is beside or behind. */
const SUPPORT = 1.5;

export function hitModifiers(state: State, unit: Unit, charging: boolean): Modifier[] {
  const trouble = isShaken(unit) ? 'shaken' : isDisordered(state, unit) ? 'disordered' : null;
  return [
    ...(charging ? [{ reason: 'charging', add: 1 }] : []),
    ...(trouble ? [{ reason: trouble, add: -1 }] : []),
  ];
}

function afterSaves(unit: Unit, target: Unit, scored: Roll, modifiers: Modifier[], dice: Dice): Attack {
  const save = scoreTest(rollerOf(target, unit), 'generals.save', { needs: target.troop.save, modifiers });
  const { rolls, wounds } = woundsFrom(scored, { save }, dice);
  return { unit: unit.id, target: target.id, rolls: [scored, ...rolls], hits: wounds };
}

export function disorder(recorder: Recorder, id: string): void {
  if (isFighting(unitOf(recorder.state, id)))
    recorder.record({ type: 'disorderChanged', unit: id, until: recorder.state.turn + 1 });
}

export function screensFrom(state: State, viewer: Unit, target?: Unit): Unit[] {
  return state.units.filter(
    (it) => isFighting(it) && !isLight(it.troop) && it.id !== viewer.id && it.id !== target?.id,
  );
}

export function rangeOf({ options }: State, { troop }: Unit): number {
  return troop.long > 0 ? options.longRange : troop.short > 0 ? options.shortRange : 0;
}

export function shotDice({ options }: State, { troop }: Unit, inches: number): number {
  return inches <= options.shortRange
    ? statOf(troop, 'short')
    : inches <= options.longRange
      ? statOf(troop, 'long')
      : 0;
}

/** The nearest that it can see. Nobody shoots into or out of a melee. */
function targetOf(state: State, unit: Unit): Unit | undefined {
  const [range, eye] = [rangeOf(state, unit), frontOf(unit)];
  const near = enemiesOf(state, unit.side).filter((enemy) => distanceTo(enemy, eye) <= range);
  if (near.length === 0 || !isFighting(unit) || isInMelee(state, unit)) return undefined;
  const seen = near.filter(
    (enemy) =>
      !isInMelee(state, enemy) &&
      sighting(state.table, unit, enemy, range, screensFrom(state, unit, enemy)) === 'seen',
  );
  return best(seen, (enemy) => -Math.round(100 * distanceTo(enemy, eye)));
}

export function shotsIn(state: State): Task[] {
  return state.units.flatMap((unit): Task[] => {
    const target = isFighting(unit) && targetOf(state, unit);
    return target ? [{ kind: 'shoot', unit: unit.id, target: target.id }] : [];
  });
}

/** Larger than any handful, so that one total can carry both the hits and whether there was a 6. */
const SIX = 1000;

/** Null if it has no dice to throw. A 6 disorders its target. */
export function volley(
  state: State,
  unit: Unit,
  target: Unit,
  inches: number,
  dice: Dice,
): { attack: Attack; disorders: boolean } | null {
  const toHit = { needs: state.options.hitOn, modifiers: hitModifiers(state, unit, false) };
  const test = { ...scoreTest(rollerOf(unit, target), 'generals.shooting', toHit), oneOfMany: true };
  const count = Math.max(0, shotDice(state, unit, inches) + dice.moreDice(test));
  const { trials, total: sum } = dice.sum(count, (one) => {
    const roll = one.roll(test);
    return { roll, score: Number(roll.passed) + (roll.faces[0] === 6 ? SIX : 0) };
  });
  const scored = gathered(trials.map(({ roll }) => roll));
  if (!scored) return null;
  const cover = isSheltered(state.table, target, unit) ? [{ reason: 'cover', add: 1 }] : [];
  return { attack: afterSaves(unit, target, scored, cover, dice), disorders: sum >= SIX };
}

/** `aimed` is the table as the phase began, since both sides shoot at once. */
export function shoot(recorder: Recorder, aimed: State, id: string, at: string, dice: Dice): void {
  const [unit, target] = [unitOf(aimed, id), unitOf(recorder.state, at)];
  const shot = isFighting(target) && volley(aimed, unit, target, distanceTo(target, frontOf(unit)), dice);
  if (!shot) return;
  recorder.record({ type: 'volleyShot', ...shot.attack });
  weaken(recorder, at, shot.attack.hits, id);
  if (shot.disorders) disorder(recorder, at);
}

export function isFlanked(state: State, unit: Unit): boolean {
  return foesOf(state, unit).some((foe) => (contactOf(foe, unit)?.arc ?? 'front') !== 'front');
}

/** The free friends that are beside or behind a unit, and so could support it. */
function friendsBy(state: State, unit: Unit): Unit[] {
  return unitsOf(state, unit.side).filter(
    (other) =>
      other.id !== unit.id &&
      distanceTo(other, unit) < 8 &&
      gapBetween(unit, other) <= SUPPORT &&
      arcOf(unit, other) !== 'front' &&
      !isInMelee(state, other),
  );
}

/** Each friend supports one unit, the first that it is by. A unit that is struck in flank or rear has no support. */
function supportOf(state: State, unit: Unit): number {
  if (isFlanked(state, unit)) return 0;
  const earlier = state.units
    .slice(0, state.units.indexOf(unit))
    .filter((it) => it.side === unit.side && isInMelee(state, it) && !isFlanked(state, it));
  const free = friendsBy(state, unit).filter(
    (friend) => !earlier.some((it) => friendsBy(state, it).includes(friend)),
  );
  const dice = free.map(({ troop }) => statOf(troop, 'short')).sort((a, b) => b - a);
  return total(dice.slice(0, state.options.supporters), Number);
}

/** A unit's own dice against an enemy. `arc` is null where it has to turn on one who has caught its flank. */
export function meleeDice(
  { options }: State,
  unit: Unit,
  enemy: Unit,
  arc: Arc | null,
  clash: boolean,
): { dice: number; modifiers: Modifier[] } {
  const dice = statOf(unit.troop, clash && arc !== null ? 'clash' : 'sustained');
  const lane = unit.troop.arm === 'elephants' && enemy.turn.powers.includes('open');
  const half = arc === null ? 'turned' : lane ? 'open-ranks' : null;
  const general = unit.hero?.leading ? [{ reason: 'general', dice: options.generalDice }] : [];
  return {
    dice,
    modifiers: [...(half && dice > 1 ? [{ reason: half, dice: -Math.floor(dice / 2) }] : []), ...general],
  };
}

export function saveModifiers(arc: Arc | null): Modifier[] {
  return arc === null || arc === 'front' ? [] : [{ reason: 'flanked', add: -1 }];
}

/** One unit's dice at another in a melee, and the saves against them. */
export function blow(
  state: State,
  unit: Unit,
  enemy: Unit,
  { arc, clash, support }: { arc: Arc | null; clash: boolean; support: number },
  dice: Dice,
): Attack {
  const own = meleeDice(state, unit, enemy, arc, clash);
  const modifiers = [
    ...hitModifiers(state, unit, unit.turn.charged),
    ...own.modifiers,
    ...(support > 0 ? [{ reason: 'support', dice: support }] : []),
  ];
  const toHit = { needs: state.options.hitOn, modifiers };
  const scored = dice.handful(scoreTest(rollerOf(unit, enemy), 'generals.melee', toHit, own.dice));
  return afterSaves(unit, enemy, scored, saveModifiers(arc), dice);
}

/** One round of the melee that a unit is in. It gives those who took more hits than they dealt. */
export function strike(recorder: Recorder, id: string, dice: Dice): string[] {
  const { state } = recorder;
  const units = meleeAround(state, unitOf(state, id));
  const attacks = blowsInMelee(state, unitOf(state, id), (unit, enemy, arc) => {
    const clash = unit.turn.charged || (enemy.turn.charged && arc === 'front');
    return blow(state, unit, enemy, { arc, clash, support: supportOf(state, unit) }, dice);
  });
  const marginOf = (unit: Unit): number =>
    total(attacks, ({ unit: by, target, hits }) => (target === unit.id ? hits : by === unit.id ? -hits : 0));
  const beaten = units
    .map((unit) => ({ unit: unit.id, margin: marginOf(unit) }))
    .filter(({ margin }) => margin > 0);
  if (attacks.length > 0) recorder.record({ type: 'blowsStruck', attacks, beaten });
  for (const { unit, target, hits } of attacks) weaken(recorder, target, hits, unit);
  return beaten.map(({ unit }) => unit);
}

export function fightMelee(recorder: Recorder, id: string, dice: Dice): void {
  const leaders = meleeAround(recorder.state, unitOf(recorder.state, id)).filter(
    (unit) => unit.hero?.leading && isInMelee(recorder.state, unit),
  );
  strike(recorder, id, dice);
  for (const unit of leaders.filter((it) => unitOf(recorder.state, it.id).hero)) {
    const roll = dice.roll({
      ...testBy(unit, 'risk'),
      dice: 2,
      needs: recorder.state.options.generalFallsOn - 1,
      under: true,
    });
    recorder.record({ type: 'riskRun', unit: unit.id, roll });
    if (!roll.passed) recorder.record({ type: 'heroFell', unit: unit.id });
  }
}
