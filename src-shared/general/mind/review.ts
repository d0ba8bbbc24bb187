// Looking the battle over before he gives his orders: what he has lost, whether the plan stands, and whether to go on.
import type { Role } from '../../core/rules/battle-plan';
import { best } from '../../core/totals';
import { listed } from '../../core/words';
import { FAILED, JOINED, PATIENCE } from '../../kit/opponent/doctrine';
import { columnOf, rowOf, wayBetween, worthOfZone, zoneAt, zonesOf, type Zone } from '../ground';
import { isDefending } from '../missions';
import { isFast } from '../periods';
import type { Piece, Plan, Task } from '../record/entries';
import { blindsOf, isThrough, lossesOf, shareLeft, unitsOf, type Placed, type Unit } from '../record/state';
import { together, type Happening } from './blinds';
import { HEAD_START } from './deployment';
import { newPlan } from './planning';
import { called, isFighter, powerOf, type Situation } from './situation';

/** The share of his army that each kind of commander will lose before he gives up a battle that he is not winning. */
const BREAKING = { bold: 0.6, cunning: 0.5, wary: 0.4 };
/** Beyond this he gives up in any case. */
const RUIN = 0.8;
/** The losses on either side at which he calls on his reserve. */
const [HARD_PRESSED, ON_TOP] = [0.2, 0.3];

export interface Review extends Happening {
  plan: Plan;
  held: Zone[];
}

function leadOf({ state }: Situation): number {
  return lossesOf(state, 'mine') - lossesOf(state, 'enemy');
}

/** His whole army, with those that are hidden where only he knows them to be. */
function wholeArmy(seen: Situation): Placed<Unit>[] {
  const blinds = blindsOf(seen.state);
  const home = zoneAt(Math.floor(seen.ground.columns / 2), seen.ground.rows - 1);
  const hidden = unitsOf(seen.state, 'enemy').filter(
    ({ status, strength }) => status === 'hidden' && strength > 0,
  );
  return [
    ...seen.his,
    ...hidden.map((unit) => ({ ...unit, zone: blinds.find(({ hides }) => hides === unit.id)?.zone ?? home })),
  ];
}

/** The ground that matters, that he has had to himself, and on which you are not twice as strong. */
function heldZones(seen: Situation): Zone[] {
  const { turns, setup } = seen.state;
  return zonesOf(seen.ground).filter((zone) => {
    const [his, yours] = [powerOf(seen.hisIn(zone)), powerOf(seen.yoursIn(zone))];
    const was = turns.at(-1)?.held.includes(zone) ?? (zone === setup.objective && setup.mission === 'defend');
    const matters = zone === setup.objective || (worthOfZone(seen.ground, zone) >= 2 && rowOf(zone) > 0);
    return matters && yours <= 2 * his && (was || (his > 0 && yours === 0));
  });
}

function lossNews({ state }: Situation): string[] {
  const before = unitsOf({ ...state, pieces: state.atOrders }, 'enemy');
  const gone = unitsOf(state, 'enemy').filter(
    (unit, at) => shareLeft(unit) === 0 && shareLeft(before[at] ?? unit) > 0,
  );
  return gone.length > 0 ? [`He has lost ${listed(gone.map(called))}.`] : [];
}

function withTasks(plan: Plan, changed: readonly Task[]): Plan {
  return { ...plan, tasks: plan.tasks.map((task) => changed.find(({ unit }) => unit === task.unit) ?? task) };
}

function failureOf(seen: Situation): string | undefined {
  const { plan, setup } = seen.state;
  const age = seen.turn - plan.turn;
  if (age > 2 && plan.lead - leadOf(seen) > FAILED)
    return 'It is going badly for him, and he changes his plan.';
  const waits = (plan.kind === 'hold' || plan.kind === 'skirmish') && !isDefending(setup.mission);
  const isIgnored = !seen.his.some(({ zone }) => seen.gapAt(zone) === 0) && age > PATIENCE + setup.crossing;
  return waits && isIgnored ? 'He tires of waiting for you, and changes his plan.' : undefined;
}

