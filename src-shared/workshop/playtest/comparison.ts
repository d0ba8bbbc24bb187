import { probit } from 'simple-statistics';
import { counted, listed } from '../../core/words';
import type { Findings } from './findings';
import { amountInWords, meanIn, varianceIn, Z_95, type Measure } from './measures';

export interface Difference extends Measure {
  a: number;
  b: number;
  /** B less A. */
  difference: number;
  /** Noise alone would keep the difference within this. */
  margin: number;
  real: boolean;
}

export interface Comparison {
  /** The one measure that was named beforehand, tested by itself at 95%. */
  chief: Difference;
  /** Their margins are widened (Bonferroni), so that noise flags any of them in at most one comparison of twenty. */
  others: Difference[];
}

const ALPHA = 0.05;

function differenceIn(measure: Measure, a: Findings, b: Findings, z: number): Difference {
  const [first, second] = [meanIn(a, measure.id), meanIn(b, measure.id)];
  // The variance is pooled as if nothing had changed, which keeps rare events and short runs from crying wolf.
  const margin =
    z * Math.sqrt(varianceIn([a, b], measure.id) * (1 / Math.max(1, a.games) + 1 / Math.max(1, b.games)));
  const difference = second - first;
  const real = a.games > 1 && b.games > 1 && Math.abs(difference) > margin + 1e-12;
  return { ...measure, a: first, b: second, difference, margin, real };
}

/** The runs must have had dice of their own. `chief` is the id of a measure. */
export function compare(measures: readonly Measure[], chief: string, a: Findings, b: Findings): Comparison {
  const first = measures.find(({ id }) => id === chief) ?? (measures[0] as Measure);
  const rest = measures.filter((it) => it !== first && varianceIn([a, b], it.id) > 0);
  const z = probit(1 - ALPHA / 2 / Math.max(1, rest.length));
  return { chief: differenceIn(first, a, b, Z_95), others: rest.map((it) => differenceIn(it, a, b, z)) };
}

export function changeInWords({ difference, margin, share }: Difference): string {
  const size = (value: number): string => amountInWords(value, share).replace('%', '');
  return `${difference < 0 ? '−' : '+'}${size(Math.abs(difference))} ± ${size(margin)}${share ? ' points' : ''}`;
}

/** The real differences, with results before details, and the clearest first. */
export function realOnes({ others }: Comparison): Difference[] {
  const rank = ({ group }: Difference): number => Number(group !== 'Results');
  const clarity = ({ difference, margin }: Difference): number => Math.abs(difference) / margin;
  return others.filter(({ real }) => real).sort((a, b) => rank(a) - rank(b) || clarity(b) - clarity(a));
}

const NAMED = 2;

export function verdictOn(comparison: Comparison): string {
  const { chief } = comparison;
  const moved = ({ a, b, share }: Difference): string =>
    `from ${amountInWords(a, share)} to ${amountInWords(b, share)}`;
  const lead = chief.real
    ? `${chief.name} ${chief.difference > 0 ? 'rise' : 'fall'} ${moved(chief)} in B (${changeInWords(chief)}), which is more than noise.`
    : `${chief.name} go ${moved(chief)} in B (${changeInWords(chief)}), which could be noise.`;
  // What one side gains the others lose, which is no news.
  const real = realOnes(comparison).filter(({ id }) => !(chief.real && id.startsWith('wins.')));
  if (real.length === 0) return `${lead} Nothing else clearly changed.`;
  const named = real.slice(0, NAMED).map((it) => `“${it.name}” ${moved(it)}`);
  const more = real.length > NAMED ? [counted(real.length - NAMED, 'more measure')] : [];
  return `${lead} ${chief.real ? 'Also' : 'But these are'} beyond noise: ${listed([...named, ...more])}.`;
}
