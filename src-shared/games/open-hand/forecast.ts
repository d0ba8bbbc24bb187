import type { Dice } from '../../core/dice/dice';
import { isFlip, marginOver } from '../../core/dice/fate-deck';
import { oddsOf, type Odds } from '../../core/dice/odds';
import type { HouseRule, Roll } from '../../core/dice/roll';
import { present } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { fallsAt } from './blows';
import { blowOf, mend, type Mending } from './contest';
import type { Blow, Duel, Intent, Result } from './duel';
import { evolve } from './evolve';
import { foeOf } from './fencers';
import { attackTest, cast, defenseTest } from './rolls';
import { flipDamage, judge } from './wounds';

export interface Outlook<Outcome> {
  exact: boolean;
  chances: Map<Outcome, number>;
}

const LIMITS = { paths: 4000, samples: 3000 };

/** Rolls that differ only in faces that no rule reads count as one. */
function plain({ dropped: _, ...roll }: Roll): Roll {
  return isFlip(roll) ? roll : { ...roll, faces: [] };
}

/** The two rolls and the damage are independent, so each is walked by itself: 216 ways twice over, and not 46,656. */
function resultsOf(
  duel: Duel,
  blow: Blow,
  attacks: Odds<Roll>,
  defenses: Odds<Roll>,
  houseRules: readonly HouseRule[],
): Outlook<Result> {
  const chances = new Map<Result, number>();
  const edges = new Map<number, number>();
  const tally = <Key>(into: Map<Key, number>, key: Key, chance: number): void =>
    void into.set(key, (into.get(key) ?? 0) + chance);
  for (const attack of attacks.outcomes) {
    for (const defense of defenses.outcomes) {
      const verdict = judge(duel, blow, attack.outcome, defense.outcome);
      if ('edge' in verdict) tally(edges, verdict.edge, attack.chance * defense.chance);
      else tally(chances, verdict.result, attack.chance * defense.chance);
    }
  }
  const side = attacks.outcomes[0]?.outcome.side ?? '';
  for (const [edge, share] of edges) {
    const damage = damageOdds(duel, side, edge, houseRules);
    for (const { outcome, chance } of damage.outcomes) tally(chances, outcome, share * chance);
  }
  // The damage is taken from the deck as it stands, with the attack's own card still in it.
  return { exact: attacks.exact && defenses.exact && edges.size === 0, chances };
}

const damageKnown = new WeakMap<Duel, Map<string, Odds<Result>>>();

function damageOdds(duel: Duel, side: SideId, edge: number, houseRules: readonly HouseRule[]): Odds<Result> {
  const known = damageKnown.get(duel) ?? new Map<string, Odds<Result>>();
  const odds =
    known.get(`${side} ${edge}`) ??
    oddsOf((dice) => flipDamage(duel, side, edge, dice).result, { houseRules, ...LIMITS });
  damageKnown.set(duel, known.set(`${side} ${edge}`, odds));
  return odds;
}

/** What a declared blow would do to the foe as he now stands, if nobody mends a roll. */
export function strikeOutlook(
  duel: Duel,
  side: SideId,
  intent: Intent,
  houseRules: readonly HouseRule[] = [],
): Outlook<Result> {
  const at = fallsAt(duel, intent);
  const [attacks, defenses] = [
    attackTest(duel, side, intent.blow, at),
    defenseTest(duel, foeOf(duel, side).id, intent.blow, at),
  ].map((test) => oddsOf((dice) => plain(cast(duel, test, dice)), { houseRules, ...LIMITS }));
  return resultsOf(duel, intent.blow, present(attacks, 'attack'), present(defenses, 'defense'), houseRules);
}

/** How the contest on the table would end after this answer, if the other leaves it at that. */
export function mendOutlook(
  duel: Duel,
  action: Mending,
  houseRules: readonly HouseRule[] = [],
): Outlook<Result | 'won' | 'tied' | 'lost'> {
  const { kind, rolls } = present(duel.contest, 'contest');
  const own = rolls[0].side === action.side ? 0 : 1;
  const after = (dice: Dice): Roll => {
    const decision = mend(duel, action, dice);
    const mended = 'events' in decision ? decision.events.reduce(evolve, duel) : duel;
    return plain(present(mended.contest, 'contest').rolls[own]);
  };
  const [mine, other] = [oddsOf(after, { houseRules, ...LIMITS }), rolls[own === 0 ? 1 : 0]];
  if (kind === 'strike') {
    const theirs = oddsOf(() => other);
    const [attacks, defenses] = own === 0 ? [mine, theirs] : [theirs, mine];
    return resultsOf(duel, blowOf(duel, rolls[0].side), attacks, defenses, houseRules);
  }
  const chances = new Map<'won' | 'tied' | 'lost', number>();
  for (const { outcome, chance } of mine.outcomes) {
    const margin = marginOver(outcome, other);
    const end = margin > 0 ? 'won' : margin < 0 ? 'lost' : 'tied';
    chances.set(end, (chances.get(end) ?? 0) + chance);
  }
  return { exact: mine.exact, chances };
}
