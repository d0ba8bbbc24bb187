import { cellInWords, resolveOptions } from '../../core/options';
import { isSameJson } from '../../core/same-json';
import type { Side } from '../../core/side';
import { best } from '../../core/totals';
import { counted, listed } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { DEFAULT_LEVEL } from '../../players/levels';
import { changesIn } from '../changes';
import { tiltOf } from './balance';
import { compare, verdictOn, type Comparison } from './comparison';
import { startOf, type Design, type Experiment, type Result, type Run, type Version } from './design';
import { dialInWords, dialNamed, setupDials } from './dials';
import { amountInWords, estimateOf, measuresOf, type Measure } from './measures';
import { versionIn } from './running';

/** A run with what it played. */
export interface PlayedRun extends Run {
  label: string;
  version: Version;
  start: unknown;
  sides: readonly Side[];
}

/** A result made ready to be shown. */
export interface Reading {
  rules: RuleSet;
  /** A sweep's are in the order of their values. */
  sittings: PlayedRun[];
  /** Those that all the runs have. */
  measures: Measure[];
  comparison: Comparison | null;
  /** What a sweep turned, and the measure to plot against it. */
  axis: string | null;
  plotted: Measure;
  verdict: string;
}

type Stage = Omit<PlayedRun, keyof Run>;
const stages = new WeakMap<Design, Map<string, Stage>>();

/** A result is read again each time that a batch comes in, and its starting states need making only once. */
function stageOf(catalog: Catalog, design: Design, run: Run, index: number): Stage {
  const rules = catalog.ruleSet(design.rules);
  const known = stages.get(design) ?? new Map<string, Stage>();
  stages.set(design, known);
  const key = JSON.stringify([index, run.value]);
  if (!known.has(key)) {
    const version = versionIn(catalog, design, run, index);
    const start = startOf(rules, version);
    const label =
      run.value === undefined
        ? 'AB'.charAt(index)
        : cellInWords(dialNamed(rules, design.a, design.sweep.dial).option, run.value);
    known.set(key, { label, version, start, sides: rules.sides(start) });
  }
  return known.get(key) as Stage;
}

function oneInWords({ findings, sides }: PlayedRun): string {
  const shares = sides.map(({ name }, index) => ({
    name,
    ...estimateOf(findings, { id: `wins.${index}`, share: true }),
  }));
  const top = best(shares, ({ mean }) => mean);
  if (!top || findings.draws === findings.games) return 'Every game was drawn.';
  const { tilt, margin } = tiltOf({ seed: '', findings }, shares.indexOf(top));
  // The leader is picked after the fact, so among many sides he has to lead by more.
  const clear = tilt > margin * (sides.length > 2 ? 1.4 : 1);
  return `${top.name} won most often, in ${amountInWords(top.mean, true)} ± ${(100 * top.margin).toFixed(1)} of ${counted(findings.games, 'game')}. ${clear ? 'That is more than an even fight would give.' : 'An even fight could give that.'}`;
}

function sweepInWords(sittings: readonly PlayedRun[], measure: Measure, axis: string): string {
  const points = sittings.map(({ label, findings }) => ({ label, ...estimateOf(findings, measure) }));
  const [low, high] = [best(points, ({ mean }) => -mean), best(points, ({ mean }) => mean)];
  if (!low || !high) return '';
  const at = ({ label, mean }: typeof low): string => `${amountInWords(mean, measure.share)} at ${label}`;
  const apart = high.mean - high.margin > low.mean + low.margin;
  return `As “${axis}” changes, “${measure.name}” runs from ${at(low)} to ${at(high)}. ${apart ? 'Those two intervals do not overlap.' : 'Their intervals overlap, so that could be noise.'}`;
}

function balanceInWords(sittings: readonly PlayedRun[], side: number, axis: string): string {
  const tried = sittings.map((sitting) => ({ ...sitting, ...tiltOf(sitting, side) }));
  const nearest = best(tried, ({ tilt }) => -Math.abs(tilt));
  if (!nearest) return '';
  const { label, share, tilt, margin, sides } = nearest;
  const wins = `${sides[side]?.name} won ${amountInWords(share, true)} ± ${(100 * margin).toFixed(1)} of the decided games`;
  if (Math.abs(tilt) <= margin)
    return `The fight is even, as far as these games can tell, with “${axis}” at ${label}. There ${wins}.`;
  const straddles = tried.some((other) => other.tilt * tilt < 0);
  return `${straddles ? 'No one value makes the fight even' : 'No value in this range makes the fight even'}. The nearest is “${axis}” at ${label}, where ${wins}.`;
}

