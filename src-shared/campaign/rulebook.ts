import type { Paragraph } from '../core/rule-set';

export const campaignRules: readonly Paragraph[] = [
  {
    id: 'chain',
    title: 'The road',
    gapFill:
      'A campaign carries one army and its hero through a chain of battles. Each result picks the next battle, and may change its terms. A draw takes the road of defeat. The last battle decides the ending, but an army with nobody left has lost at once.',
  },
  {
    id: 'aftermath',
    title: 'The aftermath',
    gapFill:
      'What follows a battle is drafted with dice that the battle fixes, so looking again changes nothing. It is applied once and whole, and from then on the battle cannot be taken back. A unit’s strength is always what it began with, less its losses, plus its returns and recruits.',
  },
  {
    id: 'returns',
    title: 'Returns',
    gapFill:
      'Roll a die for each lost stand. It returns on a 4 or more, or on a 3 or more for the side that holds the field. A unit wiped out rolls nothing: it is gone, and stays in the chronicle.',
  },
  {
    id: 'experience',
    title: 'Experience',
    gapFill:
      'A unit earns 1 for fighting, 1 for winning, and 1 for each enemy unit that it destroys or puts to flight. Levies become regulars at 3, and regulars become veterans at 9.',
  },
  {
    id: 'recruits',
    title: 'Recruits and dilution',
    gapFill:
      'The road to the next battle may bring new units, which join while the army has room, and replacements, which go a stand at a time to whichever unit is shortest. If half or more of a unit is then new, it keeps only the old hands’ share of its experience, and may lose its quality.',
  },
  {
    id: 'honours',
    title: 'Honours',
    gapFill:
      'A unit that survives earns a named honour for breaking two enemies in one battle; for losing three stands in a victory; for breaking an enemy in a victory at no loss; and for fighting five battles. Each is won once, and is for glory alone.',
  },
  {
    id: 'levels',
    title: 'The hero',
    gapFill:
      'He rides with the senior unit that is above half strength, and falls if it is destroyed. He earns 1 for leading a battle and 1 for winning it, and gains a level at 2, 5 and 8. He has a morale reroll a battle for each level. A wound takes one away; a trait adds one, or adds 1 to the army’s rolls for returns.',
  },
  {
    id: 'fate',
    title: 'A fallen hero',
    gapFill:
      'Roll 2d6. On 2 he is dead. On 3 or 4 he has a lasting wound. On 5 he is captured if his side lost, and otherwise misses the next battle, as he does on 6 to 8. On 9 to 11 he recovers, and on 12 he recovers with a trait.',
  },
  {
    id: 'heirs',
    title: 'Heirs',
    gapFill:
      'When the hero is dead or captured, his heir takes over, with his traits and half his experience. While he is only recovering, the army fights without a hero.',
  },
];
