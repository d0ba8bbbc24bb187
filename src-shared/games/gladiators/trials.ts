import type { Dice } from '../../core/dice/dice';
import { resTest, type Modifier, type Test } from '../../core/dice/roll';
import type { SideId } from '../../core/side';
import type { Approach, Attack, Bout, BoutEvent, Gladiator, Task } from './bout';
import { enemyAt, fighterOf, isStanding, roomBehind, standing } from './positions';
import { TRAITS, type TestName } from './types';

/** What a task came to, and the tasks that it puts ahead of any others. */
export interface Sequel {
  events: BoutEvent[];
  next: Task[];
}

export function troopTags(fighter: Gladiator): string[] {
  return [fighter.type, ...(fighter.heavy ? ['heavy'] : []), ...(fighter.veteran ? ['veteran'] : [])];
}

function ownModifiers(fighter: Gladiator, test: TestName, tags: readonly string[]): Modifier[] {
  const modifiers: Modifier[] = [];
  const { on } = TRAITS[fighter.trait];
  if (on?.test === test) {
    const { test: _, when, ...effect } = on;
    if (!when || tags.includes(when)) modifiers.push({ reason: fighter.trait, ...effect });
  }
  if (fighter.heavy && test !== 'hit' && test !== 'hold')
    modifiers.push({ reason: 'heavy', add: test === 'wound' ? 1 : -1 });
  if (fighter.veteran && test === 'activation') modifiers.push({ reason: 'veteran', add: 1 });
  if (fighter.offBalance && test !== 'activation')
    modifiers.push({ reason: 'off-balance', edge: 'disadvantage' });
  return modifiers;
}

function testFor(bout: Bout, id: string, test: TestName, target: string, approach?: Approach): Test {
  const fighter = fighterOf(bout, id);
  const tags = troopTags(fighter);
  if (fighter.wounds > 0) tags.push('wounded');
  if (approach) tags.push(approach === 'side' ? 'side' : 'front');
  if (approach === 'charging') tags.push(approach);
  const modifiers = ownModifiers(fighter, test, tags);
  if (approach === 'side' && test !== 'hold')
    modifiers.push({ reason: 'side', edge: test === 'hit' ? 'advantage' : 'disadvantage' });
  return { name: `gladiators.${test}`, side: fighter.side, roller: id, target, tags, modifiers };
}

/** A team rolls once, and each kind of modifier that anyone standing has counts once. */
export function activationTest(bout: Bout, side: SideId): Test {
  const team = standing(bout, side);
  const kinds = new Map(
    team.flatMap((one) => ownModifiers(one, 'activation', [])).map((it) => [it.reason, it]),
  );
  const numbers = (team.length - 1) * bout.options.teamBonus;
  const modifiers = [...kinds.values(), ...(numbers > 0 ? [{ reason: 'team', add: numbers }] : [])];
  return { name: 'gladiators.activation', side, roller: null, tags: team.flatMap(troopTags), modifiers };
}

function maneuver(bout: Bout, by: string, at: string, dice: Dice): Sequel {
  const { maneuver: setting, stumble } = bout.options;
  if (setting === 'automatic')
    return {
      events: [{ type: fighterOf(bout, at).flanking ? 'facedAgain' : 'sideGained', by, at }],
      next: [],
    };

  const test = testFor(bout, by, 'maneuver', at);
  const own = dice.roll(setting === 'test' ? resTest(test) : test);
  const answer = setting === 'opposed' ? dice.roll(testFor(bout, at, 'maneuver', by)) : null;
  const passed = answer ? own.total > answer.total : own.passed === true;
  const events: BoutEvent[] = [{ type: 'maneuvered', by, at, rolls: answer ? [own, answer] : [own], passed }];
  if (passed) return { events, next: [{ kind: 'hit', by, at, approach: 'side' }] };
  if (answer || own.faces[0] !== 1 || stumble === 'nothing') return { events, next: [] };
  return stumble === 'off-balance'
    ? { events: [...events, { type: 'unbalanced', fighter: by, cause: 'stumbled' }], next: [] }
    : { events, next: [{ kind: 'hit', by: at, at: by, approach: 'free' }] };
}

function avoidWound(bout: Bout, attack: Attack, dice: Dice): Sequel {
  const { id, wounds, stamina } = fighterOf(bout, attack.at);
  const roll = dice.roll(resTest(testFor(bout, id, 'wound', attack.by, attack.approach)));
  const events: BoutEvent[] = [{ type: 'woundTested', ...attack, roll }];
  if (!roll.passed && wounds + 1 >= stamina)
    return { events: [...events, { type: 'fell', fighter: id }], next: [] };
  // Someone who is leaving has no ground to hold.
  return { events, next: attack.approach === 'parting' ? [] : [{ kind: 'hold', ...attack }] };
}

function holdGround(bout: Bout, attack: Attack, dice: Dice): Sequel {
  const roll = dice.roll(resTest(testFor(bout, attack.at, 'hold', attack.by, attack.approach)));
  const to = roll.passed ? null : roomBehind(bout, fighterOf(bout, attack.at));
  const events: BoutEvent[] = [{ type: 'groundTested', ...attack, roll, to }];
  if (!roll.passed && !to) events.push({ type: 'unbalanced', fighter: attack.at, cause: 'cornered' });
  return { events, next: [] };
}

function resolve(bout: Bout, task: Task, dice: Dice): Sequel {
  if (task.kind === 'maneuver') return maneuver(bout, task.by, task.at, dice);
  if (task.kind === 'move') {
    const { by, to } = task;
    const fighter = fighterOf(bout, by);
    if (!isStanding(fighter)) return { events: [], next: [] };
    const into = enemyAt(bout, fighter, to)?.id ?? null;
    const facing = { x: to.x - fighter.at.x, y: to.y - fighter.at.y };
    return {
      events: [{ type: 'moved', fighter: by, to, facing, into }],
      next: into === null ? [] : [{ kind: 'hit', by, at: into, approach: 'charging' }],
    };
  }
  const { kind, ...attack } = task;
  if (kind === 'wound') return avoidWound(bout, attack, dice);
  if (kind === 'hold') return holdGround(bout, attack, dice);
  const roll = dice.roll(resTest(testFor(bout, attack.by, 'hit', attack.at, attack.approach)));
  return {
    events: [{ type: 'struck', ...attack, roll }],
    next: roll.passed ? [{ kind: 'wound', ...attack }] : [],
  };
}

/** Any test uses up the disadvantage of being off balance, and nobody keeps the side of an enemy who is no longer there. */
export function withEffects(bout: Bout, event: BoutEvent): BoutEvent {
  const rolls = event.type === 'maneuvered' ? event.rolls : 'roll' in event ? [event.roll] : [];
  const steadied = rolls.flatMap(({ roller }) =>
    roller && fighterOf(bout, roller).offBalance ? roller : [],
  );
  const gone =
    event.type === 'moved' || event.type === 'fell'
      ? event.fighter
      : event.type === 'groundTested' && event.to && event.at;
  const pair = gone ? [fighterOf(bout, gone), enemyAt(bout, fighterOf(bout, gone))] : [];
  const parted = pair.flatMap((it) => (it?.flanking ? it.id : []));
  return { ...event, ...(steadied.length > 0 && { steadied }), ...(parted.length > 0 && { parted }) };
}

export function work(bout: Bout, task: Task, dice: Dice): Sequel {
  const { events, next } = resolve(bout, task, dice);
  return { events: events.map((event) => withEffects(bout, event)), next };
}
