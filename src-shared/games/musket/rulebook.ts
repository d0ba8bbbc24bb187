import { sentenceCase } from '../../core/words';
import { FIELD_PARAGRAPHS, HOW_TO_CHARGE, HOW_TO_WIN } from '../../kit/bodies/paragraphs';
import type { Paragraph } from '../../kit/rulebook';
import { label, OURS, tableFigure } from '../../kit/rulebook-diagram';
import { figuresOf, FORMATIONS } from './formations';
import { TROOPS } from './troops';

const PLACES = [5.5, 13.5, 19.5];

const formations: Paragraph['figure'] = () => ({
  caption: 'One battalion in each of its formations.',
  picture: tableFigure(
    FORMATIONS.map((formation, at) => [
      figuresOf(TROOPS.troopOf({ troop: 'line' }), formation, 6, 6, false),
      { x: PLACES[at] ?? 0, y: 4.6, facing: 0 },
      OURS,
    ]),
    FORMATIONS.flatMap((formation, at) => label(sentenceCase(formation), PLACES[at] ?? 0, 8.6)),
  ),
});

export const RULEBOOK: readonly Paragraph[] = [
  {
    id: 'troops',
    title: 'Troops',
    text: 'A stand is many men: 50, with six stands to a battalion, or 10, with ten to a company.',
    gapFill:
      'Skill and Morale are 5+, 4+ or 3+ on a d6. Veterans need 1 less for both and raw troops 1 more, within those limits. A 1 always fails, and a 6 always passes.',
  },
  {
    id: 'deployment',
    title: 'Deployment',
    gapFill:
      'Every unit starts in line. Until it declares itself ready, a side may move and turn its units within its zone. Reinforcements form up on their edge as their side’s turn begins.',
  },
  {
    id: 'turn',
    title: 'The turn',
    gapFill:
      'The sides roll off for the first turn, and then take whole turns: movement, charges, fire, melee and recovery. Only the side that is playing fires, but for defensive fire. Both fight in every melee.',
    rolls: ['musket.roll-off'],
  },
  {
    id: 'formations',
    title: 'Formations',
    text: 'Stands touch, in line, column or square, and the formation keeps its shape as they are lost. Changing it is part of movement, and takes a Skill roll. A Disrupted unit cannot change.',
    gapFill:
      'A unit tries once a turn, before it moves, and then has half its move whether it passed or not. It forms on the middle of its front, and needs the room. Cavalry have no square, and skirmishers and guns only their line.',
    rolls: ['musket.formation'],
    figure: formations,
  },
  {
    id: 'movement',
    title: 'Movement',
    text: 'A column moves faster than a line.',
    gapFill:
      'Foot move {lineMove}" in line, {columnMove}" in column and {squareMove}" in square. Cavalry move {cavalryMove}", and a sixth more in column; skirmishers {skirmisherMove}"; guns {gunMove}". Between pivots a unit goes straight ahead. A pivot costs half a move, but skirmishers, columns and squares have one free.',
  },
  FIELD_PARAGRAPHS.terrain,
  {
    id: 'fire',
    title: 'Fire',
    text: 'Fire hits by the firer’s Skill, whatever he aims at.',
    gapFill:
      'Muskets reach {musketRange}" and rifles {rifleRange}", into the front arc, or all round from a square. Roll a die for every stand of a line, two of a column, and a quarter of a square, rounded up. Each hit removes a stand unless it is saved on {musketSave}+. Nobody fires into or out of a melee.',
    rolls: ['musket.fire', 'musket.save'],
  },
  {
    id: 'guns',
    title: 'Guns',
    text: 'Guns fire either direct, with a rate of fire, or at an area with a template, which punishes a square.',
    gapFill:
      'They reach {gunRange}", and do not fire in a turn in which they move. Direct, each rolls {rateOfFire} dice. The template is {templateWidth}" across, and is centred on the target. Two guns roll a die for each stand under it, friend or foe, and more or fewer guns in proportion. All of a square is under it, and takes half as many dice again. Their hits are saved on {gunSave}+.',
  },
  {
    id: 'disruption',
    title: 'Disruption',
    text: 'Heavy fire makes a unit Disrupted, and it takes a turn or two to recover.',
    gapFill:
      '{disruptAt} hits in one phase disrupt, saved or not. The unit cannot move, and rolls half its dice, rounded up, in fire and in melee. It recovers by passing a Morale roll at the end of one of its own turns.',
    rolls: ['musket.recovery'],
  },
  {
    id: 'skirmishers',
    title: 'Skirmishers',
    text: 'Only skirmishers gain by using the ground. Nobody else digs in or lies down.',
    gapFill:
      'In a wood or a ruin, or behind a wall, they save 2 easier. They and their friends pass through each other, and they hide nothing. They never charge formed troops in front. Unless Disrupted they draw off a full move from foot who charge them, but they cannot outrun horse.',
  },
  {
    id: 'charges',
    title: 'Charges',
    text: 'A unit that is charged gets defensive fire. If that disrupts the attacker, the charge falters.',
    gapFill: `${HOW_TO_CHARGE} Defensive fire is given once a turn, to the front, by a unit that was not in melee already. A charge that fails falls back {recoil}"; with no room it stays, and fights as if it had not charged. Guns and squares do not charge.`,
  },
  {
    id: 'squares',
    title: 'Cavalry and squares',
    text: 'A cavalry charge on a square fails on {squareHolds}+.',
    gapFill:
      'Foot who are charged by cavalry may try to form square first, with the usual Skill roll. Then comes their defensive fire, and then the roll for the square.',
    rolls: ['musket.square'],
  },
  {
    id: 'melee',
    title: 'Melee',
    gapFill:
      'Both sides make a Skill roll for each stand, and each success removes an enemy stand with no save. Cavalry roll {chargeDice} dice a stand in the turn that they charge. Grenadiers and heavy cavalry roll one more for every two stands.',
    rolls: ['musket.melee'],
  },
  {
    id: 'flanks',
    title: 'Flanks and rear',
    gapFill:
      'A unit with enemies only on its flank or rear rolls half its dice, and may use its move to turn and face. A square has no flanks.',
  },
  {
    id: 'morale',
    title: 'Morale',
    gapFill:
      'A unit that lost more stands in a melee than it took makes a Morale roll. If it fails it routs, and is lost. If it passes it is Disrupted, and falls back if there is room.',
    rolls: ['musket.morale'],
  },
  {
    id: 'leaders',
    title: 'Officers',
    gapFill: 'An officer stays with his unit and adds to its Morale rolls. He falls if it is lost.',
  },
  {
    id: 'victory',
    title: 'Victory',
    gapFill: `An army breaks after either side’s turn if it has lost {breakAt%} of its stands. ${HOW_TO_WIN}`,
  },
  FIELD_PARAGRAPHS.umpire,
];

export const LABELS: Record<string, string> = {
  'musket.roll-off': 'roll-off',
  'musket.formation': 'Skill to change formation',
  'musket.fire': 'fire',
  'musket.save': 'saves',
  'musket.square': 'square against cavalry',
  'musket.melee': 'melee',
  'musket.morale': 'Morale after a melee',
  'musket.recovery': 'Morale to recover',
  officer: 'their officer',
  cover: 'skirmishers in cover',
  disrupted: 'Disrupted',
  charge: 'cavalry charge',
  weight: 'big men',
  flanked: 'caught in flank or rear',
};
