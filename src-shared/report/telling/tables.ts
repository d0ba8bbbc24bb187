import type { Overruling } from '../../core/match/view';
import { total } from '../../core/totals';
import { ordinal, percent, sentenceCase } from '../../core/words';
import { luckInWords, type Luck } from '../../kit/review/luck';
import { grid, section, subheading, type Block } from '../article';
import type { Played } from './played';

const TESTS_SHOWN = 5;

function nameOf({ rules, end }: Played, id: string): string {
  return rules.sides(end).find((side) => side.id === id)?.name ?? id;
}

/** The finishing order of a game that has no armies, as it now counts. */
export function placings(played: Played, overruling: Overruling | null): Block[] {
  const rows =
    overruling?.places?.map(({ side, place, remark }) => [
      place === null ? (remark ?? '') : ordinal(place),
      side.name,
    ]) ??
    played.match.outcome?.places.map(({ side, place }) => [
      place === null ? 'Out' : ordinal(place),
      nameOf(played, side),
    ]);
  return section('result', 'The result', grid('result', ['Place', 'Name'], rows ?? []));
}

function testsOf(played: Played, { side, tallies }: Luck): Block[] {
  return [
    subheading(`luck-${side}`, `The dice of ${nameOf(played, side)}`),
    ...grid(
      `luck-${side}`,
      ['Roll', 'Tries', 'Got', 'Expected'],
      tallies
        .slice(0, TESTS_SHOWN)
        .map(({ test, measure, tries, rolled, expected }) => [
          `${sentenceCase(played.rules.labels[test] ?? test)} (${measure})`,
          tries,
          rolled,
          expected.toFixed(1),
        ]),
    ),
  ];
}

export function luckTables(played: Played, lucks: readonly Luck[]): Block[] {
  return section('luck', 'The luck in figures', [
    ...grid(
      'luck',
      ['Side', 'The dice', 'Tries', 'Games with worse dice'],
      lucks.map((luck) => [
        nameOf(played, luck.side),
        luckInWords(luck),
        total(luck.tallies, ({ tries }) => tries),
        percent(luck.percentile),
      ]),
    ),
    ...(lucks.length > 2 ? [] : lucks.flatMap((luck) => testsOf(played, luck))),
  ]);
}
