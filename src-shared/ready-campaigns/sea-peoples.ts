import { mark, STANDARD_TABLES } from '../campaign/tables';
import type { WrittenChain } from '../campaign/template/chain';
import { units } from './shorthands';
import { THE_COAST } from './the-coast';
import { THE_MARCH } from './the-march';
import { THE_PLAIN } from './the-plain';
import { TROAD } from './troad';
import { TROY_EVENTS } from './troy-events';

const HOUSE_OF_MOPSOS: readonly [name: string, epithet: string][] = [
  ['Amphilochos', 'sworn brother of Mopsos'],
  ['Akamas', 'son of Mopsos'],
  ['Teukros', 'the old helmsman'],
  ['Rhakios', 'the Cretan'],
  ['Lykos', 'last of the captains'],
];

export const SEA_PEOPLES: WrittenChain = {
  id: 'sea-peoples',
  name: 'The Road to Troy',
  description:
    'The harvests have failed and the palaces are burning. Mopsos the seer has put a whole people into sixty ships, and promised them a country. Five battles lie between the first beach and the walls of Troy.',
  shape: 'chain',
  rules: 'ancients',
  side: { id: 'sea-peoples', name: 'Sea Peoples', colour: '#1f5fd0', emblem: 'ship' },
  enemy: { id: 'trojans', name: 'Trojans', colour: '#c8281e', emblem: 'horse' },
  roster: units(
    ['Sherden Guard', 'armoured-foot', 'veteran', 'Mopsos'],
    ['Ekwesh Swordsmen', 'armoured-foot'],
    ['Peleset Warriors', 'warriors'],
    ['Tjeker Warriors', 'warriors'],
    ['Denyen Raiders', 'peltasts'],
    ['Lukka Oarsmen', 'warriors', 'levy'],
    ['Shekelesh Javelinmen', 'javelinmen', 'levy'],
    ['Weshesh Archers', 'archers'],
  ),
  mostUnits: 11,
  treasury: 2,
  hirelings: units(
    ['Cretan Bowmen', 'archers'],
    ['Carian Mercenaries', 'armoured-foot'],
    ['Achaean Hirelings', 'armoured-foot', 'veteran'],
    ['Lycaonian Hillmen', 'warriors'],
    ['Rhodian Slingers', 'slingers'],
  ),
  events: [...TROY_EVENTS],
  successors: HOUSE_OF_MOPSOS.map(([name, epithet]) => ({ name, epithet })),
  lore: [
    {
      hero: 'mopsos',
      epithet: 'the seer, lord of the ships',
      temperament: 'cunning',
      marks: [mark('relic', 'The laurel staff of Manto')],
    },
    { hero: 'hector', epithet: 'tamer of horses', temperament: 'bold' },
  ],
  tables: STANDARD_TABLES,
  chart: TROAD,
  stages: [...THE_COAST, ...THE_MARCH, ...THE_PLAIN],
  endings: [
    {
      id: 'troy-falls',
      name: 'Troy falls',
      won: true,
      text: 'The smoke was seen from Lemnos. In the spring the families came up from the ships, and ploughed between the fallen towers. Long afterwards the poets gave the credit to other men, and added a horse.',
    },
    {
      id: 'the-walls-hold',
      name: 'The walls hold',
      won: false,
      text: 'They came within a spear’s throw of the gate, and no nearer. When the wind turned north the ships went with it, down the coast towards Cyprus and Egypt, where Pharaoh’s masons were waiting to carve them in defeat.',
    },
    {
      id: 'a-country-won',
      name: 'A country won',
      won: true,
      text: 'Priam had no second army, and sent down heralds with olive branches. The walls were never taken; but the shore from Sigeion to Lekton was given to the strangers for ever, and they broke up their ships for roof beams.',
    },
    {
      id: 'the-ships-burn',
      name: 'The ships burn',
      won: false,
      text: 'By nightfall there was nothing on the beach but sixty black keels. Those who lived were led up to the city with ropes about their necks. They saw the inside of Troy after all, and spent their lives repairing its walls.',
    },
  ],
  annihilation: {
    id: 'nobody-left',
    name: 'Nobody comes home',
    won: false,
    text: 'The women kept a fire burning on the headland for nine nights, and nobody came. On the tenth they launched the ships themselves, and no one knows where they went.',
  },
};
