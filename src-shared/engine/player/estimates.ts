// What a commander knows of his game's fighting. All of it comes from running the game's own rules.
import { memoized } from '../../core/memoized';
import { present } from '../../core/refusal';
import { total } from '../../core/totals';
import { standingsOf } from '../../kit/bodies/outcome';
import { estimatesOfMarch, type MarchingEstimates } from '../../kit/march/doctrine';
import { marchingManoeuvres } from '../../kit/march/manoeuvres';
import { foesOf, isInMelee } from '../../kit/melee';
import { UNOPPOSED, type Strengths } from '../../kit/opponent/estimates';
import { isPrize } from '../../kit/opponent/field';
import { contactOf, type Arc } from '../../space/contact';
import { CELL } from '../../space/grid';
import type { AttackRule, ReactionRule } from '../file/action-rules';
import { isTrue, type Situation } from '../file/formula';
import { marchingIn, standsUnder } from '../rules/marching';
import { deploymentRules } from '../rules/muster';
import { arcNumber, situation } from '../rules/referee';
import type { Stance } from '../rules/stance';
import type { State, Unit } from '../rules/state';
import type { Knowledge } from './knowledge';

/** What striking first adds to a blow. */
const FIRST = 1.3;
/** The chance of catching those who run from a charge: where the charger may go on at once, and where he may not. */
const [CHASED, MISSED] = [0.6, 0.1];
/** The share of its range at which a unit stands to shoot. */
const STAND_OFF = 0.8;

/** Keeps an answer for each pair of stances, in each of a few numbered cases. */
function byPair<T>(work: (unit: Stance, other: Stance, variant: number) => T): typeof work {
  const known = memoized((_: Stance) => new WeakMap<Stance, T[]>());
  return (unit, other, variant) => {
    let answers = known(unit).get(other);
    if (!answers) known(unit).set(other, (answers = []));
    return (answers[variant] ??= work(unit, other, variant));
  };
}

function inContact(stance: Stance): Stance {
  return stance.at(stance.site, stance.moved, true);
}

/** `arc` is the number of the enemy's edge that it strikes, or null where it has no enemy in front. */
function harmInMelee({ referee, worth }: Knowledge, unit: Stance, enemy: Stance, arc: number | null): number {
  const { melee } = referee.game;
  if (melee?.byStands && arc === null) return 0;
  const [own, other] = [inContact(unit).given([['outflanked', Number(arc === null)]]), inContact(enemy)];
  const now = situation(own, other, worth.contact, arc ?? 0, 1);
  const harmBy = (attack: AttackRule): number =>
    isTrue(attack.when.value(now)) && !own.forbidden.includes(attack.name)
      ? worth.harmBy(attack, now, own, other)
      : 0;
  if (!melee) return Math.max(0, ...worth.attacks.filter(({ range }) => range === 'contact').map(harmBy));
  const opening = melee.opening && arc !== null ? harmBy(melee.opening) : 0;
  return opening + harmBy(melee.attack) * (isTrue(melee.first.value(now)) ? FIRST : 1);
}

function isOpen({ action, when }: ReactionRule, unit: Stance, now: Situation, arc: number): boolean {
  if (unit.forbidden.includes(action.name) || !isTrue(when.value(now)) || !isTrue(action.when.value(now)))
    return false;
  if (action.kind === 'self' || action.range === 'contact') return true;
  return action.range.value(now) > 0 && (arc === 0 || isTrue(action.allRound.value(now)));
}

