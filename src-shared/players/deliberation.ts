import type { PlanPart } from '../core/rules/computer-play';
import type { Game } from '../core/rules/rules';
import { best, total } from '../core/totals';
import type { Lookahead } from './lookahead';

/** Another way must promise this much more of a win, or the plan stands. */
const WORTH_CHANGING = 0.003;
/** A search tries so many of a part's other ways, those that look best one exchange ahead. */
const SHORT_LIST = 4;
/** A search plays so many games with each way before it drops those that trail. */
const ROUND = 4;
/** In standard errors: how far a way must trail to be dropped, and lead to be taken. */
const [TRAILS, LEADS] = [1, 0.8];

interface Weighed<G extends Game> {
  plan: G['action'];
  worth: number;
}

function otherWays<G extends Game>(
  lookahead: Lookahead<G>,
  part: PlanPart<G>,
  plan: G['action'],
): Weighed<G>[] {
  const ways = new Map(part.vary(plan).map((way) => [JSON.stringify(way), way]));
  ways.delete(JSON.stringify(plan));
  return [...ways.values()].map((way) => ({ plan: way, worth: lookahead.weigh(way) }));
}

/** Goes through the parts of the doctrine's plan, and does each in the way that has the best odds one exchange ahead. */
export function byTheOdds<G extends Game>(lookahead: Lookahead<G>): G['action'] {
  let plan = lookahead.opening();
  let worth: number | undefined;
  for (const part of lookahead.parts()) {
    if (lookahead.isCutShort) break;
    const rival = best(otherWays(lookahead, part, plan), (way) => way.worth);
    if (!rival) continue;
    worth ??= lookahead.weigh(plan);
    if (rival.worth > worth + WORTH_CHANGING) ({ plan, worth } = rival);
  }
  return plan;
}

/** How far a way leads the plan, game for game, in standard errors. */
function leadOf(gains: readonly number[]): number {
  const mean = total(gains, (gain) => gain) / gains.length;
  const variance = total(gains, (gain) => (gain - mean) ** 2) / Math.max(1, gains.length - 1);
  return mean / Math.sqrt((variance + 1e-6) / gains.length);
}

/** Plays the plan and its rivals ahead through the same luck, until one is left or the steps are spent. */
function race<G extends Game>(
  lookahead: Lookahead<G>,
  plan: G['action'],
  rivals: readonly G['action'][],
): G['action'] {
  const limit = lookahead.spent + lookahead.tactics.stepsPerPart;
  let running = rivals.map((rival) => ({ rival, gains: [] as number[] }));
  for (let sample = 0; running.length > 0 && lookahead.spent < limit && !lookahead.isCutShort;) {
    for (const last = sample + ROUND; sample < last; sample++) {
      const standing = lookahead.search(plan, sample);
      for (const { rival, gains } of running) gains.push(lookahead.search(rival, sample) - standing);
    }
    if (sample > ROUND)
      running = running.filter(({ gains }) => leadOf(gains) > -TRAILS && gains.some((gain) => gain !== 0));
  }
  const leaders = running.filter(({ gains }) => gains.length > 0 && leadOf(gains) > LEADS);
  return best(leaders, ({ gains }) => total(gains, (gain) => gain))?.rival ?? plan;
}

/** Starts from the plan with the best odds, and tests each part of it by playing ahead through the real rules. */
export function bySearch<G extends Game>(lookahead: Lookahead<G>): G['action'] {
  let plan = byTheOdds(lookahead);
  for (const part of lookahead.parts()) {
    if (part.byEye || lookahead.isCutShort) continue;
    const ways = otherWays(lookahead, part, plan).sort((a, b) => b.worth - a.worth);
    plan = race(
      lookahead,
      plan,
      ways.slice(0, SHORT_LIST).map((way) => way.plan),
    );
  }
  return plan;
}
