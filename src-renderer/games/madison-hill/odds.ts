import { chanceThat, type Odds } from '@shared/core/dice/odds';
import { meanChange, type Fate, type MeleeForecast } from '@shared/games/madison-hill';
import type { Named } from '@shared/workshop/odds/named-rules';
import { meleeShares } from '../../table/battle/marching';
import type { OddsSummary } from '../../table/battle/order-preview';

type Share = OddsSummary['shares'][number];

export function meleeOdds(title: string, forecast: Named<MeleeForecast>): OddsSummary {
  const { dealt, taken, withRules } = forecast;
  const note = `Average damage: ${dealt.toFixed(1)} dealt, ${taken.toFixed(1)} taken.`;
  return { title, shares: meleeShares(forecast), note, withRules, exact: true };
}

const FATES: [label: string, tone: Share['tone'], ...results: Fate['result'][]][] = [
  ['Destroyed', 'good', 'lost'],
  ['Broken', 'good', 'broken'],
  ['Driven back', 'good', 'fall-back', 'retreat'],
  ['Disrupted', 'good', 'disrupted'],
  ['Held fast', 'good', 'held'],
  ['Works', 'good', 'helped'],
  ['Damage', 'fair', 'hurt'],
  ['Nothing', 'plain', 'none'],
];

/** What a volley, a spell or a miracle does to its target. */
export function fateOdds(title: string, odds: Named<Odds<Fate>>): OddsSummary {
  const shares = FATES.map(([label, tone, ...results]) => ({
    label,
    tone,
    chance: chanceThat(odds, ({ result }) => results.includes(result)),
  })).filter(({ chance }) => chance > 0);
  const change = meanChange(odds);
  const note =
    change < 0 ? `Average damage: ${(-change).toFixed(1)}.` : `Average Vigor regained: ${change.toFixed(1)}.`;
  return { title, shares, exact: odds.exact, withRules: odds.withRules, ...(change !== 0 && { note }) };
}
