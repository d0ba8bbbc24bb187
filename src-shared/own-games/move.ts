import { checkedPlan, type Plan } from '../campaign/plan/plan';
import type { Campaign } from '../campaign/record/campaign';
import { checkedTemplate, faultsOf as faultsOfPlan } from '../campaign/template/faults';
import type { OptionValues } from '../core/options';
import { Refused } from '../core/refusal';
import { listed } from '../core/words';
import type { WrittenRules } from '../engine/compile';
import type { Troop } from '../engine/file/game';
import type { UnitEntry } from '../engine/rules/state';
import { entryOf, leaderIn, strengthIn } from '../engine/rules/troops';
import { troopKept, type KeptTroop } from '../engine/shown/campaign-support';
import type { Catalog } from '../kit/rule-sets/catalog';
import { checkedDraft, type Draft } from '../sandbox/draft';
import { faultsOf, stopsPlay } from '../sandbox/faults';
import { checkedRoster, type Roster } from '../sandbox/roster';
import { carriedOptions } from '../workshop/carried-options';
import { changesIn } from '../workshop/changes';
import { changedOptions, checkedHouse, type House } from '../workshop/house';
import { groundOf, writtenRules } from './written';

function obstacle(message: string): Refused {
  return new Refused('cannot-move', message);
}

function differences(before: Troop, after: Troop): string[] {
  const numbersOf = ({ strength, points, numbers }: Troop): Map<string, number> =>
    new Map([['strength', strength], ['points', points], ...numbers]);
  const [was, is] = [numbersOf(before), numbersOf(after)];
  return [
    ...[...new Set([...was.keys(), ...is.keys()])]
      .filter((name) => (was.get(name) ?? 0) !== (is.get(name) ?? 0))
      .map((name) => `${name} from ${was.get(name) ?? 0} to ${is.get(name) ?? 0}`),
    ...after.tags.filter((tag) => !before.tags.includes(tag)).map((tag) => `the tag ${tag} is added`),
    ...before.tags.filter((tag) => !after.tags.includes(tag)).map((tag) => `the tag ${tag} is dropped`),
  ];
}

/** What was ready to play must still be. */
function requireStillPlayable(before: readonly unknown[], [fault]: readonly { message: string }[]): void {
  if (fault && before.length === 0) throw obstacle(`It could no longer be played. ${fault.message}`);
}

/** Takes one item from one version of a game to another. Each method gives the moved item, or refuses with the reason. */
export class Move {
  /** What has been found to change, in words. */
  readonly changes = new Set<string>();
  private readonly from: WrittenRules;
  private readonly to: WrittenRules;

  constructor(
    private readonly catalog: Catalog,
    from: string,
    to: string,
  ) {
    this.from = writtenRules(catalog, from);
    this.to = writtenRules(catalog, to);
  }

  army(army: Roster): Roster {
    return checkedRoster(this.catalog, this.whole(army));
  }

  house(house: House): House {
    return checkedHouse(this.catalog, this.whole(house));
  }

  scenario(draft: Draft): Draft {
    const moved = checkedDraft(this.catalog, this.whole(draft));
    const faults = (it: Draft): { message: string }[] => faultsOf(this.catalog, it).filter(stopsPlay);
    requireStillPlayable(faults(draft), faults(moved));
    return moved;
  }

  plan(plan: Plan): Plan {
    const moved = checkedPlan(this.catalog, this.whole(plan));
    requireStillPlayable(faultsOfPlan(this.catalog, plan), faultsOfPlan(this.catalog, moved));
    return moved;
  }

  /** Its books are left as they are, so its units keep the strengths that they were mustered with. */
  campaign(campaign: Campaign): Campaign {
    const open = campaign.battles.find(({ aftermath }) => !aftermath);
    if (open) throw obstacle(`${open.name} is under way. Finish it and its aftermath first.`);
    for (const { name, profile, fullStrength } of campaign.units) {
      const troop = this.troop(troopKept(this.from.referee, profile as KeptTroop));
      if (troop.strength < fullStrength)
        throw obstacle(
          `${name} is in the books with a strength of ${fullStrength}, and ${troop.name} now has only ${troop.strength}.`,
        );
      if (troop.strength > fullStrength)
        this.changes.add(
          `Units of ${troop.name} that are already mustered keep a full strength of ${fullStrength}.`,
        );
    }
    const template = checkedTemplate(this.catalog, this.whole(campaign.template));
    const rules = campaign.course.rules.map((it) => ({ ...it, options: this.options(it.options) }));
    if (campaign.battles.length > 0) this.changes.add('The battles already fought stay as they were played.');
    return { ...campaign, template, course: { ...campaign.course, rules } };
  }

  private whole(content: { rules: string }): unknown {
    return { ...(this.part(content) as object), rules: this.to.id };
  }

  /** Units, options and tables look the same wherever they lie, in an army, a scenario or a campaign's stages. */
  private part(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((inner) => this.part(inner));
    if (typeof value !== 'object' || value === null) return value;
    if ('troop' in value && 'quality' in value) return this.unit(value as UnitEntry);
    if ('table' in value && 'armies' in value) this.requireSameGround();
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [
        key,
        key === 'options' && inner ? this.options(inner as OptionValues) : this.part(inner),
      ]),
    );
  }

  private requireSameGround(): void {
    const [was, is] = [groundOf(this.from.game), groundOf(this.to.game)];
    if (was !== is) throw obstacle(`Its table is laid on ${was}, and the game is now played on ${is}.`);
  }

  /** A profile belongs to its army, so it stays as it is while the game has the same fields for it. */
  private troop(before: Troop): Troop {
    const { name, profile } = before;
    const [was, is] = [this.from, this.to].map(({ game }) => game.lists.profile.map(({ key }) => key).join());
    if (was !== is) throw obstacle('Its units have profiles, whose fields are no longer the same.');
    const after = is
      ? this.to.referee.troops.of(profile)
      : this.to.game.troops.find((it) => it.name === name);
    if (!after) throw obstacle(`It has ${name}, and the game no longer has that troop type.`);
    const changed = differences(before, after);
    if (changed.length > 0) this.changes.add(`${name}: ${listed(changed)}.`);
    return after;
  }

  private unit(entry: UnitEntry): UnitEntry {
    const [from, to] = [this.from.game, this.to.game];
    const troop = this.troop(this.from.referee.troops.of(entry.troop));
    const brought = strengthIn(from, entry) ?? null;
    const strength = brought && Math.min(brought, troop.strength);
    if (strength !== brought)
      this.changes.add(`${entry.name} brings a strength of ${strength} in place of ${brought}.`);
    return {
      ...entryOf(to, entry, troop, strength, leaderIn(from, entry)),
      ...(entry.at && { at: entry.at }),
    };
  }

  private options(given: OptionValues): OptionValues {
    const carried = carriedOptions(this.from, this.to, given);
    const kept = changesIn(this.to, changedOptions(this.to, carried)).map(({ name }) => name);
    for (const { name } of changesIn(this.from, changedOptions(this.from, given)))
      if (!kept.includes(name)) this.changes.add(`The house rule on ${name} no longer changes anything.`);
    return carried;
  }
}
