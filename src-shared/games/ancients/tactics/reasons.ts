import { present } from '../../../core/refusal';
import type { Reason } from '../../../core/rules/computer-play';
import { best } from '../../../core/totals';
import { READY, redeploying } from '../../../kit/deployment-reasons';
import { bestMove } from '../../../kit/march/best-move';
import { missionsOf } from '../../../kit/march/missions';
import { frontsOf, isInMelee } from '../../../kit/melee';
import { frontOf } from '../../../space/block';
import { arcOf } from '../../../space/contact';
import { distance } from '../../../space/pose';
import type { Action } from '../rules/actions';
import { evolve } from '../rules/evolve';
import { MOVEMENT_RULES } from '../rules/march';
import { moveUnits } from '../rules/movement';
import { enemiesOf, unitOf, unitsOf, type State, type Unit } from '../rules/state';
import { freeEnemies, shotOf, threatOf } from './danger';
import { edgeInMelee } from './unit-worth';

type Remark = Reason & { weight: number };

function worstThreat(state: State, unit: Unit): { enemy: Unit; threat: number } | undefined {
  const threats = freeEnemies(state, unit).map((enemy) => ({
    enemy,
    threat: threatOf(state, enemy, unit, false),
  }));
  const worst = best(threats, ({ threat }) => threat);
  return worst && worst.threat > 0.15 ? worst : undefined;
}

function menace(unit: Unit, enemy: Unit): string {
  return arcOf(unit, frontOf(enemy)) === 'front'
    ? `${enemy.name} would catch them`
    : `${enemy.name} would take them in the flank`;
}

/** What is most worth saying of one unit's part in a move. */
function remarkOn(before: State, after: State, was: Unit): Remark | undefined {
  const unit = unitOf(after, was.id);
  const about = (weight: number, text: string, other?: Unit): Remark => ({
    weight,
    text,
    pieces: other ? [unit.id, other.id] : [unit.id],
  });
  if (isInMelee(before, was) || unit.status !== 'fighting') return undefined;
  const enemies = enemiesOf(after, unit.side);
  if (unit.turn.charged) {
    const [front] = frontsOf(after, unit);
    const enemy = front?.enemy ?? best(enemies, (it) => -distance(it, frontOf(unit))) ?? unit;
    const arc = front?.arc ?? arcOf(enemy, unit);
    if (arc !== 'front')
      return about(
        5,
        `Charging: ${unit.name} can take ${enemy.name} in the ${arc === 'rear' ? 'rear' : 'flank'}.`,
        enemy,
      );
    const why =
      edgeInMelee(after, unit) > 0.05
        ? `${unit.name} have the better of ${enemy.name}`
        : `${unit.name} will pin ${enemy.name} for the others`;
    return about(3, `Charging: ${why}.`, enemy);
  }
  if (unit.turn.origin === null) {
    const onward = bestMove(MOVEMENT_RULES, after, unit, unit.facing, Infinity, false);
    const danger = 'moved' in onward ? worstThreat(after, { ...unit, ...onward.moved.to }) : undefined;
    if (danger) return about(2.5, `Holding ${unit.name} back: ${menace(unit, danger.enemy)}.`, danger.enemy);
  }
  const mission = missionsOf(MOVEMENT_RULES, before, unit.side)(was);
  const task =
    mission.kind === 'hold'
      ? about(1.5, `Playing for ${mission.place.name}: that is the task of ${unit.name}.`)
      : undefined;
  // All that follows speaks of where a unit has gone.
  if (unit.turn.origin === null) return task;
  const [danger, still] = [worstThreat(before, was), worstThreat(after, unit)];
  if (danger && !still)
    return about(4, `Pulling ${unit.name} clear: ${menace(was, danger.enemy)}.`, danger.enemy);
  const flank = enemies.find(
    (enemy) =>
      arcOf(enemy, frontOf(unit)) !== 'front' && threatOf(after, unit, enemy, isInMelee(after, enemy)) > 0,
  );
  if (flank) return about(2, `Working round: ${unit.name} now threaten the flank of ${flank.name}.`, flank);
  if (task) return task;
  const mark = enemies.find((enemy) => shotOf(after, unit, enemy) > 0 && shotOf(before, was, enemy) === 0);
  return mark && about(1, `Closing to shoot: ${unit.name} now have ${mark.name} in range.`, mark);
}

function ofMovement(view: State, action: Extract<Action, { type: 'move' | 'endMovement' }>): Reason {
  const own = unitsOf(view, action.side);
  const moved = action.type === 'move' ? moveUnits(view, action.side, action.orders) : { events: [] };
  if (action.type === 'endMovement' && own.some(({ turn }) => turn.origin !== null))
    return {
      text: 'Ending the move as it stands. For a whole plan, ask before any unit has moved.',
      routine: true,
    };
  const after = 'events' in moved ? moved.events.reduce(evolve, view) : view;
  const remarks = own.flatMap((unit) =>
    unit.turn.origin === null || unit.turn.balked ? (remarkOn(view, after, unit) ?? []) : [],
  );
  const { text, pieces = [] } = best(remarks, ({ weight }) => weight) ?? {};
  if (text) return { text, pieces };
  return action.type === 'move'
    ? {
        text: 'Advancing: the line keeps together until it can strike.',
        pieces: action.orders.map(({ unit }) => unit),
      }
    : { text: 'Standing fast: let them come to us.' };
}

function ofMeetingCharge(view: State, evade: boolean): Reason {
  const unit = unitOf(view, present(view.threats[0], 'charge').unit);
  const text = evade
    ? `Evading: ${unit.name} are worth more out of that fight.`
    : edgeInMelee(view, unit) > 0
      ? `Standing: ${unit.name} can hold their own.`
      : `Standing: the odds are poor, but ${unit.name} will not give up the ground.`;
  return { text, pieces: [unit.id] };
}

function ofRallying({ wavering }: State, reroll: boolean): Reason {
  const grave = wavering?.facingAway;
  if (reroll)
    return {
      text: `Rerolling: ${grave ? 'a unit that turns its back is as good as lost' : 'this ground is worth keeping'}.`,
    };
  return {
    text: `Keeping the reroll: ${grave ? 'it may be needed more elsewhere' : 'it is only a step back'}.`,
  };
}

export function explain(view: State, action: Action): Reason {
  switch (action.type) {
    case 'deploy':
      return redeploying(view, action.placements);
    case 'beginBattle':
      return READY;
    case 'chooseOrder':
      return {
        text: action.moveFirst
          ? 'Moving first: there is a blow to strike, or to forestall.'
          : 'Moving second: let them show their hand.',
      };
    case 'aim':
    case 'shoot':
      return { text: 'Shooting as aimed: hits count most when they fall together.', routine: true };
    case 'move':
    case 'endMovement':
      return ofMovement(view, action);
    case 'meetCharge':
      return ofMeetingCharge(view, action.evade);
    case 'rally':
      return ofRallying(view, action.reroll);
  }
}
