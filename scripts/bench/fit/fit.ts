// Finds what each sign is worth, by least squares over experiments in every game that uses the signs.
import { parseArgs } from 'node:util';
import { total } from '@shared/core/totals';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { WEIGHED } from '@shared/kit/opponent/weights';
import { randomBattle, TABLE_GAMES } from '../ladder/battles';
import { samplesFrom, type Sample } from './samples';

const SIGNS = Object.keys(WEIGHED);
const SWEEPS = 200;
/** Draws a weight towards 0 where the experiments say little of it. */
const RIDGE = 0.002;

/** No weight goes below 0, since every sign is named for what it threatens. Each game counts alike. */
function weightsFrom(games: readonly Sample[][], signs: 'weighed' | 'glanced'): Record<string, number> {
  const meanOf = (measure: (sample: Sample) => number): number =>
    total(games, (samples) => total(samples, measure) / total(samples, ({ lead }) => lead ** 2)) /
    games.length;
  const valueOf = (sample: Sample, sign: string): number => sample[signs][sign] ?? 0;
  const rows = SIGNS.map((sign) => ({
    sign,
    weight: 0,
    withLead: meanOf((sample) => valueOf(sample, sign) * sample.lead),
    withOthers: SIGNS.map((other) => meanOf((sample) => valueOf(sample, sign) * valueOf(sample, other))),
  }));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    rows.forEach((row, at) => {
      const rest = total([...rows.entries()], ([to, { weight }]) =>
        to === at ? 0 : weight * (row.withOthers[to] ?? 0),
      );
      row.weight = Math.max(0, (row.withLead - rest) / ((row.withOthers[at] ?? 0) + RIDGE));
    });
  }
  return Object.fromEntries(rows.map(({ sign, weight }) => [sign, Number(weight.toFixed(2))]));
}

const { values } = parseArgs({ options: { samples: { type: 'string', default: '8000' } } });
const games = TABLE_GAMES.filter((id) => BUILT_IN_GAMES.ruleSet(id).tactics?.commander?.readings).map(
  (id) => {
    const samples: Sample[] = [];
    for (let number = 0; samples.length < Number(values.samples); number++)
      samples.push(...samplesFrom(randomBattle(id, 'tuning', number), `fit ${number}`));
    console.error(`${id} alone: ${JSON.stringify(weightsFrom([samples], 'weighed'))}`);
    return samples;
  },
);
console.log('WEIGHED', weightsFrom(games, 'weighed'));
console.log('GLANCED', weightsFrom(games, 'glanced'));
