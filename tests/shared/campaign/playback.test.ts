import { expect, test } from 'vitest';
import { newCampaign } from '@shared/campaign/course/founding';
import { endTurn } from '@shared/campaign/map-turn/end-turn';
import { viewFor } from '@shared/campaign/map/view';
import { historyOf } from '@shared/campaign/running/playback';
import { settleWhile } from '@shared/campaign/running/settling';
import { BUILT_IN_GAMES as games } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';

// With no events and no winter, nothing is learnt between the end of one turn and the start of the next.
const map = { ...templateOf(games, 'amber-crown'), events: [] };

/** The campaign as each of its first turns began. */
function played(commanders) {
  const turns = [newCampaign(games, map, { seed: 'playback', commanders })];
  while (turns.length < 6) turns.push(settleWhile(games, endTurn(games, turns.at(-1), null), () => true));
  return turns;
}

const turns = played({ wexholm: 'human' });
const now = turns.at(-1);
const holders = ({ seats }) => seats.map(({ holder }) => holder?.id ?? null);

test('a frame has the borders that the viewer knew of then, and no army that he could not see', () => {
  const frames = historyOf(games, now, map, 'wexholm');
  expect(frames.map(({ title }) => title).slice(0, 3)).toEqual([
    'The eve of war',
    'Early spring 1741',
    'Late spring 1741',
  ]);
  for (const [turn, then] of turns.entries()) {
    const view = viewFor(then, 'wexholm');
    expect(holders(frames[turn])).toEqual(view.places.map(({ holder }) => holder));
    const unseen = map.places.filter((_, place) => frames[turn].seats[place].unseen).map(({ id }) => id);
    expect(unseen).toContain('valcour');
    expect(frames[turn].banners.filter(({ seenIn }) => seenIn > turn)).toEqual([]);
    expect(frames[turn].banners.filter(({ place, seenIn }) => !seenIn && unseen.includes(place))).toEqual([]);
  }
  expect(holders(frames[5])).not.toEqual(now.places.map(({ holder }) => holder));
});

test('once the war is over, the frames have the truth, with each battle in its turn', () => {
  const over = { ...now, course: { ...now.course, ending: { name: 'Peace', winner: null, text: '' } } };
  const frames = historyOf(games, over, map, 'wexholm');
  for (const [turn, then] of turns.entries()) {
    expect(holders(frames[turn])).toEqual(then.places.map(({ holder }) => holder));
    const fought = then.battles.slice(turns[turn - 1]?.battles.length).map(({ place }) => place);
    expect(
      new Set(map.places.filter((_, place) => frames[turn].seats[place].contested).map(({ id }) => id)),
    ).toEqual(new Set(fought));
  }
  expect(now.battles.length).toBeGreaterThan(0);
  expect(frames[0].banners.map(({ units }) => units)).toEqual(
    map.powers.flatMap(({ forces }) => forces.map(({ units }) => units.length - 1)),
  );
});

test('two people at one screen are shown nothing that was hidden before the second sat down', () => {
  const sides = now.sides.map((side) => (side.id === 'aurenne' ? { ...side, commander: 'human' } : side));
  expect(historyOf(games, { ...now, sides }, map, null).flatMap(({ banners }) => banners)).toEqual([]);
});
