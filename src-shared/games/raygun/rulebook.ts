import { percent, sentenceCase } from '../../core/words';
import { FIELD_PARAGRAPHS, HOW_TO_WIN } from '../../kit/bodies/paragraphs';
import type { Paragraph } from '../../kit/rulebook';
import { label, tableFigure, THEIRS, OURS } from '../../kit/rulebook-diagram';
import { ARMOURY } from './armies';
import { bought } from './lists';
import { HORDE_PRICE } from './rules/prices';
import { LADDERS, QUALITIES, SIZES, TOUGHNESS, type People, type Troop } from './rules/troops';

function qualitiesOf(people: People): string {
  const rung = (it: keyof typeof QUALITIES): string =>
    `${sentenceCase(it)}, Skill ${QUALITIES[it].skill} and Leadership ${QUALITIES[it].leadership}+`;
  return LADDERS[people].map(rung).join('; ');
}

const sizes: Paragraph['figure'] = () => {
  const drawn = (troop: Troop, x: number, livery: typeof OURS): Parameters<typeof tableFigure>[0][number] => [
    ARMOURY.figures({ id: 'shown', name: 'Shown', troop, quality: 'warrior' }),
    { x, y: 4.6, facing: 0 },
    livery,
  ];
  return {
    caption: 'Troopers, and Brutes of the three sizes, each with its Toughness.',
    picture: tableFigure(
      [
        drawn(bought('squad', { models: 6 }), 3.4, THEIRS),
        ...SIZES.map((size, at) => drawn(bought('mob', { size, models: 6 }), 8.8 + 5.5 * at, OURS)),
      ],
      [
        ...label('Troopers, 1', 3.4, 8.4),
        ...SIZES.flatMap((size, at) =>
          label(`${sentenceCase(size)}, ${TOUGHNESS[size]}`, 8.8 + 5.5 * at, 8.4),
        ),
      ],
    ),
  };
};