export function readResult(catalog: Catalog, { design, runs }: Result, measure?: string): Reading {
  const rules = catalog.ruleSet(design.rules);
  const sittings = runs.map((run, index) => ({ ...run, ...stageOf(catalog, design, run, index) }));
  if (design.mode === 'balance') sittings.sort((a, b) => Number(a.value) - Number(b.value));
  const findings = sittings.map((sitting) => sitting.findings);
  const lists = sittings.map(({ start }) => measuresOf(rules, start, findings));
  const all = [
    ...new Map(
      lists
        .flat()
        .toReversed()
        .map((it) => [it.id, it]),
    ).values(),
  ];
  // A ploy that one version lacks was used no times in it; a unit that it lacks cannot be compared.
  const shared = ({ id, group }: Measure): boolean =>
    group === 'Choices' || lists.every((list) => list.some((it) => it.id === id));
  const order = lists.flat().map(({ id }) => id);
  const measures = all.filter(shared).sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const watched = `wins.${design.side}`;
  const plotted =
    measures.find(({ id }) => id === (design.mode === 'sweep' ? (measure ?? watched) : watched)) ??
    (measures[0] as Measure);
  const [a, b] = sittings;
  const comparison =
    design.mode === 'compare' && a && b ? compare(measures, watched, a.findings, b.findings) : null;
  const axis = a?.value === undefined ? null : dialInWords(dialNamed(rules, design.a, design.sweep.dial));
  const played = sittings.filter((sitting) => sitting.findings.games > 0);
  const verdict =
    !a || played.length < Math.min(2, sittings.length)
      ? 'Too few games have been played to say.'
      : comparison
        ? verdictOn(comparison)
        : axis === null
          ? oneInWords(a)
          : design.mode === 'sweep'
            ? sweepInWords(played, plotted, axis)
            : balanceInWords(played, design.side, axis);
  return { rules, sittings, measures, comparison, axis, plotted, verdict };
}

export function playerInWords(rules: RuleSet, player: string = DEFAULT_LEVEL): string {
  return rules.habits?.[player]?.name.toLowerCase() ?? player;
}

/** How B differs from A, in a few words each. */
export function differencesOf(catalog: Catalog, { rules: id, a, b }: Design): string[] {
  const rules = catalog.ruleSet(id);
  const gone = changesIn(rules, a.options, b.options).filter(
    ({ row, option }) =>
      row &&
      !JSON.stringify(b.options[option] ?? resolveOptions(rules.options)[option]).includes(`"${row.id}"`),
  );
  const before = new Map(setupDials(rules, a).map((dial) => [dial.id, dial.value]));
  const turned =
    a.name === b.name ? setupDials(rules, b).filter((dial) => before.get(dial.id) !== dial.value) : [];
  const sides = rules.sides(startOf(rules, b));
  const players = sides.filter(
    (side) => playerInWords(rules, a.players[side.id]) !== playerInWords(rules, b.players[side.id]),
  );
  const otherwise = turned.length === 0 && !isSameJson(a.setup, b.setup);
  return [
    ...(a.name !== b.name ? [b.name] : otherwise ? ['other ground or armies'] : []),
    ...changesIn(rules, b.options, a.options).map(({ brief }) => brief),
    ...gone.map(({ name }) => `without ${name}`),
    ...turned.map((dial) => `${dialInWords(dial)} ${String(dial.value)}`),
    ...players.map((side) => `${side.name}: ${playerInWords(rules, b.players[side.id])}`),
  ];
}

const MODE_NAMES = {
  single: 'Playtest',
  compare: 'A against B',
  sweep: 'Sweep',
  balance: 'Search for an even fight',
};

export function experimentInWords({ design, result }: Experiment): string {
  const games = result?.runs.reduce((sum, { findings }) => sum + findings.games, 0);
  return `${MODE_NAMES[design.mode]} · ${listed([...new Set([design.a.name, ...(design.mode === 'compare' ? [design.b.name] : [])])])} · ${games ? `${games.toLocaleString('en')} games played` : 'not run yet'}`;
}