/** A dummy that went on waiting when the army moved would give itself away. */
function dummiesSentIn({ tasks }: Plan): Task[] {
  return tasks.filter(({ unit }) => unit.startsWith('blind')).map((task) => ({ ...task, role: 'line' }));
}

function replanned(seen: Situation): Plan {
  const { plan: before, setup } = seen.state;
  const forces = { setup, own: wholeArmy(seen), foes: seen.yours };
  const plan = newPlan(forces, seen.character, seen.dice('plan'), {
    turn: seen.turn,
    lead: leadOf(seen),
    before,
  });
  return withTasks({ ...plan, tasks: before.tasks }, [...plan.tasks, ...dummiesSentIn(before)]);
}

/** Those who have been waiting, and have nobody to fight, go forward once the battle is joined. */
function committed(seen: Situation, plan: Plan): { plan: Plan; news: string[] } {
  const losses = lossesOf(seen.state, 'mine') + lossesOf(seen.state, 'enemy');
  // A wing that hangs back does not do so all day.
  const isLate = plan.kind === 'refuse' && seen.turn > plan.turn + 3 * seen.state.setup.crossing;
  const isJoined = seen.hasMet && (losses > 2 * JOINED || isLate) && seen.turn > plan.turn + 1;
  if (plan.stage !== 'opening' || !isJoined) return { plan, news: [] };
  const idle = wholeArmy(seen).filter(
    (unit) => isFighter(unit) && unit.kind !== 'guns' && seen.gapAt(unit.zone) > 0,
  );
  const freed = plan.tasks.filter(
    ({ unit, role }) => ['post', 'refused'].includes(role) && idle.some(({ id }) => id === unit),
  );
  return {
    plan: withTasks({ ...plan, stage: 'committed' }, [
      ...freed.map((task): Task => ({ ...task, role: 'line' })),
      ...dummiesSentIn(plan),
    ]),
    news: freed.length > 0 ? ['The battle is joined, and he sends in those who have been waiting.'] : [],
  };
}

/** The nearest two units that can be spared go to take a zone back, or to bar the way through it. */
function sentTo(seen: Situation, plan: Plan, zone: Zone): Task[] {
  const isFree = (unit: Placed<Unit>): boolean =>
    isFighter(unit) &&
    unit.kind !== 'guns' &&
    shareLeft(unit) > 0.45 &&
    seen.gapAt(unit.zone) > 0 &&
    !plan.tasks.some(
      (task) =>
        task.unit === unit.id &&
        (task.role === 'exit' || (task.role === 'seize' && task.to === seen.state.setup.objective)),
    );
  return wholeArmy(seen)
    .filter(isFree)
    .sort((a, b) => wayBetween(a.zone, zone) - wayBetween(b.zone, zone))
    .slice(0, 2)
    .map(({ id }) => ({ unit: id, role: 'seize', to: zone }));
}

/** Those who were sent to some zone, and now have it to themselves, go back to the battle. */
function released(seen: Situation, plan: Plan): Plan {
  const { objective, mission } = seen.state.setup;
  const done = plan.tasks.filter(
    ({ role, to }) => role === 'seize' && to !== objective && seen.yoursIn(to).length === 0,
  );
  const role: Role = isDefending(mission) ? 'post' : 'line';
  return withTasks(
    plan,
    done.map((task) => ({ ...task, role })),
  );
}

/** Where a reserve is wanted: the objective if you are on it, or else where you are strongest against him. */
function dangerOf(seen: Situation): Zone | undefined {
  const { objective } = seen.state.setup;
  if (objective && seen.yoursIn(objective).length > 0) return objective;
  const zones = seen.yours.map(({ zone }) => zone);
  return best(zones, (zone) => powerOf(seen.yoursIn(zone)) - powerOf(seen.hisIn(zone)) + 3 * rowOf(zone));
}

/** When you are to break through: the zone on his edge that you are making for, if it is too weakly held. */
function gapOf(seen: Situation): Zone | undefined {
  const danger = seen.state.setup.mission === 'escape' ? dangerOf(seen) : undefined;
  if (!danger || rowOf(danger) === 0) return undefined;
  const gap = zoneAt(columnOf(danger), seen.ground.rows - 1);
  return powerOf(seen.hisIn(gap)) < powerOf(seen.yoursIn(danger)) ? gap : undefined;
}

