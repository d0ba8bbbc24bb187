import type { Paragraph } from '../../kit/rulebook';
import { FIGURES } from './rulebook-diagrams';

export const RULEBOOK: readonly Paragraph[] = [
  {
    id: 'troops',
    title: 'Armies and troops',
    text: 'An army has eight units, each of four stands set two wide and two deep. A unit’s fight value is the score that an enemy needs on a d6 to hit it: 4 for unarmoured men such as javelinmen and archers, 5 for loose-order foot such as warriors and peltasts, and 6 for armoured heavy foot such as hoplites and legionaries.',
    gapFill:
      'Light cavalry have fight value 4 and heavy cavalry 5. A stand is 1.5" wide, and the table is 48" by 36". A unit keeps its footprint as it loses stands. Armies of other sizes may play.',
    figure: FIGURES.troops,
  },
  {
    id: 'deployment',
    title: 'Deployment',
    gapFill:
      'Each army starts in line in its own zone, with heavy foot in the centre and horse on the wings. Until it declares itself ready, a side may move and turn its units freely within the zone.',
  },
  {
    id: 'turn',
    title: 'The turn',
    text: 'A turn runs: initiative, shooting, movement by one side and then the other, melee, morale.',
  },
  {
    id: 'reinforcements',
    title: 'Reinforcements',
    gapFill:
      'Reinforcements form up on their table edge as their turn begins, and act at once. Those with no room wait a turn. They count towards their army’s strength from the start.',
  },
  {
    id: 'initiative',
    title: 'Initiative',
    text: 'Each side rolls a d6, and the higher chooses whether to move first or second.',
    gapFill: 'A tie is rolled again.',
    rolls: ['ancients.initiative'],
  },
  {
    id: 'shooting',
    title: 'Shooting',
    text: 'Both sides shoot at once, before anyone moves. Every {hitsPerStand} hits on a unit in one turn remove a stand. Fewer only put a stand out of action for that turn.',
    gapFill:
      'Roll a die for each front stand. Bows reach {bowRange}", slings {slingRange}" and javelins {javelinRange}", from the middle of the front edge to any part of a target that is in sight and in the front arc. Nobody shoots into or out of a melee. Hits from all shooters add up. A stand that is out of action is a front one, and rolls no die in melee.',
    rolls: ['ancients.shooting'],
    figure: FIGURES.shooting,
  },
  {
    id: 'sight',
    title: 'Sight',
    gapFill:
      'Buildings block sight, and so does a hill that lies between two units who are both off it. One can see 2" into or out of a wood, and never through it. Formed units block sight unless the shooter or the target stands higher. Skirmishers block nothing.',
  },
  {
    id: 'movement',
    title: 'Movement',
    text: 'Heavy infantry move {heavyInfantryMove}", light infantry {lightInfantryMove}", heavy cavalry {heavyCavalryMove}" and light cavalry {lightCavalryMove}". A pivot about the centre costs {pivotCost%} of a unit’s move, and a phalanx all of it. Light troops have {freePivots} free each turn before they pay.',
    gapFill:
      'Between pivots a unit goes straight ahead. A pivot may be of any angle, and needs room only where it ends, so a unit can always turn about. Chariots and elephants pivot as heavy troops. A unit may move in several goes until its move is used. Light troops pass through friends, but no unit ends on top of another.',
  },
  {
    id: 'terrain',
    title: 'Terrain',
    gapFill:
      'Woods, rough, marsh, fords, walls and ruins are difficult: every inch costs two while any of the line from the middle of a unit’s front to the middle of its rear is in them. A road cancels that. No part of a unit may enter a building, or a river except at a ford or a bridge.',
  },
  {
    id: 'cover',
    title: 'Cover and high ground',
    gapFill:
      'Cover adds {coverBonus} to fight value, up to 6, against missiles and in melee. A unit has cover when its centre is in a wood or a ruin, or when it stands close behind a wall. In a melee, being uphill of the attacker counts as cover.',
  },
  {
    id: 'charges',
    title: 'Charges',
    gapFill:
      'An advance that reaches an enemy is a charge, and ends there. Lines at 45 degrees from the enemy’s corners divide its front, flanks and rear, and the charger attacks the arc that held the middle of its own front when its move began. It is squared up to that edge for free, centred if there is room. If there is no room at all, it cannot charge there.',
    figure: FIGURES.charges,
  },
  {
    id: 'melee',
    title: 'Melee',
    text: 'Both sides fight at once. Each front stand in contact rolls a die, and each die that reaches the enemy’s fight value removes a stand. Losses come off at the end.',
    gapFill:
      'Rear stands step up to fill the front. A stand that touches two enemies fights the one that it touches more. A unit leaves a melee only by retreating or evading.',
    rolls: ['ancients.melee'],
  },
  {
    id: 'flanks',
    title: 'Flanks and rear',
    gapFill:
      'An attacker on a unit’s flank or rear hits it on {flankBonus} less, and cannot be struck back. If the unit has no enemy in front and there is room, it may use its move to turn and face.',
  },
  {
    id: 'morale',
    title: 'Morale',
    text: 'A unit that lost more stands than its enemy rolls a d6, less {regularSteadiness} if regular and less {veteranSteadiness} if veteran. On 0 or less it stands. Otherwise it retreats that many inches, facing the enemy, or on {turnAwayAt} or more facing away. Cavalry go {cavalryRetreat} times as far.',
    gapFill:
      'Only stands lost in this turn’s melee count, set against the losses of all the enemies that the unit touched. A unit with no enemy left does not test. It retreats straight back, or directly away from a flank or rear attacker if it has none in front, and the ground does not slow it. If it cannot go the whole way it loses {blockedRetreatLoss} of its stands; if it would leave the table it is lost. Chariots count as cavalry.',
    rolls: ['ancients.morale'],
  },
  {
    id: 'follow-up',
    title: 'Follow-up and rout',
    text: 'The victor must follow up, by at most {infantryFollowUp}", or {cavalryFollowUp}" for cavalry. So a unit that has turned its back is caught in the rear if the enemy moves first next turn: that is the rout.',
    gapFill:
      'The victor goes straight ahead, and no further than the loser went. It stays if another enemy still holds it, or if the loser was destroyed in the melee. Following up is not a charge.',
    figure: FIGURES.followUp,
  },
  {
    id: 'long-spears',
    title: 'Long spears',
    gapFill:
      'Long spears strike first against cavalry or chariots that have charged their front this turn. The stands that they remove do not strike back.',
  },
  {
    id: 'pikes',
    title: 'Pikes',
    gapFill: 'Pikes are a phalanx. Their rear stands also fight to the front, if both units are in the open.',
  },
  {
    id: 'skirmishers',
    title: 'Skirmishers',
    gapFill:
      'Skirmishers never charge formed troops in front. Once a turn, if not already in melee, they may evade a charge: they keep their facing and make a full move directly away, halting at an obstacle or the table edge. They need at least 1" of room. The charger may then use the rest of its move, and may catch them; if it does not, it has not charged.',
  },
  {
    id: 'formed-archers',
    title: 'Formed archers',
    gapFill: 'Formed archers are heavy infantry of fight value 4, whose rear stands shoot as well.',
  },
  {
    id: 'pilum',
    title: 'The pilum',
    gapFill:
      'Once a battle, as its first melee to the front begins, the unit throws a free volley. The hits count as shooting: they add to the turn’s other missile hits, and do not decide who won the melee.',
  },
  {
    id: 'chariots',
    title: 'Chariots',
    gapFill:
      'Chariots are two stands, move {chariotMove}" and have fight value 5. Each stand rolls {chariotDice} dice in the turn that it charges. They keep to open ground, so they cross rivers only by bridges.',
  },
  {
    id: 'elephants',
    title: 'Elephants',
    gapFill:
      'An elephant is one model worth three stands. It moves {elephantMove}", has fight value 6, and rolls {elephantDice} dice however hurt. Horses will not charge it. When it retreats facing away it runs amok: a d6 picks one of six directions, 1 being straight away and the rest following clockwise. It stops at the first unit that it meets, friend or foe, and strikes it with no reply.',
    rolls: ['ancients.amok'],
  },
  {
    id: 'heroes',
    title: 'Heroes',
    gapFill:
      'A hero rides with a unit, and lets it reroll a morale test once a battle, or more often as he grows in renown. The second roll stands. He falls if the unit is destroyed or flees the table.',
  },
  {
    id: 'victory',
    title: 'Victory',
    gapFill:
      'Victory is judged at the end of each turn. An army that has lost {breakAt%} of its stands breaks. A scenario may also be won by marching off an edge or by a hero’s fall. After {turnLimit} turns, or fewer if the scenario says so, the objectives decide; a place is held by the side that alone has a unit there. If they are level, or both sides win at once, the side that lost the smaller share of its army wins. Otherwise it is a draw.',
  },
  {
    id: 'umpire',
    title: 'The umpire',
    gapFill:
      'The umpire may place, add or remove any unit, or change its strength, its profile or its state. A unit put down on an enemy is squared up to it. Stands that he takes off count as lost.',
  },
];

export const LABELS: Readonly<Record<string, string>> = {
  'ancients.initiative': 'initiative',
  'ancients.shooting': 'shooting',
  'ancients.melee': 'melee',
  'ancients.morale': 'morale',
  'ancients.amok': 'elephant amok',
  cover: 'target in cover',
  uphill: 'enemy uphill',
  flank: 'flank attack',
  rear: 'rear attack',
  suppressed: 'stand out of action',
  'rear-ranks': 'rear stands shoot',
  pikes: 'rear pikes',
  'chariot-charge': 'chariots charging',
  regular: 'regulars',
  veteran: 'veterans',
};
