import { bendOf, isHome, wrecksIn } from '@shared/games/hippodrome/course';
import { driverOf, pendingOf } from '@shared/games/hippodrome/decide';
import { lanesOffered, targetOf } from '@shared/games/hippodrome/orders';
import type { Chariot, Race } from '@shared/games/hippodrome/race';
import { shelterAt } from '@shared/games/hippodrome/running';
import type { Lesson } from '../../table/match/lessons';

const LESSONS = {
  start: [
    'The race',
    'The sand shows who is ahead, and the plan in the corner how far round the pack is. In each leg you give one order, and one die each moves the field. Be furthest to the right after the home stretch.',
  ],
  pace: [
    'Line and pace',
    'Pick a line, if a lane is free, and press a pace to go. Whipping on gains a length for 2 wind, the blue number on your tag, and makes the next turn riskier. Easing wins wind back. Do not run out.',
  ],
  turn: [
    'The turns',
    'The inside is shorter, but a mishap is likelier there, and more so at speed. A mishap costs a length, and may damage or wreck the car. Try each line, and watch the Mishap column.',
  ],
  following: [
    'Following',
    'Right behind another chariot, your horses regain wind. You cannot pass through him, though, so pull out before you whip on.',
  ],
  bash: [
    'Bashing',
    'Instead of steering, you may bash a rival beside you. If it lands he has a mishap, and if it backfires you do. It pays best against a damaged car.',
  ],
  damage: [
    'Damage',
    'Your car is damaged. Mishaps are now likelier and worse, and whipping on is a risk even on a straight. A third point of damage wrecks it.',
  ],
  wrecks: [
    'Wrecks',
    'A wreck from an earlier lap lies in the red lane. Steer clear of it, or take a hard test to drive through.',
  ],
  home: [
    'The home stretch',
    'A sprint spends all the wind that is left, and the more there is, the further it goes. Find a clear lane.',
  ],
} satisfies Record<string, [title: string, text: string]>;

type Topic = keyof typeof LESSONS;

/** Each waits for a choice of the person's own in which it matters, so that he can try as he reads. */
function topicsFor(race: Race, chariot: Chariot): (Topic | false)[] {
  const lanes = lanesOffered(race, chariot);
  const isStraight = bendOf(race, race.leg) === null;
  return [
    isHome(race) ? 'home' : 'pace',
    !isStraight && 'turn',
    wrecksIn(race, race.leg).length > 0 && 'wrecks',
    chariot.damage > 0 && 'damage',
    isStraight && lanes.some((lane) => shelterAt(race, { row: chariot.row, lane })) && 'following',
    isStraight && lanes.some((lane) => targetOf(race, chariot, lane)) && 'bash',
  ];
}

export function raceLessons(race: Race, isHuman: (side: string) => boolean): Lesson[] {
  const driver = pendingOf(race).kind === 'choice' ? driverOf(race) : undefined;
  const topics =
    driver && isHuman(driver.id) ? topicsFor(race, driver) : [race.phase === 'start' && ('start' as const)];
  return topics
    .filter((topic) => topic !== false)
    .map((topic) => ({ id: `hippodrome.${topic}`, title: LESSONS[topic][0], text: LESSONS[topic][1] }));
}
