import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { countedBattles } from '../battle/battle';
import { leagueEnding } from '../club/league';
import { endTurn } from '../map-turn/end-turn';
import { placesHeld, statesByTurn } from '../map/history';
import type { Campaign } from '../record/campaign';
import { playedThrough, usualRun } from './autoplay';
import { settleWhile } from './settling';

/** A battle counts as a large one with this many units on each side. */
export const LARGE_BATTLE = 4;

/** What one campaign came to. */
export interface Trial {
  sides: SideId[];
  winner: SideId | null;
  finished: boolean;
  turns: number;
  battles: number;
  largeBattles: number;
  /** The winner did not hold the most places half way through. */
  comeback: boolean;
}

/** The side gives no orders, answers no envoy, and stands wherever it is met. */
function playedAgainst(catalog: Catalog, campaign: Campaign, idle: SideId): Campaign {
  let now = campaign;
  while (!now.course.ending) now = settleWhile(catalog, endTurn(catalog, now, idle), () => true);
  return now;
}

export function trialOf(catalog: Catalog, campaign: Campaign, idle?: SideId): Trial {
  const end = idle
    ? playedAgainst(catalog, campaign, idle)
    : playedThrough(catalog, campaign, usualRun(campaign));
  const { course, template, sides } = end;
  const battles = countedBattles(end);
  const ending = course.ending ?? (template.shape === 'open' ? leagueEnding(catalog, end) : null);
  const winner = ending?.winner ?? null;
  const halfWay = template.shape === 'map' ? statesByTurn(end)[Math.ceil(course.turn / 2) - 1] : undefined;
  const held = halfWay ? placesHeld(halfWay) : {};
  return {
    sides: sides.map(({ id }) => id),
    winner,
    finished: ending !== null,
    turns: template.shape === 'map' ? course.turn : battles.length,
    battles: battles.length,
    largeBattles: battles.filter(({ camps }) => camps.every(({ units }) => units.length >= LARGE_BATTLE))
      .length,
    comeback: winner !== null && Object.values(held).some((places) => places > (held[winner] ?? 0)),
  };
}

export interface TrialSummary {
  games: number;
  wins: Record<SideId, number>;
  draws: number;
  finished: number;
  meanTurns: number;
  meanBattles: number;
  /** The share of all the battles. */
  largeBattles: number;
  comebacks: number;
}

export function summaryOfTrials(trials: readonly Trial[]): TrialSummary {
  const count = (wanted: (trial: Trial) => boolean): number => trials.filter(wanted).length;
  const battles = total(trials, (trial) => trial.battles);
  return {
    games: trials.length,
    wins: Object.fromEntries(
      (trials[0]?.sides ?? []).map((side) => [side, count(({ winner }) => winner === side)]),
    ),
    draws: count(({ winner }) => winner === null),
    finished: count(({ finished }) => finished),
    meanTurns: total(trials, ({ turns }) => turns) / trials.length,
    meanBattles: battles / trials.length,
    largeBattles: total(trials, ({ largeBattles }) => largeBattles) / Math.max(1, battles),
    comebacks: count(({ comeback }) => comeback),
  };
}
