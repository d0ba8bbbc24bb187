import { beginMatch, isOver, startingState } from '../../core/match/loop';
import { HUMAN, isHumanChoice, type Match } from '../../core/match/record';
import { present, Refused } from '../../core/refusal';
import type { Scenario } from '../../core/scenario';
import type { RealTable } from '../../core/rules/real-table';
import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { MOST } from '../../kit/scenario';
import { DEFAULT_LEVEL } from '../../players/levels';
import { deployedArmies } from '../../sandbox/deployed-armies';
import { BOTH, withArmy, type Setup } from '../../sandbox/draft';
import { battleAt, battleInHand, withBattle } from '../battle/battle';
import { takingTheField } from '../battle/line-up';
import { stageMeeting, stageSetup, stageStory } from '../chain/stage';
import { fixtureSetup } from '../club/fixture';
import { requireNoDuel } from '../duels/duel';
import { placeMeeting, placeSetup } from '../map/battlefield';
import type { Withdrawal } from '../map/meeting';
import { meetingStory } from '../map/meeting-story';
import { NO_AMENDMENTS } from '../record/amendments';
import type { Aftermath, CampaignBattle } from '../record/battle-record';
import { heroOf, requireUnfinished, rulesAt, sideOf, type Campaign } from '../record/campaign';
import { commanderAmong } from '../record/heroes';
import { LogWriter } from '../record/log-writer';
import { rulesOf } from '../rule-sets';
import { isPaperWar } from '../template/template';

/** The battle that is to be fought next, or to have its aftermath applied. */
export function nextBattleOf(catalog: Catalog, campaign: Campaign): CampaignBattle | null {
  const { template, course } = campaign;
  const begun = battleInHand(campaign);
  if (begun || course.ending || template.shape === 'open') return begun;
  if (template.shape === 'chain' && (course.atFork || course.dilemmas?.length)) return null;
  const meeting =
    template.shape === 'chain' ? stageMeeting(campaign, template) : placeMeeting(campaign, template);
  const camps = meeting?.camps.map((camp) => takingTheField(catalog, campaign, camp)) ?? [];
  return meeting && battleAt(campaign, { ...meeting, camps });
}

/** The front, provided that there is fighting to be done there. */
export function battleToFight(catalog: Catalog, campaign: Campaign): CampaignBattle {
  requireUnfinished(campaign);
  requireNoDuel(campaign);
  const front = nextBattleOf(catalog, campaign);
  if (!front)
    throw new Refused(
      'no-battle',
      campaign.template.shape === 'chain'
        ? 'The army has a choice to make before its next battle.'
        : 'No battle is waiting to be fought.',
    );
  if (front.result)
    throw new Refused('aftermath-first', `The aftermath of ${front.name} has to be applied first.`);
  return front;
}

/** Why a battle can only be fought on a real table, if that is so. */
export function whyOffScreen(catalog: Catalog, campaign: Campaign, { camps }: CampaignBattle): string | null {
  if (isPaperWar(campaign.template))
    return 'Paper armies are fought on a real table, or by the quick resolver.';
  if (!rulesOf(catalog, campaign.template))
    return 'This campaign has no built-in rules, so its results are typed in.';
  if (camps.length !== 2) return 'Only a battle between two armies can be fought on screen.';
  const bare = camps.find(({ units }) => units.length === 0);
  return bare ? `${sideOf(campaign, bare.sides[0]).name} have no units to put on the table.` : null;
}

function ruleSetFor(catalog: Catalog, campaign: Campaign, battle: CampaignBattle): RuleSet {
  const why = whyOffScreen(catalog, campaign, battle);
  if (why) throw new Refused('off-screen', why);
  return present(rulesOf(catalog, campaign.template), 'rule set');
}

/** Units for which a deployment zone has no room wait in reserve, and come on in the second turn. */
function withReserves(catalog: Catalog, rules: string, setup: Setup): Setup {
  const leftOut = deployedArmies(catalog.armoury(rules), setup).leftOut.map(({ id }) => id);
  return BOTH.reduce((fitted, index) => {
    const { units, reinforcements = [] } = setup.armies[index];
    const reserve = units.filter(({ id }, place) => leftOut.includes(id) || place >= MOST.units);
    if (reserve.length === 0) return fitted;
    return withArmy(fitted, index, {
      units: units.filter((unit) => !reserve.includes(unit)),
      reinforcements: [...reinforcements, { turn: 2, units: reserve }],
    });
  }, setup);
}

export function briefingOf(campaign: Campaign, battle: CampaignBattle): string {
  const { template } = campaign;
  if (template.shape === 'open') return '';
  return template.shape === 'chain'
    ? stageStory(campaign, template)
    : meetingStory(campaign, template, battle);
}

