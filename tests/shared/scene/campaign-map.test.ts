import { expect, test } from 'vitest';
import { newCampaign } from '@shared/campaign/course/founding';
import { viewFor } from '@shared/campaign/map/view';
import { bannersOf, seatsOf } from '@shared/campaign/pictures/map';
import { planted } from '@shared/campaign/pictures/map-banners';
import { provincesOf } from '@shared/campaign/pictures/map-borders';
import { wayBetween } from '@shared/campaign/pictures/map-country';
import { planPicture } from '@shared/campaign/pictures/map-plan';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';
import { box, overlap } from '@shared/scene/shapes';
import { toSvg } from '@shared/scene/svg';

const map = templateOf(BUILT_IN_GAMES, 'dead-march');
const placesThat = (seats, quality) => seats.filter((seat) => seat[quality]).map(({ place }) => place.id);

test('a side sees its own banners, and fog over the enemy’s country', () => {
  const view = viewFor(newCampaign(BUILT_IN_GAMES, map), 'dragonbane');
  expect(bannersOf(view, map, 'dragonbane').map(({ name, royal }) => [name, royal])).toEqual([
    ['The Baron’s Host', true],
    ['Sir Christian’s Riding', false],
  ]);
  const fogged = placesThat(seatsOf(view, map, 'dragonbane'), 'unseen');
  expect(fogged).toContain('great-barrow');
  expect(fogged).not.toContain('madison-hill');
});

test('a place with no road home is shown cut off to its holder, and not to the enemy', () => {
  const places = map.places.map((place) =>
    place.id === 'cold-chapel' ? { ...place, holder: 'dragonbane' } : place,
  );
  const stretched = { ...map, places };
  const cutOff = (side) =>
    placesThat(seatsOf(viewFor(newCampaign(BUILT_IN_GAMES, stretched), side), stretched, side), 'cutOff');
  expect([cutOff('dragonbane'), cutOff('liche')]).toEqual([['cold-chapel'], []]);
});

test('a march follows the road as it is drawn, from either end', () => {
  const [from, to] = map.places.map(({ at }) => at);
  expect(wayBetween(from, to)).toEqual(wayBetween(to, from).reverse());
  expect(wayBetween(from, to)[0]).toEqual(from);
});

test('the user’s picture takes the place of the country, and his names stay text', () => {
  const places = map.places.with(0, { ...map.places[0], name: '<b>Keep</b>' });
  const { shapes, bounds } = planPicture({ ...map, places, picture: 'a'.repeat(64) });
  const svg = toSvg(shapes, bounds);
  expect(svg).toContain('&#60;b&#62;Keep');
  expect(svg).not.toContain('The Marches');
});

test.each([1, 2, 3, 5, 8, 16])('%i banners at one place do not hide each other', (count) => {
  const crowd = Array.from({ length: count }, (_, id) => ({
    id,
    side: { id: id % 8 },
    place: 'madison-hill',
  }));
  const cloths = planted(map, crowd).map(({ at: [x, y], scale }) =>
    box(x - 17 * scale, y - 72 * scale, 34 * scale, 82 * scale),
  );
  expect(cloths).toHaveLength(count);
  expect(cloths.filter((one) => cloths.some((other) => other !== one && overlap(one, other) > 0))).toEqual(
    [],
  );
});

test('provinces fill the land, and over a picture end a day’s ride from the places', () => {
  const corner = [20, 20];
  const { provinceAt } = provincesOf(map);
  expect(map.places.map(({ at }) => provinceAt(at))).toEqual([...map.places.keys()]);
  expect([map.places[provinceAt(corner)].id, provinceAt([980, 680])]).toEqual(['dark-wood', -1]);
  expect(provincesOf({ ...map, picture: 'a'.repeat(64) }).provinceAt(corner)).toBe(-1);
});