/** The chance that a charge comes to blows in spite of these reactions, and what they cost it. */
function meeting(
  knowledge: Knowledge,
  [reaction, ...later]: readonly ReactionRule[],
  charger: Stance,
  quarry: Stance,
  arc: number,
): { closes: number; toll: number } {
  if (!reaction) return { closes: 1, toll: 0 };
  const { referee, worth } = knowledge;
  const own = inContact(quarry).given([['reacting', 1]]);
  const now = situation(own, inContact(charger), 0, 0, 1);
  const formations = marchingIn(referee)?.formationsFor(quarry) ?? [];
  const outcomes = isOpen(reaction, own, now, arc)
    ? worth.outcomesIn(reaction.action, now, own, charger)
    : [];
  if (
    outcomes.length === 0 ||
    outcomes.some(({ unit }) => unit.forms !== undefined && !formations.includes(unit.forms))
  )
    return meeting(knowledge, later, charger, quarry, arc);
  const isImmediate = !referee.game.phases.some(({ kind }) => kind === 'charges');
  const ways = outcomes.map(({ chance, unit, target }) => {
    const toll = worth.harmTo(charger, target, 1);
    if (target.balks || target.loses >= charger.condition.strength) return { chance, closes: 0, toll };
    if (unit.withdraws || unit.retreats > 0 || unit.loses >= quarry.condition.strength)
      return { chance, closes: isImmediate ? CHASED : MISSED, toll };
    const next = meeting(knowledge, later, charger.after(target), quarry.after(unit), arc);
    return { chance, closes: next.closes, toll: toll + next.toll };
  });
  return {
    closes: total(ways, (it) => it.chance * it.closes),
    toll: total(ways, (it) => it.chance * it.toll),
  };
}

function chargeReactionsIn({ referee }: Knowledge): ReactionRule[] {
  return referee.game.reactions.filter(({ to }) => to === 'charge');
}

/** How much more a unit that has been charged would lose in the melee than it would take. */
export function marginAgainst(knowledge: Knowledge, state: State, charger: Unit, unit: Unit): number {
  const estimates = estimatesOf(knowledge);
  const arc = contactOf(charger, unit)?.arc ?? 'front';
  return (
    total(foesOf(state, unit), (foe) =>
      estimates.blows(state, foe, unit, contactOf(foe, unit)?.arc ?? null, true),
    ) - estimates.blows(state, unit, charger, arc === 'front' ? arc : null, false)
  );
}

/** What a unit that has been charged gains by a reaction, over going on to the next. An even fight is not worth standing for. */
export function worthOfMeeting(
  knowledge: Knowledge,
  state: State,
  charger: Unit,
  unit: Unit,
  reaction: ReactionRule,
): number {
  const estimates = estimatesOf(knowledge);
  const [all, { conditionOf }] = [chargeReactionsIn(knowledge), knowledge.referee];
  const arc = contactOf(charger, unit)?.arc ?? 'front';
  const margin = marginAgainst(knowledge, state, charger, unit);
  const { referee, worth } = knowledge;
  const loser = referee.game.melee?.loser;
  const stake = loser
    ? worth.harmOf(referee.testNamed(loser), inContact(conditionOf(unit)), 1, state.turn)
    : 0;
  const danger = margin + stake * Math.tanh(margin / estimates.round);
  const costFrom = (first: number): number => {
    const { closes, toll } = meeting(
      knowledge,
      all.slice(first),
      conditionOf(charger),
      conditionOf(unit),
      arcNumber(arc),
    );
    return closes * (danger + 0.01 * estimates.round) - toll;
  };
  return costFrom(all.indexOf(reaction) + 1) - costFrom(all.indexOf(reaction));
}

