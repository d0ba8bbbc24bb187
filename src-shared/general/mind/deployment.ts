// Drawing his army up for its plan: who is seen, who is under a blind, and who is not on the table at all.
import type { Dice } from '../../core/dice/dice';
import { TEMPERAMENTS, type Temperament } from '../../core/temperament';
import { best } from '../../core/totals';
import { LEAST_FOR_RESERVE, wantsReserve } from '../../kit/opponent/doctrine';
import { columnOf, rowOf, terrainOf, zoneAt, zonesOf, type Zone } from '../ground';
import { isDefending } from '../missions';
import { isFast } from '../periods';
import type { Arrival, EntryOf, Piece, Plan, Task } from '../record/entries';
import { unitId, unitsOf, type Placed, type Unit } from '../record/state';
import { ARMY_IDS, type Setup } from '../setup';
import { appointOfficers } from './officers';
import { inLine, newPlan } from './planning';
import { diceFor, isFighter, powerOf } from './situation';

/** Units begin part of the way across their first zone. */
export const HEAD_START = 0.5;

type Drawn = Placed<Unit> & { task: Task };

function startingZone({ ground, mission }: Setup, unit: Unit, { role, to }: Task): Zone {
  const far = ground.rows - 1;
  const hills = zonesOf(ground).filter((zone) => rowOf(zone) === far && terrainOf(ground, zone) === 'hill');
  const hill = unit.kind === 'guns' && best(hills, (zone) => -Math.abs(columnOf(zone) - columnOf(to)));
  if (hill) return hill;
  if (isDefending(mission) && (role === 'post' || role === 'seize') && rowOf(to) > 0) return to;
  return zoneAt(columnOf(to), far);
}

function offTable(setup: Setup, army: Drawn[], plan: Plan, character: Temperament, dice: Dice): Arrival[] {
  const { mission, crossing } = setup;
  const able = army.filter((unit) => isFighter(unit) && unit.kind !== 'guns' && unit.task.role !== 'seize');
  const odds = plan.kind === 'envelop' ? [true, true, false] : [character === 'cunning', false];
  const marches = army.length >= 5 && mission !== 'breakthrough' && dice.pick(odds);
  const marcher = best(
    marches ? able : [],
    (it) => 2 * Number(it.task.role === 'wing') + Number(isFast(it.kind)),
  );
  const keepsReserve =
    army.length >= LEAST_FOR_RESERVE && character !== 'bold' && wantsReserve(plan.kind, character, dice);
  const spare = able.filter(
    (unit) => unit !== marcher && !['wing', 'exit', 'harass'].includes(unit.task.role),
  );
  const reserve = (keepsReserve ? spare : [])
    .toSorted((a, b) => powerOf([b]) - powerOf([a]))
    .slice(0, Math.ceil(army.length / 10));
  const side = plan.wing > 0 ? 'right' : 'left';
  return [
    ...(marcher ? [{ unit: marcher.id, by: side, turn: crossing + dice.pick([2, 2, 3, 4]) } as const] : []),
    ...reserve.map(
      ({ id }) => ({ unit: id, by: 'reserve', turn: (isDefending(mission) ? 3 : 2) * crossing + 2 }) as const,
    ),
  ];
}

/** Real blinds and dummies are numbered alike, from left to right, so that a number gives nothing away. */
function blindsFor(
  setup: Setup,
  army: Drawn[],
  character: Temperament,
  dice: Dice,
): { blind: Piece; task: Task }[] {
  const { ground, mission } = setup;
  const able = army.filter((unit) => isFighter(unit) && (unit.kind !== 'guns' || isDefending(mission)));
  if (able.length < 3) return [];
  const share = { bold: 0.2, wary: 0.3, cunning: 0.4 }[character];
  const real = dice.shuffle(able).slice(0, Math.max(1, Math.round(share * able.length)));
  const mirrored = (zone: Zone): Zone => zoneAt(ground.columns - 1 - columnOf(zone), rowOf(zone));
  // A dummy does on one wing what some real unit does on the other.
  const dummies = dice
    .shuffle(able)
    .slice(0, Math.ceil(real.length / 3) + dice.pick([0, character === 'bold' ? 0 : 1]))
    .map(({ zone, task }) => ({
      zone: mirrored(zone),
      task: { ...task, to: mirrored(task.to) },
      id: undefined,
    }));
  return dice
    .shuffle([...real, ...dummies])
    .sort((a, b) => a.zone.localeCompare(b.zone))
    .map(({ id: hides, zone, task }, at) => {
      const id = `blind-${at + 1}`;
      const blind: Piece = {
        id,
        status: 'blind',
        zone,
        strength: 1,
        progress: HEAD_START,
        ...(hides && { hides }),
      };
      return { blind, task: { ...task, unit: id } };
    });
}

/** He knows your list and the ground, and takes it that you will form an ordinary line. */
export function deploy(setup: Setup, seed: string): EntryOf<'deployed'> {
  const dice = diceFor(seed, 0, 'deployment');
  const character = setup.character ?? diceFor(seed, 0, 'character').pick(TEMPERAMENTS);
  const listed = ARMY_IDS.flatMap((army) =>
    setup[army].map(({ strength }, at): Piece => ({
      id: unitId(army, at),
      status: 'seen',
      zone: null,
      strength,
      progress: HEAD_START,
    })),
  );
  const own = inLine(setup.ground, unitsOf({ setup, pieces: listed }, 'enemy'), setup.ground.rows - 1);
  const foes = inLine(setup.ground, unitsOf({ setup, pieces: listed }, 'mine'), 0);
  const plan = newPlan({ setup, own, foes }, character, dice, { turn: 0, lead: 0 });
  const army = plan.tasks.flatMap((task) =>
    own
      .filter(({ id }) => id === task.unit)
      .map((unit) => ({ ...unit, task, zone: startingZone(setup, unit, task) })),
  );
  const arrivals = offTable(setup, army, plan, character, dice);
  const present = army.filter(({ id }) => !arrivals.some(({ unit }) => unit === id));
  const blinds = blindsFor(setup, present, character, dice);
  const seen = [...present.filter(({ id }) => !blinds.some(({ blind }) => blind.hides === id)), ...foes];
  const placed = listed.map((piece): Piece => {
    const zone = seen.find(({ id }) => id === piece.id)?.zone;
    return zone ? { ...piece, zone } : { ...piece, status: 'hidden' };
  });
  return {
    type: 'deployed',
    pieces: [...placed, ...blinds.map(({ blind }) => blind)],
    plan: {
      ...plan,
      tasks: [...plan.tasks, ...blinds.flatMap(({ blind, task }) => (blind.hides ? [] : [task]))],
    },
    character,
    officers: appointOfficers(setup, army, dice),
    arrivals,
  };
}
