// The places of The Amber Crown, and the ways between them.
import type { Spot } from '../campaign/chart';
import type { Place } from '../campaign/template/map';
import { idFrom } from '../core/words';
import type { Ground } from '../space/random-table';

type Line = [name: string, at: Spot, kind: Place['kind'], ground: Ground, fields?: Partial<Place>];

const RANKS: Partial<Record<Place['kind'], Partial<Place>>> = {
  castle: { income: 6, worth: 2, recruits: true, walls: 1 },
  town: { income: 3, worth: 2, recruits: true },
};

function held(holder: string | null, ...lines: Line[]): Place[] {
  return lines.map(([name, at, kind, ground, fields]) => ({
    id: idFrom(name),
    name,
    at,
    label: 'below',
    kind,
    ground,
    holder,
    income: 2,
    worth: 1,
    recruits: false,
    walls: 0,
    ...RANKS[kind],
    ...fields,
  }));
}

/** A way is written "from/to". */
function ways(...written: string[]): [string, string][] {
  return written.flatMap((part) => part.split(' ')).map((way) => way.split('/') as [string, string]);
}

export const AMBER_PLACES: Place[] = [
  ...held(
    'aurenne',
    ['Valcour', [302, 686], 'castle', 'moor'],
    ['Bellerive', [209, 491], 'town', 'farmland'],
    ['Lisarde', [313, 340], 'town', 'farmland'],
    ['Clairmont', [440, 540], 'village', 'hills'],
    ['Fort Garde', [518, 676], 'tower', 'hills'],
    ['Sainte-Aude', [239, 825], 'shrine', 'moor'],
  ),
  ...held(
    'eisenmark',
    ['Eisenburg', [775, 220], 'castle', 'farmland'],
    ['Hammerthal', [692, 374], 'town', 'hills'],
    ['Kornau', [598, 241], 'town', 'farmland'],
    ['Steinhof', [814, 372], 'tower', 'hills'],
    ['Nordwarte', [929, 221], 'tower', 'moor'],
    ['Falkenau', [388, 239], 'shrine', 'vale'],
  ),
  ...held(
    'wexholm',
    ['Kingshaven', [1311, 334], 'castle', 'farmland'],
    ['Southquay', [1192, 495], 'town', 'vale'],
    ['Whinmoor', [1411, 204], 'town', 'moor'],
    ['Herringby', [1126, 306], 'village', 'farmland'],
    ['Applegarth', [1245, 153], 'village', 'vale'],
    ['Mastwood', [1404, 490], 'wilds', 'forest'],
  ),
  ...held(
    'zorvania',
    ['Zorvagrad', [1119, 859], 'castle', 'vale'],
    ['Gorodin', [1018, 717], 'town', 'hills'],
    ['Tarnovy', [1385, 746], 'town', 'vale'],
    ['Mostava', [924, 835], 'bridge', 'river'],
    ['Veshti', [1326, 864], 'village', 'farmland'],
    ['Lubno', [1208, 744], 'village', 'farmland'],
  ),
  ...held(
    'morvane',
    ['Dunmorrow', [739, 825], 'castle', 'farmland'],
    ['Glenarrow', [647, 981], 'town', 'forest'],
    ['Ardcraig', [838, 967], 'town', 'forest'],
    ['Kilbrenan', [666, 654], 'shrine', 'moor'],
    ['Brigmuir', [840, 688], 'bridge', 'river'],
    ['Inverlay', [583, 860], 'shrine', 'forest'],
  ),
  ...held(
    null,
    ['Westwacht', [501, 386], 'tower', 'hills'],
    ['Bernstein', [619, 503], 'castle', 'moor', { income: 4, worth: 4 }],
    ['Sankt Odile', [911, 530], 'shrine', 'forest'],
    ['Kaiserturm', [748, 536], 'tower', 'hills'],
  ),
];

export const AMBER_ROADS = ways(
  'clairmont/fort-garde clairmont/valcour clairmont/bellerive clairmont/lisarde westwacht/bernstein',
  'westwacht/lisarde westwacht/falkenau bernstein/kaiserturm bernstein/kilbrenan bernstein/fort-garde',
  'bernstein/hammerthal kilbrenan/kaiserturm kilbrenan/brigmuir kilbrenan/dunmorrow kilbrenan/inverlay',
  'brigmuir/sankt-odile brigmuir/mostava dunmorrow/ardcraig dunmorrow/glenarrow dunmorrow/inverlay',
  'mostava/gorodin mostava/zorvagrad mostava/ardcraig valcour/fort-garde valcour/sainte-aude',
  'valcour/bellerive sankt-odile/kaiserturm sankt-odile/steinhof sankt-odile/gorodin gorodin/lubno',
  'gorodin/zorvagrad hammerthal/kaiserturm hammerthal/kornau hammerthal/eisenburg hammerthal/steinhof',
  'southquay/herringby southquay/kingshaven southquay/mastwood kingshaven/mastwood kingshaven/herringby',
  'kingshaven/applegarth kingshaven/whinmoor fort-garde/inverlay kornau/eisenburg kornau/falkenau',
  'eisenburg/nordwarte eisenburg/steinhof inverlay/glenarrow whinmoor/applegarth bellerive/lisarde',
  'lisarde/falkenau herringby/applegarth steinhof/nordwarte glenarrow/ardcraig tarnovy/lubno',
  'tarnovy/veshti veshti/zorvagrad veshti/lubno lubno/zorvagrad',
);

export const AMBER_CROSSINGS = ways(
  'herringby/nordwarte southquay/lubno southquay/sankt-odile inverlay/sainte-aude',
);
