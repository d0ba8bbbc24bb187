// Control tests, bashes, and the mishaps that come of them.
import type { Dice } from '../../core/dice/dice';
import type { Modifier } from '../../core/dice/roll';
import { chariotOf, ratingOf } from '../../racing/pack';
import { bendOf, hasWreck } from './course';
import { MOST_DAMAGE, type Chariot, type Race, type RaceEvent, type Task } from './race';
import { tagsOf } from './rolls';
import { driveOf, type Drive } from './running';
import type { Bend } from './tracks';

/** The score needed on two dice. */
export const CONTROL_NEEDS: Record<Bend | 'straight', number> = {
  straight: 4,
  sweeping: 3,
  moderate: 4,
  tight: 5,
};
export const BASH_NEEDS = 4;
export const BASH_BACKFIRES = 2;
export const SAVE_NEEDS = 3;

export interface Danger {
  needs: number;
  modifiers: Modifier[];
}

/** The control test that a drive calls for: in any turn, among wreckage, or for whipping on in a damaged car. */
export function dangerOf(race: Race, { chariot, pace, lane }: Drive): Danger | null {
  const [bend, wreckage] = [bendOf(race, race.leg), hasWreck(race, race.leg, lane)];
  if (!bend && !wreckage && !(pace === 'whip' && chariot.damage > 0)) return null;
  const modifiers = ratingOf(chariot, 'driver');
  if (bend) {
    if (pace !== 'hold') modifiers.push({ reason: pace, add: pace === 'whip' ? -2 : 2 });
    if (chariot.lastPace === 'whip') modifiers.push({ reason: 'came-in-fast', add: -1 });
    if (chariot.lastPace === 'ease') modifiers.push({ reason: 'came-in-slowly', add: 1 });
    if (lane < 3) modifiers.push({ reason: 'inside', add: lane - 3 });
    if (race.weather === 'rain') modifiers.push({ reason: 'rain', add: -1 });
    if (race.track.going === 'loose') modifiers.push({ reason: 'loose', add: -1 });
  }
  if (wreckage) modifiers.push({ reason: 'wreckage', add: -3 });
  if (chariot.damage > 0) modifiers.push({ reason: 'damage', add: -chariot.damage });
  return { needs: CONTROL_NEEDS[bend ?? 'straight'], modifiers };
}

/** All who are in danger roll together, and each who fails has a mishap to come. */
export function testControl(race: Race, chariots: readonly Chariot[], dice: Dice): RaceEvent[] {
  const rolls = chariots.flatMap((chariot) => {
    const danger = dangerOf(race, driveOf(chariot));
    if (!danger) return [];
    const [{ id }, { needs, modifiers }, tags] = [chariot, danger, tagsOf(race, chariot, dice)];
    return dice.roll({ name: 'hippodrome.control', side: id, roller: id, tags, dice: 2, needs, modifiers });
  });
  if (rolls.length === 0) return [];
  const tasks = rolls
    .filter(({ passed }) => !passed)
    .map(({ roller }): Task => ({ kind: 'mishap', chariot: roller ?? '', by: null }));
  return [
    { type: 'controlTested', rolls },
    { type: 'tasksSet', tasks },
  ];
}

/** A bash that lands gives the target a mishap. If it fails on a low die, the mishap is the basher's. */
export function bash(race: Race, chariot: Chariot, target: Chariot, dice: Dice): RaceEvent[] {
  const against = ratingOf(target, 'car').map(({ add = 0 }) => ({ reason: 'rival-car', add: -add }));
  const roll = dice.roll({
    name: 'hippodrome.bash',
    side: chariot.id,
    roller: chariot.id,
    target: target.id,
    tags: tagsOf(race, chariot, dice),
    needs: BASH_NEEDS,
    naturals: true,
    modifiers: [...ratingOf(chariot, 'car'), ...against],
  });
  const victim = roll.passed ? target.id : (roll.faces[0] ?? 0) <= BASH_BACKFIRES ? chariot.id : null;
  return [
    { type: 'bashed', chariot: chariot.id, target: target.id, roll, victim },
    {
      type: 'tasksSet',
      tasks: victim ? [{ kind: 'mishap', chariot: victim, by: roll.passed ? chariot.id : null }] : [],
    },
  ];
}

function damage({ id, damage: before }: Chariot, { by }: Task): RaceEvent {
  return before < MOST_DAMAGE ? { type: 'damaged', chariot: id } : { type: 'wrecked', chariot: id, by };
}

function rollMishap(race: Race, task: Task, rest: Task[], dice: Dice): RaceEvent[] {
  const chariot = chariotOf(race, task.chariot);
  const { id } = chariot;
  const roll = dice.roll({
    name: 'hippodrome.mishap',
    side: id,
    roller: id,
    tags: tagsOf(race, chariot, dice),
    modifiers: chariot.damage > 0 ? [{ reason: 'damage', add: -chariot.damage }] : [],
  });
  const { mishaps } = race.options;
  const mishap = mishaps[Math.min(Math.max(roll.total, 1), mishaps.length) - 1] ?? 'skid';
  return [
    { type: 'mishapRolled', chariot: id, mishap, roll },
    ...(mishap === 'scrape' ? [damage(chariot, task)] : []),
    { type: 'tasksSet', tasks: mishap === 'tip' ? [{ ...task, kind: 'save' }, ...rest] : rest },
  ];
}

function rollSave(race: Race, task: Task, rest: Task[], dice: Dice): RaceEvent[] {
  const chariot = chariotOf(race, task.chariot);
  const { id } = chariot;
  const modifiers = ratingOf(chariot, 'car');
  if (race.track.going === 'hard') modifiers.push({ reason: 'hard', add: -1 });
  const tags = tagsOf(race, chariot, dice);
  const roll = dice.roll({
    name: 'hippodrome.save',
    side: id,
    roller: id,
    tags,
    needs: SAVE_NEEDS,
    naturals: true,
    modifiers,
  });
  return [
    { type: 'saveRolled', chariot: id, roll },
    roll.passed ? damage(chariot, task) : { type: 'wrecked', chariot: id, by: task.by },
    { type: 'tasksSet', tasks: rest },
  ];
}

/** Makes the first of the rolls that are waiting. */
export function doTask(race: Race, dice: Dice): RaceEvent[] {
  const [task, ...rest] = race.tasks;
  if (!task) return [];
  return (task.kind === 'mishap' ? rollMishap : rollSave)(race, task, rest, dice);
}