export const RULEBOOK: readonly Paragraph[] = [
  {
    id: 'forces',
    title: 'The Colonies and the Free Cities',
    text: 'They share one organisation. A unit may be bought at any quality from militia to elite, which sets its Skill and Leadership.',
    gapFill: `${qualitiesOf('troopers')}. A trooper has Toughness 1. The two forces have the same four doctrines.`,
  },
  {
    id: 'brutes',
    title: 'The Brutes',
    text: `Desert nomads: a horde, poor at shooting and deadly up close. Their quality mostly goes with a unit’s role: ${qualitiesOf('brutes')}. Small Brutes have Toughness 1, normal ones 2 and large ones 3. You pick the size of most core models. Support units may be any size, and other sizes may be mixed into a unit. Each has a rifle and a rate of attack of 3. Units start at 15 or 20 models, and can grow.`,
    gapFill: `Each model beyond the smallest unit costs ${percent(HORDE_PRICE)} of one within it. Support units are smaller.`,
    figure: sizes,
  },
  {
    id: 'deployment',
    title: 'Deployment',
    gapFill:
      'Until it declares itself ready, a side may move and turn its units within its zone. Tanks start Buttoned. Reinforcements form up on their edge as their side’s turn begins.',
  },
  {
    id: 'turn',
    title: 'The turn',
    gapFill:
      'The sides roll off for the first turn, and then take whole turns: rally and doctrines, movement, Shooting, Assault Fire, charges and melee.',
    rolls: ['raygun.roll-off'],
  },
  {
    id: 'doctrines',
    title: 'Doctrines',
    text: 'Doctrines are the commander’s powers, spent on top of the ordinary rules. One lets a tank pick out a dangerous model.',
    gapFill:
      'He has {doctrinePoints} points in each turn, after the rolls to rally, and cannot save them. A unit takes one doctrine, which lasts until its side’s next turn. A model that is picked out falls whatever its Toughness.',
    options: ['doctrines'],
  },
  {
    id: 'movement',
    title: 'Movement',
    gapFill:
      'Infantry move {infantryMove}", and cavalry and tanks {fastMove}", in any direction and in as many straight legs as they like. Turning is free. A unit keeps together, closes up over its losses as it moves, passes through friends, and stays 1" from the enemy.',
  },
  {
    id: 'terrain',
    title: 'Terrain and sight',
    gapFill:
      'Woods, rough, marsh, fords, walls and ruins cost double while a unit’s middle is in them, unless a road runs through. No unit may enter a building, or a river away from a ford or a bridge. Units see all round, and hide nothing. Buildings and crests cut sight, and one can see 2" into or out of a wood.',
  },
  {
    id: 'weapons',
    title: 'Weapons',
    text: 'A weapon has three rates of fire. A Brute’s rifle has 1/1/.5, so he loses little by moving.',
    gapFill:
      'They are the dice for each model when halted, moving and suppressed. Halves are pooled across the unit. Only the side that is playing counts as moving. A unit fires all its weapons at one target.',
    options: ['weapons'],
  },
  {
    id: 'wounds',
    title: 'Hits and wounds',
    gapFill:
      'A hit is {toHit}+, one easier or harder for each point of Skill over or under the target’s, within 2+ and 6+. A hit wounds on {toWound}+, and then comes the cover save. Toughness is the wounds that a model takes. They go on one model until it falls, and those of another size fall last. Heavy weapons pass to the survivors.',
    rolls: ['raygun.fire', 'raygun.wound'],
  },
  {
    id: 'shooting',
    title: 'Shooting',
    text: 'The side that is playing shoots at enemies more than {assaultRange}" away. The base cover save is {infantrySave}+ for infantry and {vehicleSave}+ for vehicles.',
    gapFill:
      'Range is measured between the nearest edges. A unit that has a target for Assault Fire keeps its fire for that. Nobody fires into or out of a melee. Cavalry save as infantry do.',
  },
  {
    id: 'assault-fire',
    title: 'Assault Fire',
    text: 'Within {assaultRange}" both sides fire at once. The base cover save is {assaultSave}+ for infantry, and vehicles have none.',
    gapFill: 'Each unit fires where it can do most harm. No model falls until all have fired.',
  },
  {
    id: 'cover',
    title: 'Cover',
    text: 'Soft or heavy cover modifies the save.',
    gapFill:
      'A unit whose middle is in a wood, rough or marsh has soft cover, and rerolls 1s. In a ruin, or close behind a wall, it has heavy cover, and saves one easier. A 1 always fails.',
    rolls: ['raygun.save'],
  },
  {
    id: 'suppression',
    title: 'Suppression',
    text: 'High Leadership makes a unit hard to suppress, and quick to rally.',
    gapFill:
      'A unit that takes a hit for every {suppressAt} of its models in one phase of fire tests Leadership, or is suppressed. It cannot move or charge, and fires at its lowest rate. It tests to rally as each of its turns begins. Tanks are never suppressed.',
    rolls: ['raygun.suppression', 'raygun.rally'],
  },
  {
    id: 'charges',
    title: 'Charges',
    text: 'Melee follows a charge. Suppressed troops cannot charge.',
    gapFill:
      'A charge is made after Assault Fire, and reaches {chargeReach}". The unit is put against the nearest side of the enemy, or one of the next if there is no room.',
  },
  {
    id: 'melee',
    title: 'Melee',
    text: 'A tank only crushes, with few attacks, and may back out freely.',
    gapFill:
      'Both sides strike at once in every turn, with a die for each model and point of its rate of attack. They hit and wound as fire does, with no cover save. Troops cannot leave a melee, unless they are fighting only tanks.',
    rolls: ['raygun.melee'],
  },
  {
    id: 'morale',
    title: 'Losing a melee',
    gapFill:
      'Each unit of the side that took more wounds tests Leadership. If it fails it runs, and is lost. Tanks do not test, and those whom they crush are not counted.',
    rolls: ['raygun.morale'],
  },
  {
    id: 'tanks',
    title: 'Tanks',
    text: 'A tank is Buttoned or Unbuttoned, as its player chooses. Unbuttoned it shoots better, and small arms can hurt it. Buttoned it is proof against small arms in Shooting. Its main gun fires high explosive at infantry.',
    gapFill:
      'He chooses in his own movement. Unbuttoned is one easier to hit with, and any wound on it Stuns. A tank has a small arm as well as its gun.',
  },
  {
    id: 'armor',
    title: 'Armor',
    text: 'Shooting mostly strikes the Front armor, and Assault Fire the weaker Other. A 6 to wound and then another 6 Stuns whatever the AT value, and in Assault Fire small arms can do it too. In melee any weapon can hurt: the two 6s destroy a Buttoned tank, and any hit destroys one that is Unbuttoned or Stunned.',
    gapFill:
      'For each unsaved wound roll d6 + AT: equal to the armor Stuns, and more destroys. With no AT there is no roll. Shooting from the rear arc strikes the Other armor.',
    rolls: ['raygun.armor', 'raygun.second-six'],
  },
  {
    id: 'stunned',
    title: 'Stunned',
    gapFill:
      'A Stunned tank buttons up and loses its next turn. Until that has ended it does not move, fire or crush.',
  },
  {
    id: 'leaders',
    title: 'Leaders',
    gapFill:
      'A leader stays with his unit, and adds to its Leadership rolls and its dice in melee. He falls if it is lost, or if a tank picks him out.',
  },
  {
    id: 'victory',
    title: 'Victory',
    gapFill: `A force breaks after either side’s turn if it has lost {breakAt%} of its models, with a tank counted as {tankWorth}. ${HOW_TO_WIN}`,
  },
  FIELD_PARAGRAPHS.umpire,
];

export const LABELS: Record<string, string> = {
  'raygun.roll-off': 'roll-off',
  'raygun.fire': 'fire to hit',
  'raygun.melee': 'melee to hit',
  'raygun.wound': 'to wound',
  'raygun.save': 'cover saves',
  'raygun.armor': 'against armor',
  'raygun.second-six': 'second 6',
  'raygun.suppression': 'Leadership under fire',
  'raygun.rally': 'Leadership to rally',
  'raygun.morale': 'Leadership after a melee',
  skill: 'Skill against the target’s',
  leader: 'their leader',
  unbuttoned: 'Unbuttoned',
  at: 'AT value',
  'soft-cover': 'soft cover',
  'heavy-cover': 'heavy cover',
  volley: 'Volley fire',
  'dig-in': 'dug in',
  'dust-veil': 'Dust veil',
};
