import { verdictFor, type Verdict } from '../battle/battle';
import type { HeroFate, UnitFate, CampaignBattle } from '../record/battle-record';
import { gainOf } from '../record/books';
import type { Campaign, Hero, Unit } from '../record/campaign';

/** One line of a service record. */
export interface Service<Fate> {
  battle: CampaignBattle;
  verdict: Verdict;
  fate: Fate;
}

function serviceOf<Fate>(
  campaign: Campaign,
  side: string,
  fateIn: (battle: CampaignBattle) => Fate | undefined,
): Service<Fate>[] {
  return campaign.battles.flatMap((battle) => {
    const fate = fateIn(battle);
    const verdict = fate && verdictFor(campaign, battle, side);
    return fate && verdict ? [{ battle, verdict, fate }] : [];
  });
}

export function unitService(campaign: Campaign, { id, side }: Unit): Service<UnitFate>[] {
  return serviceOf(campaign, side, ({ aftermath }) => aftermath?.units.find(({ unit }) => unit === id));
}

export function heroService(campaign: Campaign, { id, side }: Hero): Service<HeroFate>[] {
  return serviceOf(campaign, side, ({ aftermath }) => aftermath?.heroes.find(({ hero }) => hero === id));
}

export interface RollCall {
  /** What changed it: a battle's name, or "Replacements". */
  cause: string;
  strength: number;
}

const CAUSES = {
  initial: 'Mustered',
  lost: 'Sickness',
  returned: 'Returns',
  recruited: 'Replacements',
} as const;

/** A unit's strength after each entry that changed it. */
export function strengthOverTime({ ledger, log, battles }: Campaign, unit: string): RollCall[] {
  const entries = new Map(log.map((entry) => [entry.number, entry]));
  const own = ledger.filter((posting) => posting.unit === unit);
  let strength = 0;
  return [...Map.groupBy(own, ({ entry, kind }) => `${entry} ${kind === 'recruited'}`).values()].map(
    (postings, index) => {
      for (const posting of postings) strength += gainOf(posting);
      const [{ entry: number = 0, kind = 'initial' } = {}] = postings;
      const entry = entries.get(number);
      if (index === 0) return { cause: CAUSES.initial, strength };
      if (entry?.kind === 'ruling') return { cause: 'The umpire', strength };
      const battle = kind === 'recruited' ? undefined : battles[(entry?.battle ?? 0) - 1];
      return { cause: battle?.name ?? CAUSES[kind], strength };
    },
  );
}
