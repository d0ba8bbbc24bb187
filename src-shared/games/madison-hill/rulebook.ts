import { sentenceCase } from '../../core/words';
import type { Paragraph } from '../../kit/rulebook';
import { FIGURES } from './rulebook-diagrams';
import { TRAIT_HINTS } from './rules/profiles';

export const RULEBOOK: readonly Paragraph[] = [
  {
    id: 'armies',
    title: 'Armies',
    text: 'One model is one soldier, and the table is 72" by 48". There are no points. An army takes at most one hero for each body of foot or horse, and the same limit holds for large monsters and for engines.',
    gapFill:
      'Every profile is a gap fill. A regiment stands on a tray, which keeps its size as models are taken off.',
  },
  {
    id: 'profiles',
    title: 'Profiles',
    text: 'Move is the inches in one move. Combat is the d6 score to hit, and Armor the score to save. Strength is set against Toughness to injure. A model’s Vigor is both its attack dice and the damage that removes it. Willpower, against the supernatural, and Courage, for morale, are passed on 2d6 at or under.',
    gapFill:
      'Damage short of a model stays as markers. Since these tests are rolled under, a penalty is shown as an addition to the dice.',
  },
  {
    id: 'traits',
    title: 'Traits',
    gapFill: Object.entries(TRAIT_HINTS)
      .map(
        ([trait, hint]) =>
          `${sentenceCase(trait.replace('-', ' '))}: ${hint.charAt(0).toLowerCase()}${hint.slice(1)}`,
      )
      .join(' '),
  },
  {
    id: 'deployment',
    title: 'Deployment',
    gapFill:
      'Until it declares itself ready, a side may move and turn its units within its zone. Reinforcements form up on their edge as their turn begins, and count towards their army’s strength from the start.',
  },
  {
    id: 'turn',
    title: 'The turn',
    text: 'Both sides plan ahead, and then act at the same time. Orders are {secretOrders?plotted unseen|declared openly}.',
    gapFill:
      'A turn runs: favor, orders, miracles and spells, missiles, movement, melee, morale, rally. The sides roll off, and roll a tie again. The loser declares his orders first; the winner is first with his prayers and spells. With secret orders, both plot unseen.',
    rolls: ['madison-hill.roll-off'],
  },
  {
    id: 'impetus',
    title: 'Impetus',
    text: 'A regiment or monster with no orders moves on the nearest enemy that it can see, and engages it. Troops without impetus, such as archers, stay and shoot at the nearest.',
    gapFill:
      'Impetus is one move, wheeling or edging round what is in the way. For this troops look all round them, and if they see no enemy they go round to join a friend’s melee, or else hold. Archers with nothing to shoot at turn towards the nearest enemy. A hero on his own has no impetus.',
    figure: FIGURES.impetus,
  },
  {
    id: 'orders',
    title: 'Orders',
    text: 'A hero who can command orders the one regiment that he marches with, by passing a Willpower roll. It then moves as its player likes, going round any friends in its way, or takes a named order. March: two moves forward, wheeling or shifting. At the Double: three moves straight ahead. Neither may end in melee. Back Step: one move straight back. Charge: up to {chargeMoves} moves straight at a chosen enemy, or one move towards it if that falls short. Change Formation.',
    gapFill:
      'Moving freely is one move, and may end in melee. A regiment may also be told to hold, or whom to shoot at. One that fails its roll follows its impetus, and one in melee takes no orders. A Charge needs its target in sight and in the front arc. Troops that may not end in melee halt 1" short of an enemy, who can still come on.',
    rolls: ['madison-hill.order'],
  },
  {
    id: 'heroes',
    title: 'Heroes',
    gapFill:
      'Instead of giving an order, a hero may join a regiment within his move that has no hero, or step out of his own. On his own he takes any order without a roll. In a regiment he fights from its front rank and lends it his Courage. There he is hurt only by a hero who challenges him, or whom he has challenged; by a third of a monster’s dice; and by magic aimed at him from within {heroRange}", against which he counts the regiment’s Vigor with his own and is in cover. If the regiment is destroyed he is left standing, and if it flees the table he goes with it.',
  },
  {
    id: 'formations',
    title: 'Formations',
    text: 'Block is the standard formation. The others bring benefits, and some regiments gain more from a given one.',
    gapFill:
      'Changing formation takes the regiment’s turn. Line has twice the frontage, and −1 Courage. Column adds {columnSpeed}" to Move, and fights with a quarter of a block’s dice. Wedge, for horse, gives +1 Strength on the charge, and half the dice afterwards. Ring, for foot, has no flanks and cannot move; polearms in one save one easier.',
    figure: FIGURES.formations,
  },
  {
    id: 'movement',
    title: 'Movement',
    gapFill:
      'Both sides move together, one move at a time, so that neither gains by going first. Regiments that meet stop, square up and fight, and each that came at least 1" is on the charge. A wheel costs what the outer corner travels, up to half a move. Shifting sideways or backwards costs double. Single models turn for nothing. Flyers pass over everything, and land where there is room.',
  },
  {
    id: 'terrain',
    title: 'Terrain and sight',
    gapFill:
      'Woods, rough, marsh, fords, walls and ruins cost double. Buildings, and rivers away from a ford or bridge, cannot be entered. Buildings, crests, regiments and monsters cut sight, and one can see 2" into or out of a wood. Those who stand higher see over troops. Woods, ruins and the lee of a wall are cover. Troops in cover or uphill save one easier against an enemy on the charge.',
  },
  {
    id: 'melee',
    title: 'Melee',
    text: 'Roll to hit, then to save, then to injure. A natural 6 to hit is a critical: one damage that nothing prevents, and an ordinary hit besides. Each injury is one damage.',
    gapFill:
      'Injure on 4+ at equal Strength and Toughness, one easier or harder for each point, within 2+ and 6+. A natural 1 always fails. Everyone strikes at once. The front rank in contact fights, corners included, and polearms add the second. A regiment with enemies only on its flank or rear fights with half the models touched, and turns to face in its next move if it has room. The Broken do not fight.',
    rolls: ['madison-hill.hit', 'madison-hill.save', 'madison-hill.injure'],
  },
  {
    id: 'morale',
    title: 'Morale',
    text: 'The Disrupted take no orders next turn. Fall Back is one move directly away, turning to face that way. Retreat is three such moves, and Disrupted.',
    gapFill:
      'Each unit on the side that took more damage in a melee tests Courage: −1 for each full {damagePerPenalty} of the difference, and −{flankPenalty} if struck in flank or rear. A side that has destroyed every enemy in the melee does not test. Failing by 1 or 2 is Disrupted, by 3 or 4 Fall Back, by more Retreat. A unit that cannot give ground is Disrupted where it stands. A Disrupted unit that fails again is Broken: it flees a move at once and a move each turn, until it passes in the rally phase. One that is driven off the table is lost.',
    rolls: ['madison-hill.courage'],
  },
  {
    id: 'rallying',
    title: 'Rallying',
    text: 'Rallying brings removed models back.',
    gapFill:
      'A regiment that is unengaged, steady and did not move tests Courage, and regains d3 Vigor of models. At most {rallyShare%} of all that it has lost ever returns.',
    rolls: ['madison-hill.rally', 'madison-hill.recovery'],
  },
  {
    id: 'missiles',
    title: 'Missiles',
    text: 'Bows, spells and engines use one table. Firepower is Vigor times models, or a score of the spell’s or the engine’s own. Set it against the target’s total Vigor and roll a d6. The table gives the damage, and may threaten the target with Disrupted, Fall Back or Retreat. A threat holds only if the target fails Courage. There are no saves, and no longest range.',
    gapFill:
      'The column is the larger score over the smaller, rounded down, and at most 3. Cover shifts it one against the shooter. Past 1:3 by cover, or at 1:{hopelessOdds}, there is no roll. Bows and engines need the target in their front arc and in sight, and shoot neither into nor out of a melee, nor when ordered to move. A hero can be picked out only within {heroRange}".',
    options: ['missiles3to1', 'missiles2to1', 'missiles1to1', 'missiles1to2', 'missiles1to3'],
    rolls: ['madison-hill.missile', 'madison-hill.damage'],
    figure: FIGURES.missiles,
  },
  {
    id: 'engines',
    title: 'Engines',
    text: 'An engine has no Vigor, and is destroyed when it is engaged. It may have a shortest range.',
    gapFill: 'It counts 10 as a target, and 6 damage destroys it. It shoots over troops.',
  },
  {
    id: 'miracles',
    title: 'Miracles',
    text: 'A divine hero gains favor each turn, and may save it. To invoke a miracle he must be free to pray, and pass a Willpower roll. Banish Evil must be paid for on all in range, and destroys a unit that rolls a double 6.',
    gapFill:
      'Favor is {favor} a turn. A hero prays once a turn, not in melee, fleeing or entangled, and a failed prayer keeps its favor. Ranges run from his regiment. Stout Hearts, Wrath of Heaven and the reach of Healing are gap fills.',
    options: ['miracles'],
    rolls: ['madison-hill.favor', 'madison-hill.prayer'],
  },
  {
    id: 'wizardry',
    title: 'Wizardry',
    text: 'Spells may have firepower, and Willpower resists the supernatural.',
    gapFill:
      'A wizard who is not in melee casts one spell a turn on what he can see, all round him, with one to three d6 against its difficulty. A double costs him {backlash} damage, whether or not the spell works. An enemy wizard in sight who gives up his own spell may counter it by rolling higher on two dice. No spell shoots into a melee. Every spell is a gap fill.',
    options: ['spells'],
    rolls: ['madison-hill.cast', 'madison-hill.counter', 'madison-hill.willpower'],
  },
  {
    id: 'abilities',
    title: 'Unit abilities',
    gapFill:
      'House rules may give troops an ability. A unit that is not fleeing tries one a turn, along with the miracles and spells, by rolling a d6. It may do so in melee, but not with firepower. A divine hero who tries one does not pray in that turn.',
    options: ['abilities'],
    rolls: ['madison-hill.ability'],
  },
  {
    id: 'undead',
    title: 'The undead',
    gapFill:
      'The undead never flee or rally. They take one damage for each point by which they fail Courage.',
  },
  {
    id: 'victory',
    title: 'Victory',
    gapFill:
      'An army breaks at the end of a turn in which it has lost {breakAt%} of its Vigor. After {turnLimit} turns, or fewer if the scenario says so, its objectives decide, and then the share of each army lost. The Broken hold no ground.',
  },
  {
    id: 'umpire',
    title: 'The umpire',
    gapFill:
      'The umpire may move, add, remove or change any unit, and the log says so. An order that his change makes impossible lapses.',
  },
];

