import { sentenceCase } from '../../core/words';
import { HOW_TO_WIN } from '../../kit/bodies/paragraphs';
import type { Paragraph } from '../../kit/rulebook';
import { guide, label, OURS, tableFigure, THEIRS } from '../../kit/rulebook-diagram';
import type { Figures } from '../../scene/table/piece';
import { patch, plot } from '../../space/outlines';
import type { Pose } from '../../space/pose';
import { room } from '../../space/rooms';
import { figuresOf, TROOPS } from './rules/troops';

const RIFLEMAN = figuresOf(TROOPS.troopOf({ troop: 'rifleman' }), false);

const covers: Paragraph['figure'] = (options) => {
  const places = { brush: 3.2, tree: 9, window: 15, wall: 21 };
  const shooter = { x: 12, y: 9.6, facing: 0 };
  return {
    caption: 'Cover dice, against a man who fires from below.',
    picture: tableFigure(
      [
        [RIFLEMAN, shooter, OURS],
        ...Object.values(places).map((x): [Figures, Pose, typeof OURS] => [
          RIFLEMAN,
          { x, y: 4, facing: 180 },
          THEIRS,
        ]),
      ],
      Object.entries(places).flatMap(([cover, x]) => [
        guide(shooter, { x, y: 4.6 }),
        ...label(`${sentenceCase(cover)}: ${String(options[cover])}`, x, 0.8),
      ]),
      [
        { kind: 'rough', outline: patch(3.2, 3.8, 4, 3.4) },
        { kind: 'wood', outline: patch(9, 3.4, 4.4, 3.4) },
        ...room(14.7, 3.2, 4, 3.2, '-dw-'),
        { kind: 'wall', outline: plot(20.6, 5, 4.4, 0.5) },
      ],
    ),
  };
};

