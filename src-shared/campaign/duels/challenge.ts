import type { MatchPlan } from '../../core/match/loop';
import { HUMAN } from '../../core/match/record';
import { present, Refused } from '../../core/refusal';
import type { Scenario } from '../../core/scenario';
import { nameKey } from '../../core/words';
import { alone, type BoutSetup, type Corner, type Profile } from '../../kit/arena/fighters';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { DEFAULT_LEVEL } from '../../players/levels';
import { battleInHand } from '../battle/battle';
import type { HeroDuel } from '../record/battle-record';
import {
  forceOf,
  heroOf,
  requireUnfinished,
  rulesAt,
  sideOf,
  type Campaign,
  type Hero,
} from '../record/campaign';
import { growthOf } from '../record/heroes';
import { neighboursOf } from '../template/roads';
import { requireNoDuel } from './duel';

export interface DuelPlan {
  duel: HeroDuel;
  plan: Omit<MatchPlan, 'seed'>;
}

export function duellistOf(catalog: Catalog, campaign: Campaign, hero: Hero, kit?: Profile): Profile {
  return catalog.duellingGame().arena.heroic?.(growthOf(rulesAt(campaign).tables, hero), kit) ?? {};
}

function cornerOf(campaign: Campaign, hero: Hero, profile: Profile): Corner {
  return alone({ ...hero, colour: sideOf(campaign, hero.side).colour }, profile);
}

function duelPlan(
  campaign: Campaign,
  duel: Pick<HeroDuel, 'name' | 'heroes' | 'curse'>,
  plan: Pick<MatchPlan, 'setup' | 'options'>,
): DuelPlan {
  const number = campaign.duels.length + 1;
  const seats = duel.heroes.map((id) => {
    const { side, temperament } = heroOf(campaign, id);
    return [id, { player: sideOf(campaign, side).commander, temperament }] as const;
  });
  const unfought = { matchId: null, result: null, amendments: [], fates: null };
  return {
    duel: {
      ...duel,
      ...unfought,
      name: duel.name.slice(0, 120),
      number,
      seed: `${campaign.course.seed}/duel/${number}`,
    },
    plan: { ...plan, seats: Object.fromEntries(seats), otherwise: DEFAULT_LEVEL },
  };
}

function hasDuelledLately({ log }: Campaign, { id }: Hero): boolean {
  const since = log.slice(log.findLastIndex(({ kind }) => kind === 'aftermath' || kind === 'march') + 1);
  return since.some(({ facts }) =>
    facts.some((fact) => fact.type === 'duelFought' && fact.heroes.includes(id)),
  );
}

function isWithinReach(campaign: Campaign, pair: readonly Hero[]): boolean {
  const { template } = campaign;
  if (template.shape !== 'map') return true;
  const [here, there] = pair.map(({ force }) => (force === null ? null : forceOf(campaign, force).place));
  return !!here && !!there && (here === there || neighboursOf(template, here).includes(there));
}

/** Why one hero cannot challenge another now, if that is so. */
export function whyNoChallenge(campaign: Campaign, hero: Hero, foe: Hero): string | null {
  const pair = [hero, foe];
  const [battle, unfit, tired] = [
    battleInHand(campaign),
    pair.find(({ status }) => status !== 'fit'),
    pair.find((one) => hasDuelledLately(campaign, one)),
  ];
  if (hero.side === foe.side) return `${hero.name} and ${foe.name} are on the same side.`;
  if (battle)
    return `${battle.name} is in hand. A challenge comes before a battle is begun, or after its aftermath.`;
  if (unfit) return `${unfit.name} is ${unfit.status}.`;
  if (tired) return `${tired.name} has just fought a duel.`;
  if (!isWithinReach(campaign, pair)) return `${foe.name} is more than a march away.`;
  const { commander, leader } = sideOf(campaign, foe.side);
  const isStake = campaign.template.shape === 'map' && campaign.template.victory.leader && leader === foe.id;
  return isStake && commander !== HUMAN && foe.temperament !== 'bold'
    ? `${foe.name} will not stake the war on a duel.`
    : null;
}

export interface Challenge {
  /** The challenger is first. One with no profile fights as `duellistOf` has him. */
  heroes: readonly { hero: string; profile?: Profile | undefined }[];
  options: Readonly<Record<string, unknown>>;
}

export function challenge(catalog: Catalog, campaign: Campaign, { heroes, options }: Challenge): DuelPlan {
  requireUnfinished(campaign);
  requireNoDuel(campaign);
  const pair = heroes.map(({ hero }) => heroOf(campaign, hero));
  const [hero, foe] = [present(pair[0], 'challenger'), present(pair[1], 'foe')];
  const why = whyNoChallenge(campaign, hero, foe);
  if (why) throw new Refused('no-challenge', why, 'duels');
  const toldApart = (one: Hero): Hero =>
    nameKey(hero.name) === nameKey(foe.name)
      ? { ...one, name: `${one.name.slice(0, 56)} (${sideOf(campaign, one.side).name.slice(0, 60)})` }
      : one;
  const corners = pair.map((one, at) =>
    cornerOf(campaign, toldApart(one), heroes[at]?.profile ?? duellistOf(catalog, campaign, one)),
  );
  return duelPlan(
    campaign,
    { name: `${hero.name} against ${foe.name}`, heroes: [hero.id, foe.id], curse: null },
    { setup: { corners }, options },
  );
}

/** The duel in a haunted hall. Its first corner is the hero's, and its second the revenant's. */
function hauntedHall(catalog: Catalog): Scenario<BoutSetup> {
  const hall = catalog.duellingGame().scenarios.find(({ setup }) => 'haunter' in (setup as object));
  return present(hall, 'haunted hall') as Scenario<BoutSetup>;
}

export function revenant(catalog: Catalog): Corner {
  return present(hauntedHall(catalog).setup.corners[1], 'revenant');
}

/** The hero whom a revenant is waiting for. One who is no longer fit is let be. */
export function hauntedHero(campaign: Campaign): Hero | undefined {
  return campaign.heroes.find(({ id, status }) => id === campaign.course.haunting?.hero && status === 'fit');
}

export function haunting(catalog: Catalog, campaign: Campaign): DuelPlan {
  requireUnfinished(campaign);
  requireNoDuel(campaign);
  const hero = hauntedHero(campaign);
  if (!hero) throw new Refused('no-haunting', 'Nobody is haunted tonight.');
  const { setup, options = {} } = hauntedHall(catalog);
  const corners = [
    cornerOf(campaign, hero, duellistOf(catalog, campaign, hero, setup.corners[0]?.fighters[0]?.profile)),
    revenant(catalog),
  ];
  return duelPlan(
    campaign,
    {
      name: `${hero.name} against ${revenant(catalog).name}`,
      heroes: [hero.id],
      curse: campaign.course.haunting?.curse ?? null,
    },
    { setup: { ...setup, corners }, options },
  );
}
