import { expect, test } from 'vitest';
import { recordOf } from '@shared/campaign/battle/battle';
import { placesHeld, statesByTurn } from '@shared/campaign/map/history';
import { viewFor } from '@shared/campaign/map/view';
import { playedThrough } from '@shared/campaign/running/autoplay';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { wordCount } from '@shared/report/article';
import { atlasOf } from '@shared/report/campaign/atlas';
import { reportOf } from '@shared/report/writing';
import { proseOf, slipsIn } from '../../support/claims';
import { troy } from '../../support/campaigns';
import { generated, marched, threeNations } from '../../support/realms';

function historyFor(campaign, viewer) {
  const source = {
    kind: 'campaign',
    campaign: viewFor(campaign, viewer),
    atlas: atlasOf(BUILT_IN_GAMES, campaign, viewer),
    stories: {},
    endings: {},
  };
  return reportOf(BUILT_IN_GAMES, source);
}

test.each(['one', 'two', 'three'])(
  'the war of many nations from seed %s is told truly, year by year',
  (seed) => {
    const war = playedThrough(BUILT_IN_GAMES, generated(seed, { nations: 4 }));
    const report = historyFor(war, null);
    const states = statesByTurn(war);
    const idOf = (name) => war.sides.find((side) => side.name === name).id;
    const years = proseOf(report)
      .split(/^\d+(?::.*)?$/m)
      .slice(1);
    expect(years).toHaveLength(Math.ceil(war.course.turn / 6));
    expect(slipsIn(report)).toEqual([]);
    expect(wordCount(report.blocks)).toBeLessThan(0.7 * wordCount(report.appendix));

    let checked = 0;
    years.forEach((prose, year) => {
      const state = states[6 * year + 5] ?? war;
      const battles = state.battles.slice(states[6 * year - 1]?.battles.length ?? 0);
      const isSo = (holds) => expect([++checked, holds, prose]).toEqual([checked, true, prose]);
      for (const [, name, count] of prose.matchAll(/(\w+) (?:now held|with) (\d+) places?,/g))
        isSo(placesHeld(state)[idOf(name)] === +count);
      for (const [, name, where] of prose.matchAll(/(\w+)(?: under \w+)? (?:beat|met) [^.]*? at (\w+)/g))
        isSo(
          battles.some(
            (it) =>
              it.where === where &&
              it.camps.some(
                ({ sides }) => sides.includes(idOf(name)) && sides[0] === recordOf(war, it).winner,
              ),
          ),
        );
      for (const [, name, place] of prose.matchAll(
        /(?:^|[.;] )(\w+) (?:gained|won|took) ([A-Z]\w+)(?!\w*, the)/gm,
      ))
        isSo(
          state.places.find(({ id }) => war.template.places.some((it) => it.id === id && it.name === place))
            ?.holder === idOf(name),
        );
    });
    expect(checked).toBeGreaterThan(years.length);
  },
);

test('a history tells and draws nothing that the fog hides', () => {
  const begun = threeNations({
    roads: [
      ['a1', 'a2'],
      ['a2', 'c1'],
      ['c1', 'c2'],
      ['c2', 'b1'],
      ['b1', 'b2'],
      ['b2', 'mid'],
    ],
  });
  const war = marched(marched({ ...begun, course: { ...begun.course, fog: true } }, { b: 'mid' }));
  const mapsFor = (viewer) => JSON.stringify(atlasOf(BUILT_IN_GAMES, war, viewer));
  expect(proseOf(historyFor(war, 'b'))).toMatch(/Bland \w+ MID/);
  expect(mapsFor('b')).toContain('Host b');
  for (const viewer of ['a', null]) {
    expect(JSON.stringify(historyFor(war, viewer))).not.toContain('MID');
    expect(mapsFor(viewer)).not.toContain('Host b');
  }
});

test('a chain tells what a battle cost, and leaves the book-keeping to its appendix', () => {
  const war = playedThrough(BUILT_IN_GAMES, troy());
  const report = historyFor(war, null);
  const [prose, appendix] = [proseOf(report), proseOf({ blocks: report.appendix })];
  const costs = [...prose.matchAll(/cost the Sea Peoples (\d+) stands?/g)].map(([, count]) => Number(count));
  const lostIn = ({ camps, aftermath }) =>
    aftermath.units
      .filter(({ unit }) => camps.find(({ sides }) => sides[0] === 'sea-peoples').units.includes(unit))
      .reduce((sum, { lost }) => sum + lost, 0);
  expect(costs).toEqual(war.battles.map(lostIn).filter(Boolean));
  expect(slipsIn(report)).toEqual([]);
  expect(prose).not.toMatch(/rose to|Replacements/);
  expect(appendix).toMatch(/rose to/);
});
