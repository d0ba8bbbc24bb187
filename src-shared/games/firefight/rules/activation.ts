import { Dice } from '../../../core/dice/dice';
import type { Modifier, Roll, Test } from '../../../core/dice/roll';
import type { SideId } from '../../../core/side';
import { best, total } from '../../../core/totals';
import { isFighting, unitsOf } from '../../../kit/forces';
import { distance } from '../../../space/pose';
import { testBy } from './rolls';
import { clusterOf, isInContact } from './sight';
import { isSuppressed, isUnderFire, type Activated, type Event, type Man, type State } from './state';
import { skillOf } from './troops';

export function activationTest(state: State, man: Man): Test {
  const { options } = state;
  const modifiers: Modifier[] = [];
  if (isSuppressed(state, man)) modifiers.push({ reason: 'suppressed', add: options.suppressed });
  else if (isUnderFire(state, man)) modifiers.push({ reason: 'under-fire', add: options.underFire });
  if (man.quality === 'elite' && options.eliteBonus > 0)
    modifiers.push({ reason: 'elite', add: -options.eliteBonus });
  return testBy(options, man, 'activation', modifiers);
}

/** Men who pass act on the die that they rolled, and are no longer suppressed. */
function activate(state: State, man: Man, dice: Dice): { roll: Roll } & Activated {
  const roll = dice.roll(activationTest(state, man));
  return { roll, die: roll.passed ? (roll.faces[0] ?? 1) : null, steadied: roll.passed === true };
}

/** One roll for all of a side who are not in contact, by the best of them, and one for each of the rest. */
export function rollActivations(state: State, side: SideId, dice: Dice): Event[] {
  const men = unitsOf(state, side);
  const alone = men.filter((man) => isInContact(state, man));
  const unit = men.filter((man) => !alone.includes(man));
  const rolled = (by: Man, all: readonly Man[], together: boolean): Event => ({
    type: 'activationRolled',
    men: all.map(({ id }) => id),
    together,
    ...activate(state, by, dice),
  });
  const ablest = best(unit, (man) => skillOf(man) + (man.hero ? 0.5 : 0));
  return [...(ablest ? [rolled(ablest, unit, true)] : []), ...alone.map((man) => rolled(man, [man], false))];
}

export interface Loan {
  leader: Man;
  /** The man for whom it is asked, and all who would share it. */
  man: Man;
  men: Man[];
}

function spareDiceOf({ hero, turn }: Man): number {
  return (hero?.spareDice ?? 0) - turn.lent;
}

/** A suppressed leader has thought only for himself. */
export function loanFor(state: State, man: Man): Loan | null {
  const wants = (it: Man): boolean => isFighting(it) && it.turn.failed && !it.turn.helped;
  if (!wants(man)) return null;
  const leaders = unitsOf(state, man.side).filter(
    (it) =>
      spareDiceOf(it) > 0 &&
      (it === man || (!isSuppressed(state, it) && distance(it, man) <= state.options.leaderReach)),
  );
  const leader = best(leaders, spareDiceOf);
  if (!leader) return null;
  const cluster = clusterOf(state, man);
  return { leader, man, men: cluster.some((it) => isSuppressed(state, it)) ? [man] : cluster.filter(wants) };
}

/** Each different loan that could be made, those that do most good first. */
export function loansOpen(state: State, side: SideId): Loan[] {
  const loans = unitsOf(state, side)
    .map((man) => loanFor(state, man))
    .filter((loan) => loan !== null);
  const good = ({ men, man }: Loan): number =>
    total(men, ({ troop }) => 2 + troop.rateOfFire / 5) * (isSuppressed(state, man) ? 0.6 : 1);
  return loans
    .sort((a, b) => good(b) - good(a))
    .filter((loan, at) => !loans.slice(0, at).some(({ men }) => loan.men.every((man) => men.includes(man))));
}

/** With dice enough for everyone there is nothing to ask. */
export function mustChooseLoans(state: State, side: SideId): boolean {
  const loans = loansOpen(state, side);
  return loans.some(({ leader }) => loans.filter((it) => it.leader === leader).length > spareDiceOf(leader));
}

export function lend(state: State, { leader, man, men }: Loan, dice: Dice): Event {
  return {
    type: 'dieLent',
    leader: leader.id,
    men: men.map(({ id }) => id),
    ...activate(state, man, dice),
  };
}

/** The highest die acts first. Those who have waited come after all the rest, and among them the highest has the last word. */
export function nextToAct({ phase, first, turn, units }: State): Man | undefined {
  const urgency = (man: Man): number => {
    const { die, waited } = man.turn;
    if (die === null || !isFighting(man)) return -Infinity;
    return (waited ? -die : die) + ((man.side === first) === (turn % 2 === 1) ? 0.5 : 0);
  };
  return phase === 'action' ? best(units, urgency) : undefined;
}

/** Those whose go it is: all of a side who have the die that is next. */
export function actingNow(state: State): Man[] {
  const next = nextToAct(state);
  return next
    ? unitsOf(state, next.side).filter(
        ({ turn }) => turn.die === next.turn.die && turn.waited === next.turn.waited,
      )
    : [];
}