function arrivalsNow(seen: Situation, lostZone: Zone | undefined): (Happening & { task: Task })[] {
  const { state, ground } = seen;
  const isNeeded =
    lostZone !== undefined ||
    seen.his.length === 0 ||
    lossesOf(state, 'enemy') >= HARD_PRESSED ||
    lossesOf(state, 'mine') >= ON_TOP;
  return state.deployment.arrivals.flatMap(({ unit: id, by, turn }) => {
    const unit = unitsOf(state, 'enemy').find(
      (it) => it.id === id && it.status === 'hidden' && it.strength > 0,
    );
    if (!unit || (seen.turn < turn && !(by === 'reserve' && isNeeded))) return [];
    const goal = lostZone ?? dangerOf(seen) ?? zoneAt(0, 0);
    const behind = Math.max(0, Math.min(...seen.yours.map(({ zone }) => rowOf(zone)), ground.rows - 2));
    const row = isFast(unit.kind) ? behind : Math.max(behind, Math.floor((ground.rows - 1) / 2));
    const zone =
      by === 'reserve'
        ? zoneAt(columnOf(goal), ground.rows - 1)
        : zoneAt(by === 'left' ? 0 : ground.columns - 1, row);
    const piece: Piece = { id, status: 'seen', zone, strength: unit.strength, progress: HEAD_START };
    const news =
      by === 'reserve'
        ? `He commits his reserve. Put ${called(unit)} on the far edge, at ${zone}.`
        : `A flank march arrives! Put ${called(unit)} on the ${by} edge of the table, at ${zone}.`;
    return [
      {
        pieces: [piece],
        news: [news],
        task: { unit: id, role: 'strike', to: by === 'reserve' ? goal : zone },
      },
    ];
  });
}

function triumphOf({ state, yours }: Situation): string | undefined {
  if (state.setup.mission === 'breakthrough' && isThrough(state, 'enemy'))
    return 'Half of his army is through, so he has won.';
  return yours.length === 0 ? 'You have nothing left on the table.' : undefined;
}

function hasHadEnough(seen: Situation): boolean {
  const losses = lossesOf(seen.state, 'enemy');
  return losses >= RUIN || (losses >= BREAKING[seen.character] && leadOf(seen) < 0.05);
}

export function review(seen: Situation): Review {
  const { state } = seen;
  const [held, news] = [heldZones(seen), lossNews(seen)];
  if (state.plan.stage === 'quit') return { plan: state.plan, held, pieces: [], news };
  const triumph = triumphOf(seen);
  if (triumph) news.push(triumph);
  else if (hasHadEnough(seen))
    return {
      plan: { ...state.plan, stage: 'quit' },
      held,
      pieces: [],
      news: [
        ...news,
        `${state.setup.commander} has had enough, and orders a general retreat. The field is yours.`,
      ],
    };

  const failure = failureOf(seen);
  const joined = failure
    ? { plan: replanned(seen), news: [failure] }
    : committed(seen, released(seen, state.plan));
  const lost = (state.turns.at(-1)?.held ?? []).filter((zone) => !held.includes(zone));
  const lostZone = best(lost, (zone) => Number(zone === state.setup.objective));
  const goal = lostZone ?? gapOf(seen);
  const sent = goal ? sentTo(seen, joined.plan, goal) : [];
  const arrivals = arrivalsNow(seen, lostZone);
  const arrived = together(arrivals);
  return {
    plan: withTasks(joined.plan, [...arrivals.map(({ task }) => task), ...sent]),
    held,
    pieces: arrived.pieces,
    news: [
      ...news,
      ...(lostZone
        ? [
            `He ${seen.hisIn(lostZone).length > 0 ? 'is losing' : 'has lost'} ${seen.place(lostZone)}${sent.length > 0 ? ', and means to have it back' : ''}.`,
          ]
        : []),
      ...joined.news,
      ...arrived.news,
    ],
  };
}