export const LABELS: Record<string, string> = {
  'madison-hill.roll-off': 'roll-off',
  'madison-hill.favor': 'favor',
  'madison-hill.order': 'Willpower to give an order',
  'madison-hill.prayer': 'Willpower to pray',
  'madison-hill.willpower': 'Willpower to resist',
  'madison-hill.cast': 'casting',
  'madison-hill.counter': 'countering',
  'madison-hill.ability': 'using an ability',
  'madison-hill.missile': 'missile table',
  'madison-hill.damage': 'damage',
  'madison-hill.hit': 'to hit',
  'madison-hill.save': 'armor saves',
  'madison-hill.injure': 'to injure',
  'madison-hill.courage': 'Courage',
  'madison-hill.rally': 'Courage to rally',
  'madison-hill.recovery': 'Vigor regained',
  margin: 'margin of defeat',
  flanked: 'struck in flank or rear',
  line: 'in line',
  heartened: 'Stout Hearts',
  reliquary: 'near the reliquary',
  blessed: 'blessed',
  hatred: 'hatred of the dark',
  warded: 'warded',
  hedgehog: 'polearms in a ring',
  shieldwall: 'shield wall',
  defended: 'in cover or uphill against a charge',
  lances: 'lances on the charge',
  wedge: 'wedge on the charge',
  slayer: 'slayer of monsters',
};
