import type { Roll } from '../core/dice/roll';
import type { Overruling } from '../core/match/view';
import type { Outcome } from '../core/rules/rules';
import type { Side } from '../core/side';
import { total } from '../core/totals';
import { counted, listed, ordinal, percent, sentenceCase } from '../core/words';
import type { TableUnit } from '../kit/forces';
import { luckInWords, luckOf, type Luck } from '../kit/review/luck';
import type { Review, UnitFate } from '../kit/review/review';
import type { RuleSet } from '../kit/rule-sets/rule-set';
import { grid, heading, minorHeading, paragraphs, type Block } from './article';

const FATES: Partial<Record<TableUnit['status'], string>> = {
  lost: 'Lost',
  left: 'Left the field',
  awaited: 'Never arrived',
};

function fateOf({ status, left, fielded }: UnitFate): string {
  return FATES[status] ?? (left < fielded ? 'Held on' : 'Unharmed');
}

/** An army of single men has nothing to count. */
function lossesOf(units: readonly UnitFate[]): Block[] {
  if (units.every(({ fielded }) => fielded === 1))
    return grid(
      ['Name', 'Fate'],
      units.map((unit) => [unit.name, fateOf(unit)]),
    );
  return grid(
    ['Unit', 'Fielded', 'Lost', 'Left', 'Fate'],
    units.map((unit) => [unit.name, unit.fielded, unit.fielded - unit.left, unit.left, fateOf(unit)]),
  );
}

export function battleLosses(
  { armies, turningPoints }: Review,
  [one, many]: readonly [string, string],
): Block[] {
  const moments = turningPoints.filter(({ text }) => text).map(({ turn, text }) => [turn, text]);
  const scores = armies.flatMap(({ side, points }) => (points === null ? [] : [[side.name, points]]));
  return [
    ...(scores.length > 0 ? [heading('The objectives'), ...grid(['Army', 'Score'], scores)] : []),
    ...(moments.length > 0 ? [heading('Turning points'), ...grid(['Turn', 'What happened'], moments)] : []),
    heading('The losses'),
    ...armies.flatMap(({ side, strength, lost, units }) => [
      minorHeading(`${side.name}: ${lost} of ${counted(strength, one, many)}`),
      ...lossesOf(units),
    ]),
  ];
}

/** The finishing order and the losses of a game that has no armies. */
export function placings(
  rules: RuleSet,
  end: unknown,
  { places, casualties }: Outcome,
  overruling: Overruling | null,
): Block[] {
  const nameOf = (id: string): string => rules.sides(end).find((side) => side.id === id)?.name ?? id;
  const out =
    casualties.length > 0
      ? casualties
          .filter(({ lost }) => lost > 0)
          .map((it) => rules.nameOf?.(end, it.rosterId) ?? nameOf(it.side))
      : places.filter(({ place }) => place === null).map(({ side }) => nameOf(side));
  return [
    heading('The result and the losses'),
    ...grid(
      ['Place', 'Name'],
      overruling?.places?.map(({ side, place, remark }) => [
        place === null ? (remark ?? '') : ordinal(place),
        side.name,
      ]) ?? places.map(({ side, place }) => [place === null ? 'Out' : ordinal(place), nameOf(side)]),
    ),
    ...paragraphs(
      out.length > 0
        ? `${overruling ? 'As it was played, ' : ''}${listed(out)} did not last the ${rules.noun}.`
        : `${overruling ? 'As it was played, nobody' : 'Nobody'} was put out of the ${rules.noun}.`,
    ),
  ];
}

const TESTS_SHOWN = 5;

function testsOf(rules: RuleSet, { tallies }: Luck): Block[] {
  return grid(
    ['Roll', 'Tries', 'Got', 'Expected'],
    tallies
      .slice(0, TESTS_SHOWN)
      .map(({ test, measure, tries, rolled, expected }) => [
        `${sentenceCase(rules.labels[test] ?? test)} (${measure})`,
        tries,
        rolled,
        expected.toFixed(1),
      ]),
  );
}

export function luckOfAll(rules: RuleSet, sides: readonly Side[], rolls: readonly Roll[]): Block[] {
  const lucks = sides
    .map((side) => ({ side, luck: luckOf(side.id, rolls, rules.tabletop?.neutralTests) }))
    .filter(({ luck }) => luck.tallies.length > 0);
  if (lucks.length === 0) return [];
  return [
    heading('The luck'),
    ...grid(
      ['Side', 'The dice', 'Tries', 'Games with worse dice'],
      lucks.map(({ side, luck }) => [
        side.name,
        luckInWords(luck),
        total(luck.tallies, ({ tries }) => tries),
        percent(luck.percentile),
      ]),
    ),
    ...(lucks.length > 2
      ? []
      : lucks.flatMap(({ side, luck }) => [
          minorHeading(`The dice of ${side.name}`),
          ...testsOf(rules, luck),
        ])),
  ];
}
