import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { luckOf, type Luck } from '../../kit/review/luck';
import { sentence, type Voice } from './phrases';
import type { Played } from './played';

/** In standard deviations: luck that would be noticed at the table, and luck that would be talked about. */
const [NOTICED, REMARKABLE] = [1, 2];
const FEWEST_TRIES = 5;

export function lucksOf({ rules, end, rolls }: Played): Luck[] {
  return rules
    .sides(end)
    .map(({ id }) => luckOf(id, rolls, rules.tabletop?.neutralTests))
    .filter(({ tallies }) => tallies.length > 0);
}

/** The side's one kind of roll that went furthest the way of its luck: "making 9 of 10 rolls for…". */
function evidence({ rules }: Played, { tallies, fortune }: Luck, voice: Voice, least: number): string {
  const way = Math.sign(fortune);
  const tally = best(
    tallies.filter((it) => it.tries >= FEWEST_TRIES && way * it.fortune >= least),
    (it) => way * it.fortune,
  );
  if (!tally || Math.round(tally.expected) === tally.rolled) return '';
  const { test, measure, tries, rolled, expected } = tally;
  const [label, par] = [
    `“${(rules.labels[test] ?? test).replace(/^roll | roll$/, '')}”`,
    Math.round(expected),
  ];
  if (measure === 'pips')
    return `throwing a total of ${rolled} in ${tries} rolls for ${label}, against an average of ${par}`;
  const passed = rolled === tries ? 'all' : `${way < 0 && rolled > 0 ? 'only ' : ''}${rolled || 'none'} of`;
  return `making ${passed} ${tries} rolls for ${label}, ${voice.pick('par', `where ${par} would have been par`, `against an expected ${par}`)}`;
}

/** What the dice had to do with it. */
export function diceInWords(
  played: Played,
  lucks: readonly Luck[],
  nameOf: (side: SideId) => string,
  voice: Voice,
): string[] {
  const ranked = lucks.toSorted((a, b) => b.fortune - a.fortune);
  const [top, bottom] = [ranked[0], ranked.at(-1)];
  if (!top || !bottom) return [];
  const winner = lucks.find(({ side }) => side === played.match.outcome?.winner);
  const noticed = [...(top.fortune >= NOTICED ? [top] : []), ...(bottom.fortune <= -NOTICED ? [bottom] : [])];
  if (noticed.length === 0)
    return [
      voice.pick(
        'fair',
        'Nobody can blame the dice, which ran close to average all round.',
        'The dice kept out of it: taken over the whole game, nobody rolled far from average.',
      ),
      ...ranked
        .flatMap((luck) => {
          const run = evidence(played, luck, voice, REMARKABLE);
          return run ? [sentence(`${nameOf(luck.side)} did have one odd run, ${run}`)] : [];
        })
        .slice(0, 1),
    ];
  const told = noticed.flatMap((luck) => {
    const [name, isGreat] = [nameOf(luck.side), Math.abs(luck.fortune) >= REMARKABLE];
    const verdict =
      luck.fortune > 0
        ? isGreat
          ? `${name} had remarkable dice`
          : voice.pick('lucky', `${name} had the luck`, `${name} rolled better than average`)
        : isGreat
          ? `${name} had wretched dice`
          : voice.pick('unlucky', `${name} had little luck`, `${name} rolled worse than average`);
    return [sentence([verdict, evidence(played, luck, voice, NOTICED)].filter(Boolean).join(', '))];
  });
  if (!winner) return told;
  const name = nameOf(winner.side);
  if (winner.fortune <= -NOTICED) return [...told, sentence(`${name} won in spite of it`)];
  if (winner.fortune >= NOTICED) return [...told, 'Luck had its share in the win.'];
  return [...told, sentence(`${name} won on ordinary dice`)];
}