export const RULEBOOK: readonly Paragraph[] = [
  {
    id: 'skill',
    title: 'Skill',
    text: 'A soldier has one stat, Skill. Every roll is of d10s, and a die succeeds at or under it.',
    gapFill:
      'Elite troops have 1 more, and green ones 1 less. What makes a roll harder is shown as added to the die.',
  },
  {
    id: 'deployment',
    title: 'Deployment',
    gapFill:
      'Each side places its men within its zone, unspotted and watching. It knows who is in the enemy’s squad, and {hiddenMen?sees only those whom it has spotted|sees where they all are}. Reinforcements come on at their edge as a turn begins.',
  },
  {
    id: 'activation',
    title: 'Activation',
    text: 'Men who are not in contact activate together, as a unit. Men in contact activate one by one. Each rolls, and they act in the order of the dice. One who fails holds still. One who succeeds with a high roll may act first, or wait to see what the enemy does. Enemy fire makes the next activation harder, and suppression much harder. There are no other morale rules.',
    gapFill:
      'The unit is all of a side who are not in contact, and rolls on its best Skill. Being shot at costs {underFire} Skill, or suppression {suppressed}. A 1 always succeeds, and a 10 always fails. The highest die acts first, and on equal dice the sides go first in alternate turns. Anyone may wait, once: those who do act last, with the highest die last of all.',
    rolls: ['firefight.activation', 'firefight.roll-off'],
  },
  {
    id: 'leaders',
    title: 'Leaders',
    text: 'A leader has spare dice to lend. One die does for a whole cluster if none of it is suppressed; a suppressed man needs one to himself.',
    gapFill:
      'He has two a turn as a rule, and lends each to a man within {leaderReach}" who has failed, as a second roll. That man’s cluster is everyone within {cluster}" of him. A suppressed leader lends only to himself. You are asked only when there are not enough dice to go round.',
  },
  {
    id: 'actions',
    title: 'Actions',
    text: 'A man may sprint; crawl; move at combat pace and snap fire; stand and take an aimed shot; stand and give suppressing fire; take cover; throw a grenade; or clear a room.',
    gapFill:
      'He may also just watch. His latest action stays with him until his next. To aim, to give suppressing fire and to go slowly round a corner all count as watching.',
  },
  {
    id: 'movement',
    title: 'Movement',
    gapFill:
      'A sprint is {sprint}", combat pace {combatPace}" and a crawl {crawl}", by the shortest way round whatever is solid. Woods, brush, marsh, fords, ruins and low walls cost double. Men pass through each other. Unless he is put down on the way, a man gets where he was going.',
  },
  {
    id: 'terrain',
    title: 'Sight',
    gapFill:
      'Men see all round, from centre to centre, and never hide each other. Buildings, the walls of rooms and crests cut sight, and one sees 2" into or out of a wood. A man who crawls or takes cover behind a wall, a corner or a sill neither sees nor is seen across it.',
  },
  {
    id: 'rooms',
    title: 'Rooms',
    text: 'A room is cleared by a rush, or by going slowly round the corner.',
    gapFill:
      'It is entered by a door, and seen into by its doors and windows. In a rush, any of a man’s cluster who have yet to act go with him at combat pace, and all are inside before any of them fires. Going slowly moves {edge}" and counts as watching, so a man who spots someone gets his reaction.',
  },
  {
    id: 'spotting',
    title: 'Spotting',
    text: 'Spotting and reaction are opposed pools. Each man counts his successes, with dice added or lost for his own and the other’s latest action. A successful spot gives a reaction.',
    gapFill:
      'A pool is {pool} dice: +{watching} for watching, +{sprinter} against a sprinter, +{hiding} for hiding in cover, and −{moving} when moving. To spot, add {giveaway} against a man who has just fired, and as many against one with no cover. A tie goes to the man who is looked for. When an unspotted man acts or fires in sight, the best placed enemy tries for him; a man who has acted tries for everyone in his own sight. The spotter tells his whole side, and has his snap fire with no second roll. Within 1.5" there is no need to roll. Sandtable rolls these dice in secret, since even asking for them would tell.',
    rolls: ['firefight.spot'],
  },
  {
    id: 'reaction',
    title: 'Reaction',
    text: 'Anything but taking cover that a spotted man does in an enemy’s sight gives a reaction.',
    gapFill:
      'The {reactors} best placed enemies each roll a pool against his, and a tie goes to him. One who wins has a snap fire first, once a turn. A man on the move is fired at where he has least cover.',
    rolls: ['firefight.react'],
  },
  {
    id: 'answers',
    title: 'Standing answers',
    gapFill:
      'Nobody is asked whether to react or to dive. Each man has a standing answer for both, which you can change whenever it is your go. One who holds his fire takes no reaction, and so does not give himself away. He dives always, never, or when he has fewer than two cover dice or is suppressed already.',
  },
  {
    id: 'contact',
    title: 'Contact',
    text: 'A man stays spotted, even out of sight, until he breaks contact by moving while unseen. Until then his cover can be shot at.',
    gapFill:
      'The whole move must be unseen, and a marker stays where it began. His cover is whatever hides him within 2", and every hit of suppressing fire on it is a suppression hit. A man is in contact while he has a spotted enemy in sight, or is under fire. That the enemy has spotted him is their secret until they shoot.',
  },
  {
    id: 'shooting',
    title: 'Shooting',
    text: 'For each point of rate of fire roll two dice; both must succeed to hit. An aimed shot is one die, and takes one cover die from the target. For each hit the target rolls his cover dice. Any success turns the hit into suppression; otherwise he is incapacitated. An assault rifle has a rate of fire of 3, and a Suppression Value of 0. A burst may be spread over several men.',
    gapFill:
      'Every weapon reaches across the table, but beyond {longRange}" the target has one more cover die. Snap fire loses {snapLoss} from its rate, down to 1. A burst is dealt evenly among men within {spread}" of the first.',
    rolls: ['firefight.shot'],
  },
  {
    id: 'cover',
    title: 'Cover',
    text: 'Two men at the same corner get no cover from it.',
    gapFill:
      'Cover dice are {brush} for brush or marsh, {tree} for trees, {window} for a window or a ruin, and {wall} for a wall, a corner or a doorpost. A man must be within 1.5" of a wall or a corner, and it must lie between him and the shot.',
    rolls: ['firefight.cover'],
    figure: covers,
  },
  {
    id: 'diving',
    title: 'Diving',
    text: 'A man who had already spotted the shooter, and can see him, may dive. He gets one more cover die, and is suppressed for certain.',
    gapFill: 'It leaves him taking cover.',
  },
  {
    id: 'suppression',
    title: 'Suppression',
    text: 'A survivor rolls a die for each suppression hit, plus the weapon’s Suppression Value. Any failure suppresses him.',
    gapFill:
      'With no hit there is no roll. Suppressing fire adds {suppressingFire} to the Value. A suppressed man cannot spot or react, loses a shot that he has begun, and if he has still to act can only crawl or take cover. It lasts through his next activation, or until he passes it.',
    rolls: ['firefight.suppression'],
  },
  {
    id: 'grenades',
    title: 'Grenades',
    gapFill:
      'A grenade is thrown up to {grenadeRange}", over low walls and through doors and windows. If a Skill roll fails it scatters {scatter}". It is one hit on everyone within {blast}", with cover taken from where it lands and a Suppression Value of 2. Anyone whom it catches is spotted.',
    rolls: ['firefight.throw', 'firefight.scatter'],
  },
  {
    id: 'variants',
    title: 'Variants',
    gapFill:
      'Body armor {bodyArmor?adds to cover dice|is not in use}. {wounds?A Skill roll turns a man’s first single hit into a wound, which suppresses him and costs 2 Skill|Wounds are not in use}. Elite troops add {eliteBonus} to activate. {separateStats?Accuracy counts for shooting, and nerve for activation and suppression|Accuracy and nerve are not in use}. A vehicle is a soldier whose armor always counts. It only drives, gives suppressing fire and watches, stays out of doors, and is never suppressed.',
    rolls: ['firefight.wound'],
  },
  {
    id: 'victory',
    title: 'Victory',
    gapFill: `A side that has half its men down or suppressed may withdraw, which gives up the fight and saves the rest. It must if a turn ends with {breakAt%} of them down. ${HOW_TO_WIN}`,
  },
  {
    id: 'umpire',
    title: 'The umpire',
    gapFill:
      'The umpire may place, add or remove any man, or change his profile or his state, and the log says so.',
  },
];

export const LABELS: Record<string, string> = {
  'firefight.roll-off': 'roll-off',
  'firefight.activation': 'activation',
  'firefight.spot': 'spotting',
  'firefight.react': 'reaction',
  'firefight.shot': 'to hit',
  'firefight.cover': 'cover',
  'firefight.suppression': 'against suppression',
  'firefight.wound': 'only a wound',
  'firefight.throw': 'grenade',
  'firefight.scatter': 'scatter',
  suppressed: 'suppressed',
  'under-fire': 'under fire',
  elite: 'elite',
  accuracy: 'accuracy',
  nerve: 'nerve',
  wounded: 'wounded',
  watching: 'watching',
  hiding: 'hiding in cover',
  moving: 'moving',
  sprinter: 'against a sprinter',
  flash: 'he has just fired',
  'in-the-open': 'he has no cover',
  armor: 'armor',
  dived: 'diving',
  far: 'long range',
  aimed: 'an aimed shot',
};