/** The battle at the front, as a scenario of the campaign's rule set. */
export function scenarioAt(catalog: Catalog, campaign: Campaign, battle: CampaignBattle): Scenario<Setup> {
  const { template } = campaign;
  const rules = ruleSetFor(catalog, campaign, battle).id;
  const setup =
    template.shape === 'chain'
      ? stageSetup(catalog, campaign, template, battle)
      : template.shape === 'map'
        ? placeSetup(catalog, campaign, template, battle)
        : fixtureSetup(catalog, campaign, battle);
  return {
    id: `battle-${battle.number}`,
    rules,
    name: battle.name,
    description: briefingOf(campaign, battle),
    setup: withReserves(catalog, rules, setup),
    options: rulesAt(campaign, battle.number).options,
  };
}

export function termsOf(catalog: Catalog, scenario: Scenario): string[] {
  const rules = present(rulesOf(catalog, scenario), 'rule set');
  return rules.tabletop?.termsInWords(startingState(rules, scenario)) ?? [];
}

export interface Fielding {
  seed: string;
  /** Laid over the campaign's own, for one battle. */
  options?: Readonly<Record<string, unknown>>;
  /** A side that a person leads for this battle, whoever commands it. */
  takeOver?: SideId | undefined;
  /** The people play it with their own figures. */
  table?: RealTable | undefined;
}

/** A new match for the front. The computer leads each of its armies in the temper of the hero who commands it. */
export function matchAt(
  catalog: Catalog,
  campaign: Campaign,
  battle: CampaignBattle,
  { seed, options = {}, takeOver, table }: Fielding,
): Match {
  const scenario = scenarioAt(catalog, campaign, battle);
  const seats = battle.camps.map(({ sides, heroes }) => {
    const commanders = sides.map((side) => (side === takeOver ? HUMAN : sideOf(campaign, side).commander));
    const general = commanderAmong(
      campaign,
      heroes.map((id) => heroOf(campaign, id)),
    );
    const player = commanders.includes(HUMAN) ? HUMAN : (commanders[0] ?? DEFAULT_LEVEL);
    const seat = {
      player,
      ...(general && { temperament: general.temperament }),
      ...(player === HUMAN && table && { table }),
    };
    return [sides[0], seat] as const;
  });
  return beginMatch(ruleSetFor(catalog, campaign, battle), {
    setup: scenario.setup,
    options: { ...scenario.options, ...options },
    seed,
    seats: Object.fromEntries(seats),
    otherwise: DEFAULT_LEVEL,
  });
}

/** Why a battle can no longer be taken back, if that is so. */
export function closureOf(campaign: Campaign, matchId: number): string | null {
  if (!campaign.battles.some((battle) => battle.matchId === matchId && battle.aftermath)) return null;
  return 'The aftermath of this battle has been applied, so the battle is closed. A friendly rematch leaves the campaign as it is.';
}

/** The campaign once a battle's match has begun, has ended, or has been taken back from its end. */
export function recordMatch(catalog: Catalog, campaign: Campaign, matchId: number, match: Match): Campaign {
  const source = match.line.some(isHumanChoice) ? 'played' : 'computer';
  return withBattle(campaign, {
    ...present(nextBattleOf(catalog, campaign), 'front'),
    matchId,
    result: isOver(match) ? { outcome: match.ruleSet.outcome(match.state), source, fates: [] } : null,
    amendments: NO_AMENDMENTS,
  });
}

/** The campaign as if the battle in hand had never been begun. The chronicle says so if any of it was played. */
export function withoutBattleInHand(campaign: Campaign): Campaign {
  const battle = battleInHand(campaign);
  if (!battle) throw new Refused('no-battle', 'There is no battle in hand to call off.');
  // It may have been corrected before it was taken back. What the umpire changed besides its record stays.
  const log = campaign.log.map((entry) =>
    entry.battle === battle.number
      ? { ...entry, battle: null, facts: entry.changes.length > 0 ? entry.facts : [] }
      : entry,
  );
  const before = { ...campaign, log, battles: campaign.battles.slice(0, -1) };
  if (battle.matchId === null) return before;
  const writer = new LogWriter(before);
  writer.note({
    type: 'umpireRuled',
    lines: [`${battle.name} was called off after it had been begun.`],
    reason: '',
  });
  return writer.close('ruling');
}

/** The battle that is to be fought next, or to have its aftermath applied. */
export interface NextBattle {
  battle: CampaignBattle;
  briefing: string;
  /** Null once it has a result, and where it cannot be fought on screen. */
  scenario: Scenario<Setup> | null;
  /** On a map, until it has a result: the table, and who arrives where. Paper armies have this too. */
  field: Setup | null;
  /** On a map, until it is begun: how each person's side could withdraw, and the units in each force that it could send for. */
  responses: Record<SideId, { withdrawal: Withdrawal | null; help: number[] }>;
  /** Why it can only be fought on a real table, if that is so. */
  offScreen: string | null;
  /** Null until it has a result. */
  draft: Aftermath | null;
  /** What would follow from applying the draft, in words. */
  sequel: string;
}
