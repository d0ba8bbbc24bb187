import { marginOf } from '@shared/core/dice/odds';
import { total } from '@shared/core/totals';
import { battleOn } from './battles';
import type { Played } from './games';
import { nameOf, RUNGS, TIME_LIMITS, UNSEEN, type Rung } from './rungs';

const share = (value: number): string => `${(100 * value).toFixed(1)}%`;

/** A figure is met when its 95% interval reaches the target and leaves out an even share. */
export function rungReport(
  rung: Rung,
  played: readonly Played[],
  name: string = nameOf(rung),
): { line: string; met: boolean } {
  const { rules, start } = battleOn(rung.ground, 0);
  const even = 1 / rules.sides(start).length;
  const wins = total(played, ({ score }) => score);
  const [mean, margin] = [wins / played.length, marginOf(wins, played.length)];
  const times = played.flatMap(({ seconds }) => seconds).sort((a, b) => a - b);
  const slow = times[Math.floor(0.95 * times.length)] ?? 0;
  const limit = TIME_LIMITS[`${rules.noun} ${rung.level}`];
  const faults = played.filter(({ fault }) => fault).length;
  const reached = mean + margin >= (rung.target ?? 0) && mean - margin > even && faults === 0;
  const inTime = slow < (limit ?? Infinity);
  const parts = [
    name.padEnd(48),
    `${played.length} of ${rung.games}`.padEnd(14),
    `${share(mean)} ± ${(100 * margin).toFixed(1)}`.padEnd(14),
    `${rung.target === undefined ? 'over even' : `aim ${share(rung.target)}`}: ${reached ? 'met' : 'missed'}`.padEnd(
      20,
    ),
    limit === undefined ? '' : `95% within ${slow.toFixed(3)} s of ${limit}: ${inTime ? 'met' : 'missed'}`,
    faults > 0 ? `${faults} faults` : '',
  ];
  return { line: parts.join(' ').trimEnd(), met: reached && inTime };
}

export function soakReport(row: string, played: readonly Played[]): { line: string; met: boolean } {
  const faults = played.flatMap(({ game, fault }) => (fault ? [`\n  game ${game}: ${fault}`] : []));
  return {
    line: `${row.padEnd(48)} ${played.length} games, ${faults.length} faults${faults.slice(0, 5).join('')}`,
    met: faults.length === 0,
  };
}

/** Each pair of players over all the unseen ground on which they have been asked for. */
export function pooledReports(played: readonly Played[]): { line: string; met: boolean }[] {
  const unseen = RUNGS.filter(({ ground }) => UNSEEN.includes(ground));
  return [...Map.groupBy(unseen, ({ level, against }) => `all unseen/${level}-v-${against}`)].flatMap(
    ([name, rungs]) => {
      const [first, games] = [
        rungs[0],
        played.filter(({ row }) => rungs.some((rung) => nameOf(rung) === row)),
      ];
      return first && games.length > 0
        ? [rungReport({ ...first, games: total(rungs, (it) => it.games) }, games, name)]
        : [];
    },
  );
}
