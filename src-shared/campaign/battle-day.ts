import { beginMatch, isOver, requireSides } from '../core/match/loop';
import { HUMAN, isHumanChoice, type Match } from '../core/match/record';
import { present, Refused } from '../core/refusal';
import type { RosterUnit } from '../core/roster';
import type { Scenario } from '../core/rule-set';
import type { Army } from '../field/scenario';
import { DEFAULT_LEVEL } from '../opponents/levels';
import { ruleSetOf } from '../rules/registry';
import { armyOf, frontOf, leaderOf, musterOf, strengthOf, withBattle } from './campaign';
import type { Campaign, Front } from './campaign';
import { chosenOptions } from './founding';
import { commandOf, escortOf } from './heroes';

/** The army as it takes the field. Only a fit hero rides with it. */
export function marchingOut(campaign: Campaign): RosterUnit[] {
  const leader = leaderOf(campaign);
  const escort = escortOf(campaign);
  return armyOf(campaign).map(({ id, name, profile, quality }) => {
    const unit = { id, name, profile, quality, strength: strengthOf(campaign, id) };
    if (leader?.status !== 'fit' || id !== escort?.id) return unit;
    const command = commandOf(campaign.chain.tables, leader);
    return { ...unit, hero: { id: leader.id, name: leader.name, command } };
  });
}

export function enemyAt({ chain }: Campaign, { stage, road }: Front): Army<RosterUnit> {
  const { enemyGains = [], enemyLoses = [] } = road?.twist ?? {};
  const units = [...stage.enemy.units.filter(({ id }) => !enemyLoses.includes(id)), ...enemyGains];
  return { ...stage.enemy, side: chain.enemy, units };
}

/** The battle at the front, as a scenario of the campaign's rule set. */
export function scenarioAt(campaign: Campaign, front: Front): Scenario {
  const { chain, options } = campaign;
  const { id, name, briefing, table, own, victory } = front.stage;
  const turnLimit = front.road?.twist?.turnLimit ?? front.stage.turnLimit;
  const setup = musterOf(chain).setup({
    table,
    armies: [{ ...own, side: chain.side, units: marchingOut(campaign) }, enemyAt(campaign, front)],
    victory,
    ...(turnLimit !== undefined && { turnLimit }),
  });
  return { id, rules: chain.rules, name, description: briefing, setup, options };
}

/** The front, provided that there is fighting to be done there. */
export function frontToFight(campaign: Campaign): Front {
  const front = frontOf(campaign);
  if (!front) throw new Refused('campaign-over', `${campaign.name} is over.`);
  if (front.battle?.result)
    throw new Refused('aftermath-first', `The aftermath of ${front.stage.name} has to be applied first.`);
  return front;
}

export interface Orders {
  /** Laid over the campaign's own, for one battle. */
  options: Readonly<Record<string, unknown>>;
  players: Readonly<Record<string, string>>;
}

export function requireSound(campaign: Campaign, { options, players }: Orders): void {
  const { chain } = campaign;
  requireSides([chain.side.id, chain.enemy.id], Object.keys(players));
  const changed = Object.keys(chosenOptions(chain, options)).length > 0;
  const front = frontOf(campaign);
  if (changed && front?.battle && !front.battle.result)
    throw new Refused('under-way', `${front.stage.name} is under way, so its rules cannot be changed.`);
}

/** A new match for the front, with a person leading the campaign's army. */
export function matchAt(
  campaign: Campaign,
  front: Front,
  seed: string,
  options: Orders['options'] = {},
): Match {
  return beginMatch(ruleSetOf(campaign.chain.rules), {
    setup: scenarioAt(campaign, front).setup,
    options: { ...campaign.options, ...options },
    seed,
    seats: { [campaign.chain.side.id]: { player: HUMAN } },
    otherwise: DEFAULT_LEVEL,
  });
}

/** Why a battle can no longer be taken back, if that is so. */
export function closureOf(campaign: Campaign, matchId: number): string | null {
  if (!campaign.battles.some((battle) => battle.matchId === matchId && battle.aftermath)) return null;
  return 'The aftermath of this battle has been applied, so the battle is closed. A friendly rematch leaves the campaign as it is.';
}

/** The campaign once a battle's match has begun, has ended, or has been taken back from its end. */
export function recordMatch(campaign: Campaign, matchId: number, match: Match): Campaign {
  const front = present(frontOf(campaign), 'front');
  const source = match.line.some(isHumanChoice) ? 'played' : 'computer';
  return withBattle(campaign, {
    number: front.number,
    stage: front.stage.id,
    matchId,
    seed: match.record.seed,
    result: isOver(match) ? { outcome: match.ruleSet.outcome(match.state), source } : null,
    aftermath: null,
  });
}
