import type { Chart } from '../campaign/chart';
import { mark, WAR_TABLES } from '../campaign/tables';
import type { WrittenMap } from '../campaign/template/map';
import { STANDARD_EVENTS } from '../campaign/template/standard-events';
import { BUILT_IN_GAMES } from '../games/built-in';
import type { BattleSetup } from '../kit/scenario';
import { course, regiments } from './shorthands';

const [MEN, DEAD] = ['dragonbane', 'liche'];
const GLAMS_GAZE = mark('curse', 'Glam’s gaze, and fear of the dark', {
  command: -1,
  stunts: true,
});

const MARCHES: Chart = {
  title: 'The Marches',
  width: 1000,
  height: 700,
  lands: [
    course(
      '-80,-80 500,-80 1080,-80 1080,300 1080,520 985,548 950,596 900,618 868,668 820,700 790,780 300,780 -80,780 -80,300',
    ),
  ],
  rivers: [
    course('400,20 440,130 520,215 610,290 664,392 720,470 790,560 880,640'),
    course('40,470 130,520 170,600 150,720'),
  ],
  ranges: [
    { course: course('560,50 640,62 720,44 790,52'), height: 40 },
    { course: course('930,200 960,260 945,320'), height: 34 },
    { course: course('60,190 120,170 180,186'), height: 30 },
    { course: course('430,660 500,648 570,668'), height: 22 },
  ],
  woods: course('150,290 215,255 130,350 250,345 90,310 330,150 690,640 860,430 420,470'),
  citadels: [],
  names: [
    { text: 'The Barrow Downs', at: [690, 110], of: 'feature', slant: -3 },
    { text: 'The Barony', at: [330, 668], of: 'land', slant: 0 },
    { text: 'The Mere', at: [934, 655], of: 'sea', slant: -30 },
  ],
  approach: [],
  cartouche: [150, 74],
  compass: [62, 620],
};

type Place = WrittenMap['places'][number];

// prettier-ignore
const PLACES: Place[] = [
  { id: 'dragonbane-keep', name: 'Dragonbane Keep', at: [240, 580], kind: 'castle', ground: 'farmland', income: 5, recruits: true, walls: 2, worth: 2, holder: MEN },
  { id: 'harret', name: 'Harret', at: [450, 570], kind: 'town', ground: 'vale', income: 2, recruits: true, walls: 1, holder: MEN },
  { id: 'shrine', name: 'the Knight’s Shrine', at: [290, 440], kind: 'shrine', ground: 'hills', income: 1, holder: MEN },
  { id: 'millbrook', name: 'Millbrook', at: [640, 560], kind: 'village', ground: 'vale', income: 1 },
  {
    id: 'dark-wood', name: 'the Dark Wood', at: [190, 305], kind: 'wilds', ground: 'forest', income: 0,
    oath: {
      side: MEN, name: 'The Forest Host',
      text: 'Under the oldest oak the oath was sworn again, and the Dark Wood got up and followed: Spiteleaf with her dryads, and Greatbaugh behind them.',
      units: regiments(['Dryads', 'dryads', 12, ['Spiteleaf', 'dryad-sorceress']], ['Greatbaugh', 'treant']),
    },
  },
  {
    id: 'madison-hill', name: 'Madison Hill', at: [505, 370], kind: 'village', ground: 'farmland', income: 3, recruits: true, worth: 3,
    table: (BUILT_IN_GAMES.scenario('madison-hill').setup as BattleSetup<unknown>).table,
  },
  { id: 'stonegrim', name: 'Stonegrim Bridge', at: [722, 462], kind: 'bridge', ground: 'river', income: 1 },
  { id: 'watch', name: 'Crow Tower', at: [370, 240], kind: 'tower', ground: 'moor', income: 1 },
  { id: 'gallows', name: 'Gallows Ford', at: [530, 205], kind: 'bridge', ground: 'river', income: 1, holder: DEAD },
  {
    id: 'thorhall', name: 'Thorhall’s Farm', at: [850, 370], kind: 'barrow', ground: 'fen', income: 0,
    oath: {
      side: DEAD, name: 'The Riders of Glam',
      text: 'At Thorhall’s Farm they broke open the shepherd’s cairn. Glam sat up, as blue as Hel and as big as a bull, and called for horses.',
      units: regiments(['Roof Riders', 'barrow-riders', 10, ['Glam', 'wight-king']], ['The Ossuary', 'bone-giant']),
    },
  },
  { id: 'blackfen', name: 'Blackfen', at: [715, 275], kind: 'town', ground: 'fen', income: 2, recruits: true, walls: 1, holder: DEAD },
  { id: 'great-barrow', name: 'the Great Barrow', at: [830, 140], kind: 'barrow', ground: 'hills', income: 5, recruits: true, walls: 2, worth: 2, holder: DEAD },
  { id: 'cold-chapel', name: 'Cold Chapel', at: [400, 100], kind: 'shrine', ground: 'moor', income: 1 },
];

const ROADS = `dragonbane-keep harret, dragonbane-keep shrine, harret millbrook, harret madison-hill, shrine madison-hill,
  shrine dark-wood, dark-wood watch, watch madison-hill, watch cold-chapel, cold-chapel gallows, millbrook stonegrim,
  stonegrim madison-hill, stonegrim thorhall, thorhall blackfen, blackfen madison-hill, gallows madison-hill,
  gallows great-barrow, blackfen great-barrow`;

