import type { PlanPart } from '../core/rules/computer-play';
import type { Game } from '../core/rules/rules';
import { best, total } from '../core/totals';
import type { Lookahead } from './lookahead';

/** Another way must promise this much more of a win, or the plan stands. */
const WORTH_CHANGING = 0.002;
/** A search tries so many of a part's other ways, those that look best one exchange ahead. */
const SHORT_LIST = 3;
/** A search plays so many games with each way before it drops those that trail. */
const ROUND = 3;
/** In chances of a win: how far the odds one exchange ahead are usually out, and how far one game played ahead is. */
const [MISJUDGED, LUCK] = [0.03, 0.1];
/** A choice is given the steps of at most so many parts, which keeps a large army from taking long. */
const MOST_PARTS = 4;

interface Weighed<G extends Game> {
  plan: G['action'];
  worth: number;
}

function otherWays<G extends Game>(
  lookahead: Lookahead<G>,
  part: PlanPart<G>,
  plan: G['action'],
  withAnswer: boolean,
): Weighed<G>[] {
  const ways = new Map(part.vary(plan).map((way) => [JSON.stringify(way), way]));
  ways.delete(JSON.stringify(plan));
  return [...ways.values()].map((way) => ({ plan: way, worth: lookahead.weigh(way, withAnswer) }));
}

/** Goes through the parts of the doctrine's plan, and does each in the way that has the best odds one exchange ahead. */
export function byTheOdds<G extends Game>(lookahead: Lookahead<G>): G['action'] {
  let plan = lookahead.opening();
  let worth: number | undefined;
  for (const part of lookahead.parts()) {
    if (lookahead.isCutShort) break;
    const rival = best(otherWays(lookahead, part, plan, false), (way) => way.worth);
    if (!rival) continue;
    worth ??= lookahead.weigh(plan, false);
    if (rival.worth > worth + WORTH_CHANGING) ({ plan, worth } = rival);
  }
  return plan;
}

interface Rival<G extends Game> {
  plan: G['action'];
  /** Its lead over the plan by the odds, and in each game that has been played ahead. */
  expected: number;
  gains: number[];
}

/** The odds and the games together, each counted by how far it can be trusted. */
function leadOf<G extends Game>({ expected, gains }: Rival<G>): { lead: number; doubt: number } {
  const mean = total(gains, (gain) => gain) / Math.max(1, gains.length);
  const variance = (total(gains, (gain) => (gain - mean) ** 2) + 2 * LUCK ** 2) / (gains.length + 1);
  const [byOdds, byGames] = [1 / MISJUDGED ** 2, gains.length / variance];
  return {
    lead: (expected * byOdds + mean * byGames) / (byOdds + byGames),
    doubt: (byOdds + byGames) ** -0.5,
  };
}

/** Plays the plan and its rivals ahead through the same luck, until none could overtake it or the steps are spent. */
function race<G extends Game>(
  lookahead: Lookahead<G>,
  plan: G['action'],
  rivals: Rival<G>[],
  limit: number,
): G['action'] {
  const isInTheRunning = (rival: Rival<G>): boolean => {
    const { lead, doubt } = leadOf(rival);
    return lead + doubt / 2 > 0 && (rival.gains.length <= ROUND || rival.gains.some((gain) => gain !== 0));
  };
  let running = rivals.filter(isInTheRunning);
  for (let sample = 0; running.length > 0 && lookahead.spent < limit && !lookahead.isCutShort; sample++) {
    const standing = lookahead.search(plan, sample);
    for (const rival of running) rival.gains.push(lookahead.search(rival.plan, sample) - standing);
    if (sample % ROUND === ROUND - 1) running = running.filter(isInTheRunning);
  }
  const leader = best(running, (rival) => leadOf(rival).lead);
  return leader && leadOf(leader).lead > WORTH_CHANGING ? leader.plan : plan;
}

/** Takes the way of each part that has the best odds, and tests it against the next best by playing ahead through the real rules. */
export function bySearch<G extends Game>(lookahead: Lookahead<G>): G['action'] {
  let plan = lookahead.opening();
  const parts = lookahead.parts();
  let steps = lookahead.tactics.stepsPerPart * Math.min(parts.length, MOST_PARTS);
  for (const [at, part] of parts.entries()) {
    if (lookahead.isCutShort) break;
    const others = otherWays(lookahead, part, plan, true);
    if (others.length === 0) continue;
    const standing = { plan, worth: lookahead.weigh(plan, true) + WORTH_CHANGING };
    const [first = standing, ...rest] = [standing, ...others].sort((a, b) => b.worth - a.worth);
    const rivals = rest
      .slice(0, SHORT_LIST)
      .map((way) => ({ plan: way.plan, expected: way.worth - first.worth, gains: [] }));
    const began = lookahead.spent;
    plan = part.byEye ? first.plan : race(lookahead, first.plan, rivals, began + steps / (parts.length - at));
    steps -= lookahead.spent - began;
  }
  return plan;
}
