import { positionOf } from '../../core/dice/seeded';
import { beginMatch } from '../../core/match/loop';
import { Refused } from '../../core/refusal';
import { playOut } from '../../core/rules/play';
import { outcomeWith, type Harm } from '../../kit/arena/fighters';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { DEFAULT_LEVEL, playerAt, standInsFor } from '../../players/levels';
import { battleAt, campOf } from '../battle/battle';
import { carryOn } from '../course/course';
import { hauntedHero, haunting } from '../duels/challenge';
import { duelInHand, requireNoDuel, withDuel } from '../duels/duel';
import { NO_AMENDMENTS, type TypedFate } from '../record/amendments';
import type { CampaignBattle, HeroDuel, HeroFate } from '../record/battle-record';
import { heroOf, type Campaign } from '../record/campaign';
import { LogWriter } from '../record/log-writer';
import { draftAftermath, enterHeroes } from './aftermath';

/** The campaign once a duel's match has begun, has ended, or has been taken back from its end. */
export function recordDuel(catalog: Catalog, campaign: Campaign, duel: HeroDuel, state: unknown): Campaign {
  const result =
    catalog.duellingGame().pending(state).kind === 'over'
      ? {
          winner: catalog.duellingGame().outcome(state).winner,
          tolls: catalog.duellingGame().arena.tolls(state),
          verdict: catalog.duellingGame().prompt(state, null).text,
        }
      : null;
  return withDuel(campaign, { ...duel, result, amendments: [] });
}

/** A hero who went down rolls for his fate, as in a battle. These need no roll. */
const SETTLED: Partial<Record<Harm, TypedFate>> = { dead: 'dead', wounded: 'absent' };

/** A duel as a battle with no units, so that it has the same aftermath. A revenant takes no prisoners. */
function asBattle(
  campaign: Campaign,
  { name, seed, heroes: ids, result, amendments }: HeroDuel,
): CampaignBattle {
  const heroes = ids.map((id) => heroOf(campaign, id));
  const tolls = (result?.tolls ?? []).filter(({ fighter }) => ids.includes(fighter));
  const winner = heroes.find(({ id }) => id === result?.winner)?.side ?? null;
  const fates = tolls.flatMap(({ fighter: hero, harm }) =>
    SETTLED[harm] ? [{ hero, fate: SETTLED[harm] }] : [],
  );
  const camps = heroes.map((hero) => ({ ...campOf([hero.side], [], [hero]), resting: [] }));
  return {
    ...battleAt(campaign, { name, place: null, where: '', date: null, camps }),
    seed,
    result: { outcome: outcomeWith(tolls, { winner, turns: 1, stats: {} }), source: 'played', fates },
    amendments: { ...NO_AMENDMENTS, heroes: amendments },
  };
}

export function draftFates(catalog: Catalog, campaign: Campaign, duel: HeroDuel): HeroFate[] {
  const { curse, result } = duel;
  return draftAftermath(catalog, campaign, asBattle(campaign, duel)).heroes.map((fate) => {
    const cursed =
      curse &&
      fate.fate !== 'dead' &&
      result?.tolls.some((toll) => toll.fighter === fate.hero && toll.cursed);
    const fresh = cursed && !heroOf(campaign, fate.hero).marks.some(({ name }) => name === curse.name);
    return { ...fate, commanded: false, marks: fresh ? [...fate.marks, curse] : fate.marks };
  });
}

function awaitingAftermath(campaign: Campaign): HeroDuel {
  const duel = duelInHand(campaign);
  if (duel?.result) return duel;
  throw new Refused('no-aftermath', 'No duel is waiting for its aftermath.');
}

export function amendDuel(campaign: Campaign, line: HeroDuel['amendments'][number]): Campaign {
  const duel = awaitingAftermath(campaign);
  const { name } = heroOf(campaign, line.hero);
  if (!duel.heroes.includes(line.hero))
    throw new Refused('not-there', `${name} did not fight in ${duel.name}.`);
  if (line.fate === 'captured' && duel.heroes.length === 1)
    throw new Refused('no-captor', 'A revenant takes no prisoners.');
  const was = duel.amendments.find(({ hero }) => hero === line.hero);
  return withDuel(campaign, {
    ...duel,
    amendments: [...duel.amendments.filter((other) => other !== was), { ...was, ...line }],
  });
}

export function writeDuel(catalog: Catalog, writer: LogWriter, duel: HeroDuel): void {
  const { campaign } = writer;
  const fates = draftFates(catalog, campaign, duel);
  writer.campaign = withDuel(campaign, { ...duel, fates });
  writer.note({ type: 'duelFought', duel: duel.number, heroes: duel.heroes });
  if (duel.heroes.length === 1) writer.steer({ haunting: null });
  enterHeroes(writer, asBattle(campaign, duel), fates);
}

export function applyDuel(catalog: Catalog, campaign: Campaign): Campaign {
  const writer = new LogWriter(campaign);
  writeDuel(catalog, writer, awaitingAftermath(campaign));
  return carryOn(catalog, writer.close('duel'));
}

export function withoutDuelInHand(campaign: Campaign): Campaign {
  const duel = duelInHand(campaign);
  if (!duel) throw new Refused('no-duel', 'There is no duel in hand to call off.');
  const writer = new LogWriter({ ...campaign, duels: campaign.duels.slice(0, -1) });
  writer.note({
    type: 'umpireRuled',
    lines: [`${duel.name} was called off after it had been begun.`],
    reason: '',
  });
  return writer.close('ruling');
}

/** The night does not wait. A haunting that nobody has faced by the time of the march is fought by the computer. */
export function nightPassed(catalog: Catalog, campaign: Campaign): Campaign {
  requireNoDuel(campaign);
  if (!hauntedHero(campaign)) return campaign;
  const { duel, plan } = haunting(catalog, campaign);
  const { start, seats } = beginMatch(catalog.duellingGame(), { ...plan, seed: duel.seed }).record;
  const levels = standInsFor(seats);
  const end = playOut(catalog.duellingGame(), start, positionOf(duel.seed), (side) =>
    playerAt(levels[side] ?? DEFAULT_LEVEL),
  );
  return applyDuel(catalog, recordDuel(catalog, campaign, duel, end));
}