export const DEAD_MARCH: WrittenMap = {
  id: 'dead-march',
  name: 'The Dead March',
  description:
    'An ancient Liche has woken under the Barrow Downs, and every road south runs through one roadside hamlet. Baron Uther Dragonbane has too few men to stop him, unless the Dark Wood remembers an oath that it swore to his grandfather.',
  shape: 'map',
  rules: 'madison-hill',
  tables: WAR_TABLES,
  chart: MARCHES,
  places: PLACES,
  roads: ROADS.split(/,\s+/).map((road) => road.split(' ') as [string, string]),
  upkeep: 3,
  militia: true,
  mostUnits: 7,
  victory: { worth: 15, capital: true, leader: false, turns: 12 },
  powers: [
    {
      side: { id: MEN, name: 'Dragonbane’s Men', colour: '#1f5fd0', emblem: 'lion' },
      capital: 'dragonbane-keep',
      treasury: 24,
      forces: [
        {
          name: 'The Baron’s Host',
          place: 'harret',
          units: regiments(
            ['Knights', 'knights', 10, ['Baron Uther Dragonbane', 'baron']],
            ['Baron’s Halberdiers', 'halberdiers', 20, ['Irok Stonegrim', 'dwarf-priest']],
            ['Longbowmen', 'longbowmen', 14, ['Megrim of Harret House', 'wizard']],
          ),
        },
        {
          name: 'Sir Christian’s Riding',
          place: 'dragonbane-keep',
          units: regiments(
            ['Pilgrims of the Lost Knight', 'pilgrims', 16],
            ['Sir Christian Dragonbane', 'pegasus-knight'],
          ),
        },
      ],
      levies: regiments(
        ['Halberdiers', 'halberdiers', 20],
        ['Archers', 'longbowmen', 14],
        ['Swordsmen', 'swordsmen', 20],
        ['Knights Errant', 'knights', 8],
      ),
      successors: [{ name: 'Dame Ysolde Dragonbane', epithet: 'the Baron’s sister' }],
      triumph:
        'The barrows were sealed with lead and prayer. At Madison Hill the smith lit his forge again, and for years afterwards the ploughs turned up rusted mail that nobody cared to keep.',
    },
    {
      side: { id: DEAD, name: 'The Hosts of the Liche', colour: '#7a2fb0', emblem: 'moon' },
      capital: 'great-barrow',
      treasury: 10,
      forces: [
        {
          name: 'The Liche’s Host',
          place: 'gallows',
          units: regiments(
            ['Barrow Guard', 'barrow-guard', 20, ['The Liche', 'liche']],
            ['Skeleton Spears', 'skeletons', 30, ['The Necromancer', 'necromancer']],
            ['Ghouls', 'ghouls', 20],
          ),
        },
        {
          name: 'The Occultist’s Band',
          place: 'great-barrow',
          units: regiments(['Beastman Guard', 'beastmen', 10, ['The Occultist', 'occultist']]),
        },
      ],
      levies: regiments(
        ['Skeletons', 'skeletons', 24],
        ['Thralls', 'demon-thralls', 20],
        ['Hollow Bows', 'skeleton-archers', 16],
        ['Corpse Eaters', 'ghouls', 20],
      ),
      successors: [{ name: 'The Pale Queen', epithet: 'who was buried beside him' }],
      triumph:
        'No bell has rung in the Marches since. The fields are still ploughed and the roads mended, by the same people as before, and none of them complains.',
    },
  ],
  lore: [
    {
      hero: 'baron-uther-dragonbane',
      epithet: 'warden of the Marches',
      temperament: 'bold',
      heir: 'sir-christian-dragonbane',
      marks: [mark('relic', 'The axe Dragonbane', { prowess: 1 })],
    },
    { hero: 'sir-christian-dragonbane', epithet: 'the Baron’s son', temperament: 'bold', emblem: 'horse' },
    {
      hero: 'irok-stonegrim',
      epithet: 'priest of the deep halls',
      temperament: 'wary',
      emblem: 'thunderbolt',
    },
    { hero: 'megrim-of-harret-house', epithet: 'who reads too much', temperament: 'cunning', emblem: 'star' },
    { hero: 'spiteleaf', epithet: 'voice of the Dark Wood', temperament: 'cunning', emblem: 'laurel' },
    {
      hero: 'the-liche',
      epithet: 'king under the Downs',
      temperament: 'cunning',
      heir: 'the-necromancer',
      marks: [mark('relic', 'The iron crown', { command: 1 })],
    },
    { hero: 'the-necromancer', epithet: 'who opened the barrow', temperament: 'wary', emblem: 'serpent' },
    { hero: 'the-occultist', epithet: 'friend to demons', temperament: 'bold', emblem: 'bull' },
    {
      hero: 'glam',
      epithet: 'the revenant',
      temperament: 'bold',
      bane: GLAMS_GAZE,
    },
  ],
  events: [
    ...STANDARD_EVENTS,
    {
      title: 'A black moon',
      side: DEAD,
      text: 'The graves gave up their dead to {force}.',
      effect: { kind: 'volunteers', share: 0.4 },
    },
    {
      title: 'Glam’s haunting',
      side: MEN,
      text: 'A dead shepherd rode the roofs by night, and broke the backs of the horses. {hero} lay down in the hall, under a cloak, to wait for him.',
      effect: { kind: 'haunting', mark: GLAMS_GAZE },
    },
    {
      title: 'The beacons',
      side: MEN,
      text: 'They burned on every hill, and showed where the dead were walking.',
      effect: { kind: 'spies' },
    },
    {
      title: 'The Lost Knight',
      side: MEN,
      text: '{hero} dreamed of him, and woke holding his shield.',
      effect: { kind: 'mark', mark: mark('relic', 'The Lost Knight’s shield', { hardiness: 1 }) },
    },
  ],
};
