import { unitOf, type Campaign } from '../campaign';
import type { Chain } from '../chain';
import { standingAt, survivorsOf, type UnitFate } from './unit-fate';

/** With heavy replacements, a unit keeps only the share of its experience that its old hands make up. */
function reinforced(chain: Chain, fate: UnitFate, recruited: number): UnitFate {
  const old = survivorsOf(fate);
  if (recruited === 0 || recruited < (old + recruited) * chain.tables.dilutedAt)
    return { ...fate, recruited };
  const kept = Math.floor((fate.after.experience * old) / (old + recruited));
  return { ...fate, recruited, diluted: fate.after.experience - kept, after: standingAt(chain, kept) };
}

/** One at a time, each to the unit that is then shortest, and among equals to the senior. */
export function shareReplacements(campaign: Campaign, fates: readonly UnitFate[], count: number): UnitFate[] {
  const claims = fates.map((fate) => ({
    fate,
    given: 0,
    short: survivorsOf(fate) > 0 ? unitOf(campaign, fate.unit).fullStrength - survivorsOf(fate) : 0,
  }));
  for (let left = count; left > 0; left--) {
    const [neediest] = claims.filter(({ short }) => short > 0).sort((a, b) => b.short - a.short);
    if (!neediest) break;
    neediest.short--;
    neediest.given++;
  }
  return claims.map(({ fate, given }) => reinforced(campaign.chain, fate, given));
}
