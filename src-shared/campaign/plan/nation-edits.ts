import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { TEAM_COLOURS } from '../../kit/liveries';
import { channels } from '../../scene/colour';
import { distance } from '../chart';
import { MOST_NATIONS, type WarMap } from '../template/map';
import type { Ruler, WarAim } from '../template/rulers';
import { nearestSite, openGround } from './chart-edits';
import { dropAims, withPlace } from './map-edits';
import { freeNumber, redrawn } from './plan';

export type Stance = 'war' | 'peace' | 'alliance';

type Pair = [string, string];

/** A new nation, which comes last. Its capital is the free place that is farthest from any nation, or else a new place. */
export function withNation(map: WarMap): WarMap {
  if (map.powers.length >= MOST_NATIONS)
    throw new Refused('too-many-nations', `A map can have at most ${MOST_NATIONS} nations.`);
  const sides = map.powers.map(({ side }) => side);
  const id = `nation-${freeNumber('nation', sides)}`;
  // White is left out, since it would not tint the paper.
  const liveries = TEAM_COLOURS.filter((livery) => livery.id !== 'white');
  const { colour = '#1f7a6d' } =
    best(liveries, (it) => Math.min(...sides.map((side) => unlikeness(side.colour, it.colour)))) ?? {};
  const { emblem = 'star' } = liveries.find((it) => !sides.some((side) => side.emblem === it.emblem)) ?? {};
  const spot = openGround(map);
  const roomy = map.places.some(({ holder }) => holder === null)
    ? map
    : withPlace(map, spot, nearestSite(map, spot)?.id);

  return redrawn(roomy, ({ places, powers }) => {
    const held = places.filter(({ holder }) => holder !== null);
    const seat = best(
      places.filter(({ holder }) => holder === null),
      ({ at }) => Math.min(...held.map((other) => distance(at, other.at))),
    );
    if (seat) Object.assign(seat, { holder: id, kind: 'castle', recruits: true });
    powers.push({
      side: { id, name: `Nation ${sides.length + 1}`, colour, emblem },
      capital: seat?.id ?? '',
      treasury: powers[0]?.treasury ?? 10,
      forces: [],
      levies: [],
      successors: [],
      triumph: '',
    });
  });
}

function unlikeness(one: string, other: string): number {
  const [a, b] = [channels(one), channels(other)];
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** Its places become nobody's. Its allies, its events, its treaties and every aim against it go with it. */
export function withoutNation(map: WarMap, id: SideId): WarMap {
  if (map.powers.length <= 2) throw new Refused('too-few-nations', 'A map needs at least two nations.');
  return redrawn(map, (copy) => {
    copy.powers = copy.powers.filter(({ side }) => side.id !== id);
    copy.events = copy.events.filter(({ side }) => side !== id);
    for (const place of copy.places) {
      if (place.holder === id) place.holder = null;
      if (place.oath?.side === id) delete place.oath;
    }
    const others = (pairs: Pair[]): Pair[] => pairs.filter((pair) => !pair.includes(id));
    if (copy.diplomacy)
      copy.diplomacy = { wars: others(copy.diplomacy.wars), alliances: others(copy.diplomacy.alliances) };
    dropAims(copy, (aim) => aim.kind === 'humble' && aim.side === id);
  });
}

/** How two nations stand when the war begins. */
export function stanceOf({ diplomacy }: WarMap, one: SideId, other: SideId): Stance {
  const isTheirs = (pair: Pair): boolean => pair.includes(one) && pair.includes(other);
  if (!diplomacy || diplomacy.wars.some(isTheirs)) return 'war';
  return diplomacy.alliances.some(isTheirs) ? 'alliance' : 'peace';
}

/** Whether nations may make treaties. When they first may, all still begin at war. */
export function withDiplomacy(map: WarMap, allowed: boolean): WarMap {
  const ids = map.powers.map(({ side }) => side.id);
  const wars = ids.flatMap((one, index) => ids.slice(index + 1).map((other): Pair => [one, other]));
  return { ...map, diplomacy: allowed ? (map.diplomacy ?? { wars, alliances: [] }) : undefined };
}

export function withStance(map: WarMap, one: SideId, other: SideId, stance: Stance): WarMap {
  const { wars = [], alliances = [] } = withDiplomacy(map, true).diplomacy ?? {};
  const listing = (pairs: Pair[], listed: Stance): Pair[] => [
    ...pairs.filter((pair) => !(pair.includes(one) && pair.includes(other))),
    ...(stance === listed ? [[one, other] as Pair] : []),
  ];
  return { ...map, diplomacy: { wars: listing(wars, 'war'), alliances: listing(alliances, 'alliance') } };
}

/** An aim of that kind to begin from: the nearest foreign place, its holder, or two places more. */
export function likelyAim(map: WarMap, side: SideId, kind: WarAim['kind']): WarAim {
  const own = map.places.filter(({ holder }) => holder === side);
  const foreign = map.places
    .filter(({ holder }) => holder !== side)
    .map((place) => ({ ...place, away: Math.min(1e6, ...own.map(({ at }) => distance(at, place.at))) }))
    .sort((a, b) => a.away - b.away);
  const rival =
    foreign.find(({ holder }) => holder)?.holder ?? map.powers.find((it) => it.side.id !== side)?.side.id;
  if (kind === 'claim' && foreign[0]) return { kind, place: foreign[0].id };
  if (kind === 'humble' && rival) return { kind, side: rival };
  return kind === 'grow' ? { kind, places: Math.min(100, own.length + 2) } : { kind: 'keep' };
}

/** The next of a line, a generation younger than its first. */
export function newRuler(dynasty: readonly Ruler[]): Ruler {
  const [first] = dynasty;
  return {
    title: first?.title ?? 'King',
    name: first ? `Heir ${dynasty.length}` : 'New ruler',
    age: first ? Math.max(0, first.age - 22) : 45,
    character: 'ambitious',
    aim: { kind: 'keep' },
  };
}
