// Where each result leads on the road to Troy. Every way through is five battles long.
import type { WrittenStage } from '../campaign/template/chain';
import { units } from './shorthands';

type Roads = Pick<WrittenStage, 'won' | 'lost'>;

export const FROM_LANDING: Roads = {
  won: {
    prelude:
      'Pedasos opened its gates and its stables. The granaries of Thebe lay to the east, and the captains quarrelled over the way.',
    name: 'Along the gulf',
    to: 'thebe',
    replacements: 2,
    recruits: units(['Captured Chariots', 'chariots']),
    text: 'The army drove its new horses along the shore, in full view of every village.',
    otherWays: [
      {
        name: 'Over the hills by night',
        to: 'thebe',
        gold: 2,
        hazard: { name: 'The ravines', on: 3, share: 0.1 },
        text: 'The army left the chariots behind, and followed a goatherd into the dark.',
        twist: {
          text: 'You have come down behind the hillmen of Plakos, who are still watching the shore.',
          enemyLoses: ['hillmen-of-plakos'],
        },
      },
      {
        name: 'Back to the ships with the plunder',
        to: 'lekton',
        gold: 5,
        replacements: 3,
        text: 'All that Pedasos owned was rowed round to the cape, to be shared out at leisure.',
      },
    ],
  },
  lost: {
    prelude: 'The army waded back to its ships, and lay off the shore with its wounded.',
    name: 'To the shelter of the cape',
    to: 'lekton',
    gold: 1,
    replacements: 3,
    recruits: units(['Karkisa Spearmen', 'spearmen']),
    text: 'The fleet ran west, and under the cape its stragglers came in.',
    otherWays: [
      {
        name: 'Land again, below Thebe',
        to: 'thebe',
        gold: 4,
        replacements: 2,
        recruits: units(['Teresh Freebooters', 'warriors']),
        hazard: { name: 'The surf', on: 2, share: 0.1 },
        text: 'Mopsos would not have it said that he was beaten. He took three grain ships on the way, and steered for an open beach.',
      },
    ],
  },
};

export const FROM_THEBE: Roads = {
  won: {
    prelude:
      'The army ate its fill for the first time in a year, and men who owed Troy nothing came down to join it.',
    name: 'Over Mount Ida',
    to: 'ida',
    gold: 2,
    replacements: 2,
    recruits: units(['Mysian Guides', 'peltasts']),
    hazard: { name: 'The snow', on: 2, share: 0.1 },
    text: 'The Mysians knew a way over the mountain, and said that it was hardly ever shut.',
    otherWays: [
      {
        name: 'Round by the river',
        to: 'satnioeis',
        replacements: 3,
        recruits: units(['Arzawan Exiles', 'armoured-foot']),
        text: 'The army took the low road, at the pace of its grain carts.',
      },
    ],
  },
  lost: {
    prelude: 'The carts rolled in at the gate, and the gate shut. The army went back hungry along the gulf.',
    name: 'Inland, by the river',
    to: 'satnioeis',
    gold: 2,
    replacements: 3,
    recruits: units(['Ship Guards', 'spearmen']),
    text: 'It armed the last of its ship guards, and struck inland.',
    twist: {
      text: 'Thebans have followed you from the gulf, and swell the enemy’s ranks.',
      enemyGains: units(['Theban Pursuers', 'javelinmen', 'levy']),
    },
    otherWays: [
      {
        name: 'By sea, to the shrine at Chryse',
        to: 'chryse',
        replacements: 2,
        hazard: { name: 'The gale off the cape', on: 3, share: 0.1 },
        text: 'If there was no corn to be had, there might be gold. The fleet put out under a black sky.',
      },
    ],
  },
};

export const FROM_LEKTON: Roads = {
  won: {
    prelude: 'The wall held, and nobody spoke of the tide again.',
    name: 'On the enemy’s heels',
    to: 'satnioeis',
    replacements: 1,
    recruits: units(['Islanders of Lazpa', 'peltasts']),
    text: 'The army marched up the river after the men that it had beaten.',
    twist: { text: 'The enemy’s chariots were wrecked at the cape.', enemyLoses: ['pelasgian-chariots'] },
    otherWays: [
      {
        name: 'Up the coast, to the shrine at Chryse',
        to: 'chryse',
        replacements: 2,
        text: 'The army let the enemy go, and rowed north in search of something to pay itself with.',
      },
    ],
  },
  lost: {
    prelude:
      'Half the stores were left burning on the beach, and every man who could stand was given a spear.',
    name: 'North, to the shrine at Chryse',
    to: 'chryse',
    replacements: 2,
    recruits: units(['Shipwrights', 'warriors', 'levy']),
    text: 'The fleet crept up the coast.',
    otherWays: [
      {
        name: 'Into the marshes',
        to: 'satnioeis',
        gold: 3,
        replacements: 3,
        recruits: units(['Greybeards', 'spearmen']),
        hazard: { name: 'The marsh fever', on: 2, share: 0.1 },
        text: 'The army sold its leakiest ships to the fishermen, and hid itself in the reeds.',
      },
    ],
  },
};

