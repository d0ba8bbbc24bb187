import { seededDice } from '../../../core/dice/dice';
import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { total } from '../../../core/totals';
import { worthOfDispositions, type DeploymentTactics } from '../../../kit/deployment-tactics';
import { isFighting, opponentOf, unitOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { prospectsOf, weightsOf, type TemperamentWeights } from '../../../kit/prospects';
import { worthOfThreats, type Note } from '../../../kit/threats';
import { frontOf } from '../../../space/block';
import { arcOf } from '../../../space/contact';
import { bearing, turnBetween } from '../../../space/pose';
import { attacksOf, hasFlanks } from '../rules/attacks';
import { DRILL } from '../rules/deployment';
import { isFlanked } from '../rules/melee';
import { firepowerOf, volleysOf } from '../rules/missiles';
import { standingsOf } from '../rules/outcome';
import { mayRally, stragglersOf } from '../rules/rally';
import type { Command, State, Unit, Volley } from '../rules/state';
import { bodyOf, enemiesByRange, has, heroWith, isEngine, isHero, isSteady } from '../rules/units';
import { foresee } from '../turn/forecasts';
import { directions } from './drilled';
import { damageOn, meanOfStroke, worthOfVolley } from './unit-worth';

/** What each sign of how things stand is worth, in Vigor. They began as a fit to the results of drilled games with slips in them. */
const WEIGHTS = {
  /** Damage to be expected: in a round of the melees under way, and of those that have yet to begin. */
  melees: 2.7,
  coming: 0.37,
  comingOnFlank: 0.33,
  /** Nearness to the enemy's archers and engines. */
  hunting: 3.3,
  /** Damage to be expected from next turn's shooting. */
  volleys: 1.6,
  /** Firepower that is not in melee. */
  firepower: 0.16,
  /** A priest who is free to pray. */
  priest: 2,
  heroes: 2,
  flanked: 0.3,
  disrupted: 0.7,
  rallying: 0.8,
  ring: 1.1,
};
type Sign = keyof typeof WEIGHTS;

/** The Vigor that one lucky round can swing. */
const GRAIN = 1.9;

export const DISPOSITIONS: DeploymentTactics<State> = {
  drill: DRILL,
  matchUp(state, unit, enemy) {
    // Horse are the natural enemies of archers and engines.
    const hunts = (hunter: Unit, prey: Unit): number =>
      Number(hunter.profile.kind === 'horse' && firepowerOf(prey) > 0);
    if ([unit, enemy].some((it) => firepowerOf(it) > 0 || isHero(it)))
      return 5 * (hunts(unit, enemy) - hunts(enemy, unit) / 2);
    return damageOn(state, unit, enemy, true) - damageOn(state, enemy, unit, true);
  },
  round: 2.5,
  shoots: (unit) => firepowerOf(unit) > 0,
  clumsiness: (unit) =>
    has(unit, 'spirit') || has(unit, 'flies') || has(unit, 'no-impetus')
      ? 0
      : unit.profile.kind === 'horse'
        ? 1
        : 0.6,
  isReserve: (unit) => unit.profile.kind === 'horse' || unit.profile.kind === 'monster',
};

function noteMelees(state: State, fighting: readonly Unit[], note: Note<Sign>): void {
  const tolls = new Map<Unit, number>();
  for (const { target, dice, stroke } of fighting.flatMap((unit) => attacksOf(state, unit)))
    tolls.set(target, (tolls.get(target) ?? 0) + dice * meanOfStroke(stroke));
  for (const [unit, toll] of tolls) note('melees', unit, Math.min(unit.vigor / 2, toll));
}

/** The fight that a free unit is making for, counted for less the further off it is. */
function noteComingFight(
  state: State,
  unit: Unit,
  fighting: readonly Unit[],
  taste: TemperamentWeights,
  note: Note<Sign>,
): void {
  if (has(unit, 'no-impetus') || isEngine(unit) || unit.broken || unit.formation === 'ring') return;
  const enemies = enemiesByRange(state, unit).filter(({ enemy }) => !isHero(enemy));
  const soon = ({ enemy, gap }: { enemy: Unit; gap: number }): number => {
    const turning = Math.abs(turnBetween(unit.facing, bearing(unit, enemy))) / 90;
    return 1 / (1 + (gap / (2 * Math.max(1, unit.profile.move)) + turning / 3) ** 2);
  };
  const prey = enemies.find(({ enemy }) => firepowerOf(enemy) > 0 && !fighting.includes(enemy));
  if (prey && (prey === enemies[0] || isHero(unit) || heroWith(state, unit)))
    note('hunting', prey.enemy, soon(prey));
  const [nearest] = enemies;
  if (!nearest) return;
  const { enemy } = nearest;
  const dealt = soon(nearest) * damageOn(state, unit, enemy, true);
  note('coming', enemy, dealt);
  if (hasFlanks(enemy) && arcOf(enemy, frontOf(unit)) !== 'front')
    note('comingOnFlank', enemy, dealt * taste.flank);
}

/** How things stand for a side as the melees begin. */
function survey(state: State, side: SideId, taste: TemperamentWeights, note: Note<Sign>): void {
  const bodies = state.units.filter(isFighting);
  const fighting = bodies.filter((unit) => isInMelee(state, unit));
  noteMelees(state, fighting, note);
  for (const volley of volleysOf({ ...state, commands: [] }))
    note('volleys', unitOf(state, volley.target), worthOfVolley(state, volley, unitOf(state, volley.target)));
  for (const unit of bodies) {
    if (!isSteady(state, unit)) note('disrupted', unit, 1);
    else if (mayRally(state, unit)) note('rallying', unit, -Math.min(2, stragglersOf(state, unit)));
    if (unit.formation === 'ring') note('ring', unit, 1);
    if (fighting.includes(unit)) {
      if (isFlanked(state, unit)) note('flanked', unit, unit.side === side ? 1 : taste.flank);
      continue;
    }
    note('firepower', unit, -firepowerOf(unit));
    noteComingFight(state, unit, fighting, taste, note);
  }
  for (const hero of state.units.filter(isHero)) {
    const body = bodyOf(state, hero);
    if (body) note('heroes', hero, -1);
    if (body && !fighting.includes(body) && has(hero, 'divine')) note('priest', hero, -1);
  }
}

function edgeOf(state: State, volleys: readonly Volley[], side: SideId, taste: TemperamentWeights): number {
  const shots = total(volleys, (volley) => {
    const target = unitOf(state, volley.target);
    return worthOfVolley(state, volley, target) * (target.side === side ? -taste.taken : taste.dealt);
  });
  return shots + worthOfThreats(WEIGHTS, side, taste, (note) => survey(state, side, taste, note));
}

/** The orders that are known, and for an enemy who has yet to give his, those of the doctrine. */
function likelyCommands(state: State, side: SideId): Command[] {
  const enemy = opponentOf(state, side);
  const toCome = state.waiting.includes(enemy) && !state.commands.some((command) => command.side === enemy);
  const guessed = toCome ? directions(state, enemy, seededDice('guess')) : [];
  return [
    ...state.commands,
    ...guessed.flatMap(({ unit, order }): Command[] =>
      order ? [{ unit, side: enemy, order, stage: 'declared' }] : [],
    ),
  ];
}

export function evaluate(state: State, side: SideId, temperament?: Temperament): number {
  const { after, volleys } =
    state.phase === 'orders' ? foresee(state, likelyCommands(state, side)) : { after: state, volleys: [] };
  const edge =
    state.phase === 'deployment'
      ? worthOfDispositions(DISPOSITIONS, state, side, temperament)
      : edgeOf(after, volleys, side, weightsOf(temperament));
  return prospectsOf(after, standingsOf(after), side, edge, GRAIN);
}
