import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { idFrom, signed } from '../../core/words';
import type { Growth, RosterHero } from '../../kit/campaign-support';
import { rungOf, type Mark, type Tables } from '../tables';
import { moneyOf } from '../template/periods';
import { goldOf } from './books';
import {
  heroOf,
  requireUnfinished,
  rulesAt,
  sideOf,
  type Campaign,
  type Hero,
  type CampaignSide,
} from './campaign';
import { freeId } from './enlisting';
import { LogWriter } from './log-writer';

/** From 1. */
export function levelOf({ levels }: Tables, experience: number): number {
  return rungOf(levels, experience) + 1;
}

/** A point of command for each level after the first at which he chose nothing else, and whatever his marks add and take away. */
export function growthOf(tables: Tables, { experience, marks }: Hero): Growth {
  return {
    command:
      Math.max(0, levelOf(tables, experience) - 1 - marks.filter(({ promotion }) => promotion).length) +
      total(marks, ({ command }) => command),
    prowess: total(marks, ({ prowess }) => prowess),
    hardiness: total(marks, ({ hardiness }) => hardiness),
  };
}

export function mustered(campaign: Campaign, hero: Hero): RosterHero {
  const { id, name, profile } = hero;
  return { id, name, profile, growth: growthOf(rulesAt(campaign).tables, hero) };
}

/** Alive, and with his own side. */
export function isAtLarge({ status }: Hero): boolean {
  return status === 'fit' || status === 'recovering';
}

/** Of those who are fit, the side's leader, or else the most experienced. */
export function commanderAmong(campaign: Campaign, heroes: readonly Hero[]): Hero | undefined {
  const fit = heroes.filter(({ status }) => status === 'fit');
  const leader = fit.find(({ id, side }) => sideOf(campaign, side).leader === id);
  return leader ?? fit.toSorted((a, b) => b.experience - a.experience)[0];
}

/** "+1 command, −1 prowess". */
export function markInWords(mark: Mark): string {
  const effects = (['command', 'prowess', 'hardiness', 'returns'] as const)
    .filter((effect) => mark[effect] !== 0)
    .map(
      (effect) =>
        `${signed(mark[effect])} ${effect === 'returns' ? 'to rolls for losses to return' : effect}`,
    );
  return [...effects, ...(mark.stunts ? ['no more experience'] : [])].join(', ');
}

/** The next of a side's successors, who has his forebear's profile and traits, and half his experience. */
function raiseSuccessor(writer: LogWriter, forebear: Hero): Hero | undefined {
  const [next, ...successors] = sideOf(writer.campaign, forebear.side).successors;
  if (!next) return undefined;
  writer.set('sides', forebear.side, { successors });
  const id = freeId(writer.campaign, idFrom(next.name));
  return writer.add('heroes', {
    ...forebear,
    ...next,
    id,
    origin: id,
    status: 'fit',
    captor: null,
    heir: null,
    bane: null,
    experience: Math.floor(forebear.experience / 2),
    tags: [],
    counters: {},
    marks: forebear.marks.filter(({ kind }) => kind === 'trait'),
  });
}

/** A hero is dead or captured. His command passes to his heir, and so do a dead man's relics. */
export function succeed(writer: LogWriter, id: string): void {
  const hero = heroOf(writer.campaign, id);
  const leads = sideOf(writer.campaign, hero.side).leader === id;
  const relics = hero.status === 'dead' ? hero.marks.filter(({ kind }) => kind === 'relic') : [];
  const peers = writer.campaign.heroes.filter((other) => other.side === hero.side && isAtLarge(other));
  const heir =
    peers.find((other) => other.id === hero.heir) ??
    (leads ? raiseSuccessor(writer, hero) : undefined) ??
    commanderAmong(writer.campaign, peers) ??
    peers[0];
  writer.set('heroes', id, { force: null });
  if (leads) writer.set('sides', hero.side, { leader: heir?.id ?? null });
  if (!heir || (!leads && relics.length === 0)) return;
  writer.set('heroes', id, { heir: heir.id, marks: hero.marks.filter((mark) => !relics.includes(mark)) });
  writer.set('heroes', heir.id, { marks: [...heir.marks, ...relics] });
  writer.note({ type: 'heirSucceeded', hero: id, heir: heir.id, leads, relics });
}

export function ransomOf(campaign: Campaign, { experience }: Hero): number {
  const { tables } = rulesAt(campaign);
  return tables.ransom * levelOf(tables, experience);
}

/** A hero who comes back takes the command from anybody who came to it after him. Says whether he did. */
export function resumeCommand(writer: LogWriter, { id, side }: Hero): boolean {
  const { leader } = sideOf(writer.campaign, side);
  const leaders = writer.campaign.log
    .flatMap(({ changes }) => changes)
    .flatMap((change) =>
      change.table === 'sides' && change.id === side ? [change.set as Partial<CampaignSide>] : [],
    )
    .map((set) => set.leader);
  const led = leaders.includes(id);
  const resumes = led && (leader === null || leaders.find((it) => it === id || it === leader) === id);
  if (resumes || leader === null) writer.set('sides', side, { leader: id });
  return resumes && leader !== id;
}

export function payRansom(writer: LogWriter, hero: Hero, captor: SideId): void {
  const amount = ransomOf(writer.campaign, hero);
  writer.pay(hero.side, 'ransom', -amount);
  writer.pay(captor, 'ransom', amount);
  writer.set('heroes', hero.id, { status: 'fit', captor: null });
  writer.note({ type: 'heroRansomed', hero: hero.id, captor, amount, leads: resumeCommand(writer, hero) });
}

/** A captive's side pays his captor, and he comes home. */
export function ransom(campaign: Campaign, id: string): Campaign {
  requireUnfinished(campaign);
  const hero = heroOf(campaign, id);
  const { side, captor } = hero;
  if (hero.status !== 'captured' || !captor)
    throw new Refused('not-captive', `${hero.name} is not a captive.`);
  const [amount, gold] = [ransomOf(campaign, hero), goldOf(campaign, side)];
  if (amount > gold)
    throw new Refused(
      'no-gold',
      `The ransom of ${hero.name} is ${amount} ${moneyOf(campaign.template)}, and his side has ${gold}.`,
      'ransom',
    );
  const writer = new LogWriter(campaign);
  payRansom(writer, hero, captor);
  return writer.close('ransom');
}

/** The computer brings home every captive whom his side can pay for. */
export function ransomAffordable(campaign: Campaign, side: SideId): Campaign {
  return campaign.heroes
    .filter((hero) => hero.side === side && hero.status === 'captured')
    .reduce((now, hero) => (ransomOf(now, hero) <= goldOf(now, side) ? ransom(now, hero.id) : now), campaign);
}
