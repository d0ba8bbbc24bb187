import type { HouseRule } from '../../core/dice/roll';
import { total } from '../../core/totals';
import { waysOf } from '../../kit/trials';
import type { ActionRule, AttackRule } from '../file/action-rules';
import { isTrue } from '../file/formula';
import type { CardRule } from '../file/piece-rules';
import { situation, type Referee } from '../rules/referee';
import { makeRoll } from '../rules/resolve';
import type { Stance } from '../rules/stance';
import { isOwn } from '../rules/targets';
import { QUICK } from './outcomes';
import { Worth, type Exchange } from './worth';

/** Some of a game's attacks. Equal sets are one object. */
export interface Arsenal {
  index: number;
  attacks: readonly AttackRule[];
}

/** What is known of one stance. */
export interface Profile {
  stance: Stance;
  pace: number;
  /** The furthest that any of its attacks reaches. Below 0 if it has none. */
  range: number;
  /** Its attacks' ranges, the shortest first, where nothing else about a distance matters. */
  bands: number[] | null;
  /** By the circumstances, and then by the target. */
  exchanges: Map<number, Map<Stance, Exchange | null>>;
  passes?: number;
}

/** Past this many answers, all are forgotten. Only speed depends on them. */
const MOST_KEPT = 400_000;
const MOST_ARSENALS = 1024;
/** The circumstances of an attack from wherever it likes. */
const ANYWHERE = -1;

/** What a computer player has learned of a game, filed for asking many times in one choice. */
export class Knowledge {
  readonly worth: Worth;
  readonly everything: Arsenal;
  /** Whether a unit can move and then attack in one turn. */
  readonly strikesOnTheMove: boolean;
  /** For each phase, the attacks of the phases after it. */
  readonly later: readonly (readonly AttackRule[])[];
  private readonly arsenals = new Map<number, Arsenal>();
  private readonly profiles = new Map<Stance, Profile>();
  private readonly readsTurn: boolean;
  private readonly readsDistance: boolean;
  private kept = 0;

  constructor(
    readonly referee: Referee,
    private readonly houseRules: readonly HouseRule[],
  ) {
    const { phases, melee } = referee.game;
    this.worth = new Worth(referee, houseRules);
    this.everything = this.arsenalOf(this.worth.attacks);
    this.later = phases.map((_, stage) =>
      this.worth.attacks.filter(
        (attack) =>
          attack === melee?.attack || phases.slice(stage + 1).some(({ actions }) => actions.includes(attack)),
      ),
    );
    this.strikesOnTheMove = phases.some(({ actions, most }, stage) =>
      actions.some(
        (action) =>
          action.kind === 'move' && (most > 1 || this.later[stage]?.length || action.followUp !== null),
      ),
    );
    this.readsTurn = referee.namesRead.has('turn');
    this.readsDistance =
      referee.namesRead.has('distance') ||
      this.worth.attacks.some(({ range }) => range !== 'contact' && !isOwn(range));
  }

  arsenalOf(actions: readonly ActionRule[], more: readonly ActionRule[] = []): Arsenal {
    const { attacks } = this.worth;
    let key = 0;
    for (const attack of attacks) key = 2 * key + Number(actions.includes(attack) || more.includes(attack));
    let arsenal = this.arsenals.get(key);
    if (arsenal) return arsenal;
    arsenal = {
      index: this.arsenals.size,
      attacks: attacks.filter((it) => actions.includes(it) || more.includes(it)),
    };
    this.arsenals.set(key, arsenal);
    return arsenal;
  }

  profileOf(stance: Stance): Profile {
    let profile = this.profiles.get(stance);
    if (profile) return profile;
    const { game, stances } = this.referee;
    const ranges = this.worth.attacks.flatMap(({ range }) => {
      if (range === 'contact') return [this.worth.contact];
      if (isOwn(range)) return [range.value(situation(stance, null, 0, 0, 1))];
      return game.troops.map((troop) => range.value(situation(stance, stances.of(troop), 1, 0, game.turns)));
    });
    profile = {
      stance,
      pace: this.worth.paceOf(stance, game.turns),
      range: Math.max(-1, ...ranges),
      bands: this.readsDistance ? null : ranges.toSorted((a, b) => a - b),
      exchanges: new Map(),
    };
    this.keep();
    this.profiles.set(stance, profile);
    return profile;
  }

  /** The best of some attacks from one place. A distance is taken up to the next half. */
  exchange(
    from: Profile,
    arsenal: Arsenal,
    target: Stance,
    distance: number,
    arc: number,
    turn: number,
  ): Exchange | null {
    if (distance > from.range || arsenal.attacks.length === 0) return null;
    const gap = Math.min(Math.ceil(2 * distance) / 2, from.range);
    const when = this.readsTurn ? turn : 0;
    let band = 2 * gap;
    if (from.bands) for (band = 0; (from.bands[band] as number) + 1e-9 < gap;) band++;
    const known = this.exchangesOf(
      from,
      ((when * 1024 + Math.ceil(band)) * 3 + arc) * MOST_ARSENALS + arsenal.index,
    );
    let exchange = arsenal.index < MOST_ARSENALS ? known.get(target) : undefined;
    if (exchange !== undefined) return exchange;
    exchange = this.worth.bestAt(arsenal.attacks, from.stance, target, gap, arc, when);
    this.keep();
    if (arsenal.index < MOST_ARSENALS) known.set(target, exchange);
    return exchange;
  }

  anywhere(from: Profile, target: Stance): Exchange | null {
    const known = this.exchangesOf(from, ANYWHERE);
    let exchange = known.get(target);
    if (exchange === undefined) known.set(target, (exchange = this.worth.bestAnywhere(from.stance, target)));
    return exchange;
  }

  /** The chance that it acts when it is called on. */
  chanceToAct(profile: Profile): number {
    const { order } = this.referee.game;
    if (order.kind !== 'test') return 1;
    const now = situation(profile.stance, null, 3, 0, 1);
    const parties = { unit: { id: null, side: null, tags: profile.stance.tags } };
    profile.passes ??= total(
      waysOf(
        (dice) =>
          isTrue(order.passes.value({ ...now, rolls: [makeRoll(order.roll, now, dice, parties).value] })),
        this.houseRules,
        QUICK,
      ),
      ({ result, chance }) => chance * Number(result),
    );
    return profile.passes;
  }

  /** How many units act, on average, with a card in play. */
  usualPoints(card: CardRule): number {
    const { order } = this.referee.game;
    if (order.kind !== 'points') return Infinity;
    const now = this.referee.situationOfSide(card, 1);
    const parties = { unit: { id: null, side: null, tags: [] } };
    return total(
      waysOf((dice) => makeRoll(order.roll, now, dice, parties).value, this.houseRules, QUICK),
      ({ result, chance }) => chance * result,
    );
  }

  private exchangesOf({ exchanges }: Profile, circumstances: number): Map<Stance, Exchange | null> {
    let known = exchanges.get(circumstances);
    if (!known) exchanges.set(circumstances, (known = new Map<Stance, Exchange | null>()));
    return known;
  }

  private keep(): void {
    if (++this.kept % MOST_KEPT === 0) this.profiles.clear();
  }
}