export const FROM_IDA: Roads = {
  won: {
    prelude: 'From the top of the pass they saw the Hellespont, and a smudge of smoke that was Troy.',
    name: 'Straight down to the river',
    to: 'scamander',
    replacements: 2,
    recruits: units(['Phrygian Adventurers', 'warriors']),
    text: 'The army came down into the valley days before it was looked for.',
    twist: {
      text: 'You are early, and the Thracians have not yet come up.',
      enemyLoses: ['thracian-allies'],
    },
    otherWays: [
      {
        name: 'Plunder Dardania first',
        to: 'scamander',
        gold: 7,
        replacements: 3,
        text: 'The herds of Aeneas were driven off to the last calf, and the smoke told Troy who was coming.',
      },
    ],
  },
  lost: {
    prelude: 'The pass was shut, and it had begun to rain.',
    name: 'Round by the goat tracks',
    to: 'scamander',
    gold: 2,
    replacements: 3,
    recruits: units(['Baggage Guard', 'spearmen']),
    hazard: { name: 'The goat tracks', on: 2, share: 0.1 },
    text: 'It took nine days, and the enemy was rested and ready at the river.',
    twist: { text: 'You are late, and the river is rising: there are only nine turns.', turnLimit: 9 },
    otherWays: [
      {
        name: 'Back down to the coast road',
        to: 'kolonai',
        replacements: 2,
        recruits: units(['Runaway Slaves', 'warriors', 'levy']),
        text: 'The army went back the way that it had come, and round the whole mountain.',
      },
    ],
  },
};

export const FROM_SATNIOEIS: Roads = {
  won: {
    prelude: 'The Pelasgians melted away, and some of them changed sides.',
    name: 'Straight for the Scamander',
    to: 'scamander',
    gold: 2,
    replacements: 2,
    recruits: units(['Pelasgian Turncoats', 'spearmen']),
    text: 'The road ran dry and straight to the last river.',
    otherWays: [
      {
        name: 'By the coast, with the fleet',
        to: 'kolonai',
        replacements: 4,
        text: 'The army kept its ships in sight, and its sick rode in them.',
      },
    ],
  },
  lost: {
    prelude: 'The causeway could not be forced.',
    name: 'Down the river to the sea',
    to: 'kolonai',
    gold: 1,
    replacements: 3,
    recruits: units(['Denyen Boat Crews', 'peltasts']),
    text: 'The army followed the river, and met its ships again.',
    otherWays: [
      {
        name: 'Wade the marsh by night',
        to: 'scamander',
        gold: 3,
        replacements: 2,
        recruits: units(['Men of Alashiya', 'warriors']),
        hazard: { name: 'The deep channels', on: 3, share: 0.1 },
        text: 'The army left its fires burning, and went into the water in single file.',
        twist: { text: 'The Maeonians have gone south to look for you.', enemyLoses: ['maeonian-spearmen'] },
      },
    ],
  },
};

export const FROM_CHRYSE: Roads = {
  won: {
    prelude: 'The doors of the treasury stood open, and the old priest stood in them.',
    name: 'Take the god’s gold',
    to: 'kolonai',
    gold: 8,
    replacements: 2,
    hazard: { name: 'The arrows of Apollo', on: 3, share: 0.15 },
    text: 'It was weighed out on a shield, while the priest went down to the shore to pray.',
    otherWays: [
      {
        name: 'Leave it, and ask his blessing',
        to: 'kolonai',
        replacements: 4,
        recruits: units(['Servants of the God', 'archers']),
        text: 'The priest had not expected it. He tended the wounded himself, and sent his own bowmen north with the army.',
      },
    ],
  },
  lost: {
    to: 'kolonai',
    gold: 2,
    replacements: 3,
    recruits: units(['Pirates of Lemnos', 'warriors']),
    text: 'The priest’s curse followed the ships. They went north because the wind would take them nowhere else.',
    twist: {
      text: 'The men of Chryse have marched up the coast to see the curse fulfilled.',
      enemyGains: units(['Zealots of Chryse', 'warriors', 'levy']),
    },
  },
};

export const FROM_SCAMANDER: Roads = {
  won: {
    prelude: 'The river ran red to the sea, and told the fleet the news.',
    name: 'Wait for the men from the ships',
    to: 'gate',
    replacements: 4,
    recruits: units(['Peleset Fleet Guard', 'armoured-foot']),
    text: 'Every man who had been left with the ships marched up to be in at the end.',
    otherWays: [
      {
        name: 'Follow the rout to the gate',
        to: 'gate',
        gold: 2,
        replacements: 1,
        text: 'The army did not stop to bury its dead, and was under the walls by morning.',
        twist: {
          text: 'Memnon and the Phrygians are still a day’s march off.',
          enemyLoses: ['ethiopians-of-memnon', 'phrygian-allies'],
        },
      },
    ],
  },
  lost: {
    to: 'ships',
    gold: 2,
    replacements: 3,
    recruits: units(['Keepers of the Ships', 'spearmen']),
    text: 'Thrown back from the river, the army slipped down its bank by night to where the fleet lay, under the very eyes of the city.',
  },
};

export const FROM_KOLONAI: Roads = {
  won: {
    prelude: 'The road was open, and Tenedos sent envoys to the winning side.',
    name: 'At the south wall, at once',
    to: 'gate',
    gold: 2,
    replacements: 3,
    text: 'The army came at Troy from the south, where the watch was slack.',
    twist: { text: 'The city’s archers are on the wrong wall.', enemyLoses: ['archers-of-paris'] },
    otherWays: [
      {
        name: 'Wait for the men of Tenedos',
        to: 'gate',
        replacements: 4,
        recruits: units(['Men of Tenedos', 'warriors']),
        text: 'They came with bread and spears, and Troy watched them land.',
      },
    ],
  },
  lost: {
    to: 'ships',
    gold: 2,
    replacements: 3,
    recruits: units(['Sherden Exiles', 'armoured-foot']),
    text: 'There was no way by land. The army took to its oars, and beached in the last bay before the Hellespont, with Troy on the skyline.',
    twist: {
      text: 'Kolonai has sent its spearmen to be in at the kill.',
      enemyGains: units(['Victors of Kolonai', 'spearmen', 'levy']),
    },
  },
};