export const strengthsOf = memoized((knowledge: Knowledge): Strengths<State> => {
  const { referee, worth } = knowledge;
  const { conditionOf } = referee;
  const marching = marchingIn(referee);
  const scale = referee.game.table.grid ? CELL : 1;
  const shots = knowledge.arsenalOf(worth.attacks.filter(({ range }) => range !== 'contact'));
  const placed = (state: State, unit: Unit): Stance =>
    conditionOf(unit).at(referee.groundOf(state.table).roughSiteAt(unit));
  const blows = byPair((unit, enemy, variant) =>
    harmInMelee(
      knowledge,
      unit.given([['charged', variant % 2]]),
      enemy,
      variant < 6 ? Math.floor(variant / 2) : null,
    ),
  );
  /** The target as a template that is aimed at it finds it. */
  const aimedAt = byPair((unit, target) => {
    if (!marching) return target;
    const [now, block] = [
      situation(unit, target, 1, 0, 1),
      { x: 0, y: 0, facing: 0, ...marching.shapeFor(target) },
    ];
    const radius = Math.max(0, ...shots.attacks.map(({ area }) => area?.value(now) ?? 0));
    const { strength } = target.condition;
    return target.given([['under', standsUnder(block, strength, strength, block, radius)]]);
  });
  const fire = (unit: Stance, target: Stance, inches: number, turn: number): number => {
    const profile = knowledge.profileOf(unit);
    if (inches > profile.range) return 0;
    const gap = referee.namesRead.has('distance') ? Math.max(1, Math.ceil(inches)) : 1;
    return (
      knowledge.exchange(profile, shots, aimedAt(unit, target, 0), Math.min(gap, profile.range), 0, turn)
        ?.dealt ?? 0
    );
  };
  /** It would rather shoot if it outranges its own move and gains more by that, or if it may not charge most fronts. */
  const standOff = memoized((unit: Stance): number => {
    const { range, pace } = knowledge.profileOf(unit);
    const shy = worth.rivals.filter((rival) =>
      marching?.rule.never.some(({ when }) => isTrue(when.value(situation(unit, rival, 0, 0, 1)))),
    );
    const edge = total(
      worth.rivals,
      (rival) => fire(unit, rival, STAND_OFF * range, 1) - blows(unit, rival, 1) + blows(rival, unit, 0),
    );
    return 2 * shy.length > worth.rivals.length || (range > pace && edge > 0)
      ? STAND_OFF * Math.max(0, range)
      : 0;
  });
  const numberOf = (arc: Arc | null): number => (arc === null ? 3 : arcNumber(arc));
  return {
    drill: deploymentRules(referee),
    standings: standingsOf,
    round: worth.scale,
    isPrize,
    paceOf: (_, unit) => scale * knowledge.profileOf(conditionOf(unit)).pace,
    blows: (state, unit, enemy, arc, charging) =>
      blows(conditionOf(unit), placed(state, enemy), 2 * numberOf(arc) + Number(charging)),
    fire(state, unit, target, inches, firing) {
      const stance = conditionOf(unit);
      if (inches > scale * knowledge.profileOf(stance).range) return 0;
      const moved = firing === 'moving' || (firing === 'now' && unit.turn.moved);
      return fire(stance.at(stance.site, moved), placed(state, target), inches / scale, state.turn);
    },
    standOff: (_, unit) => scale * standOff(conditionOf(unit)),
  };
});

/** For a game whose units march. */
export const estimatesOf = memoized((knowledge: Knowledge): MarchingEstimates<State> => {
  const { referee } = knowledge;
  const { conditionOf } = referee;
  const marching = present(marchingIn(referee), 'march');
  const reactions = chargeReactionsIn(knowledge);
  const isImmediate = !referee.game.phases.some(({ kind }) => kind === 'charges');
  const allRound = knowledge.worth.attacks
    .filter(({ range }) => range !== 'contact')
    .map((it) => it.allRound);
  const approach = byPair((unit, enemy, variant) =>
    meeting(
      knowledge,
      reactions,
      unit.given([['charged', 1]]),
      enemy.given([['held', variant % 2]]),
      Math.floor(variant / 2),
    ),
  );
  return {
    ...strengthsOf(knowledge),
    ...estimatesOfMarch(marching.way),
    strengthOf: ({ strength }) => strength,
    rangeOf: (_, unit) => knowledge.profileOf(conditionOf(unit)).range,
    approach(state, unit, enemy, arc) {
      if (marching.way.chargeBarred(unit, enemy, arc)) return null;
      const isHeld = reactions.length > 0 && !unit.turn.charged && isInMelee(state, enemy);
      if (isImmediate && (isHeld || enemy.turn.reactions.length > 0)) return UNOPPOSED;
      return approach(conditionOf(unit), conditionOf(enemy), 2 * arcNumber(arc) + Number(isHeld));
    },
    sees(state, unit, target) {
      const now = situation(conditionOf(unit), conditionOf(target), 1, 0, state.turn);
      const isAllRound = allRound.some((it) => isTrue(it.value(now)));
      return !marching.obstructionTo(state, unit, target, Infinity, isAllRound);
    },
    answers: (state, side) => (referee.game.order.kind === 'initiative' && state.first !== side ? 0.5 : 1),
    isSpent: (_, { strength, fielded }) => strength * 3 <= fielded,
  };
});

export const manoeuvresOf = memoized((knowledge: Knowledge) => marchingManoeuvres(estimatesOf(knowledge)));
