import type { Dice } from '../../../core/dice/dice';
import { total } from '../../../core/totals';
import { counted, inches } from '../../../core/words';
import { giveGround, groundGiven, pressOn } from '../../../kit/bodies/body';
import { drawUp, type Placement } from '../../../kit/deployment';
import { campOf, enemiesOf, isFighting, unitOf, unitsOf } from '../../../kit/forces';
import { foesOf, areInContact, isInMelee } from '../../../kit/melee';
import { blockAt, gapBetween } from '../../../space/block';
import { arcOf } from '../../../space/contact';
import { bearing, distance, pointFrom, poseOf, seenFrom, turnBetween, type Pose } from '../../../space/pose';
import { entryZone } from '../../../space/ready-line';
import { forcedMove, obstacleAt } from '../../../space/sweep';
import { facingFrom } from '../../../space/terrain';
import { disorder, isFlanked } from './combat';
import { Recorder } from './evolve';
import { BENDING } from './morale';
import { isWithin, MOVEMENT_RULES } from './movement';
import { rollTest } from './rolls';
import { hitsOn, isDisordered, type PowerId, type State, type Unit } from './state';
import { isLight, isMounted, type Stratagem } from './troops';

/** One way in which a power could be used on a unit, and where that would leave those that it moves. */
export interface Use {
  other: string | null;
  text: string;
  placements: Placement[];
}

interface Power {
  name: string;
  rule: 'reserves' | 'stratagems' | 'inspiration';
  /** What it does, and to whom. */
  summary: string;
  stratagem?: Stratagem;
  uses(state: State, unit: Unit): Use[];
  work(recorder: Recorder, unit: Unit, use: Use, dice: Dice): void;
}

/** A reserve has no enemy as near as this. */
export const RESERVE_GAP = 4;
/** A relief comes from no further behind than this, and open ranks shift so far. */
const [RELIEF_GAP, SIDESTEP] = [3, 3];

function only(unit: Unit, to: Pose | null | undefined, text: string, other: string | null = null): Use[] {
  return to ? [{ other, text, placements: [{ unit: unit.id, to }] }] : [];
}

function isClear(state: State, unit: Unit, to: Pose): boolean {
  const [around, block] = [MOVEMENT_RULES.surroundingsOf(state, unit), blockAt(unit, to)];
  return (
    !obstacleAt(around, block) &&
    !around.pieces.some((other) => other.side !== unit.side && areInContact(block, other))
  );
}

/** The fresh unit takes over the front edge, and the worn one forms behind it. */
function reliefs(state: State, unit: Unit): Use[] {
  if (!isInMelee(state, unit) || isFlanked(state, unit)) return [];
  const behind = unitsOf(state, unit.side).filter(
    (other) =>
      other.troop.traits.includes('drilled') &&
      hitsOn(other) < hitsOn(unit) &&
      other.turn.spent === 0 &&
      arcOf(unit, other) === 'rear' &&
      gapBetween(unit, other) <= RELIEF_GAP &&
      !isInMelee(state, other),
  );
  return behind.flatMap((fresh) => {
    const at = (ahead: number): Pose => poseOf({ ...pointFrom(unit, ahead, 0), facing: unit.facing });
    const [front, rear] = [at((unit.depth - fresh.depth) / 2), at(-fresh.depth - 0.1)];
    const others = { ...state, units: state.units.filter((it) => it !== unit && it !== fresh) };
    if (
      obstacleAt(MOVEMENT_RULES.surroundingsOf(others, fresh), blockAt(fresh, front)) ||
      !isClear(others, unit, rear)
    )
      return [];
    return [
      {
        other: fresh.id,
        text: `${fresh.name} take their place`,
        placements: [
          { unit: fresh.id, to: front },
          { unit: unit.id, to: rear },
        ],
      },
    ];
  });
}

/** A wing is the outer quarter of an army on either hand, and it turns on any near enemy who lies towards the centre. */
function envelopments(state: State, unit: Unit): Use[] {
  if (!isFighting(unit) || isInMelee(state, unit)) return [];
  const forward = { x: 0, y: 0, facing: facingFrom(campOf(state, unit.side).edge) };
  const across = (it: Unit): number => seenFrom(forward, it).right;
  const own = unitsOf(state, unit.side);
  const outward = Math.sign(across(unit) - total(own, across) / own.length);
  if (own.filter((it) => outward * (across(it) - across(unit)) > 0.5).length >= Math.ceil(own.length / 4))
    return [];
  const inward = enemiesOf(state, unit.side).filter(
    (enemy) =>
      outward * (across(unit) - across(enemy)) > 1 &&
      gapBetween(unit, enemy) <= 2 * MOVEMENT_RULES.paceOf(state, unit),
  );
  return inward
    .sort((a, b) => distance(unit, a) - distance(unit, b))
    .slice(0, 3)
    .flatMap((enemy) => {
      const to = poseOf({ ...unit, facing: bearing(unit, enemy) });
      return Math.abs(turnBetween(unit.facing, to.facing)) >= 15 && isClear(state, unit, to)
        ? only(unit, to, `turn on ${enemy.name}`, enemy.id)
        : [];
    });
}

function shift(recorder: Recorder, _unit: Unit, { placements }: Use): void {
  if (placements.length > 0) recorder.record({ type: 'unitsShifted', placements, spent: false });
}

export const POWERS: Record<PowerId, Power> = {
  commit: {
    name: 'Commit',
    rule: 'reserves',
    summary: `A reserve, with no enemy within ${inches(RESERVE_GAP)}, gets an extra move. One that is off the table comes on.`,
    uses(state, unit) {
      if (isFighting(unit))
        return isWithin(state, unit, RESERVE_GAP)
          ? []
          : [{ other: null, text: 'an extra move', placements: [] }];
      const { arrival, depth, status } = unit;
      if (status !== 'awaited' || !arrival) return [];
      return only(
        unit,
        drawUp(MOVEMENT_RULES, state, [unit], () => [
          entryZone(state.table, arrival.edge, arrival.along, depth),
          arrival.edge,
        ])[0]?.to,
        'come on to the table',
      );
    },
    work: (recorder, _, { placements }) =>
      placements.forEach((placement) => recorder.record({ type: 'unitArrived', ...placement })),
  },
  relieve: {
    name: 'Relieve',
    rule: 'reserves',
    summary:
      'A worn unit in melee changes places with a fresher, drilled one close behind it, if that one passes a test.',
    uses: reliefs,
    work(recorder, _, { other, placements }, dice) {
      const roll = rollTest(recorder.state, unitOf(recorder.state, other ?? ''), dice);
      recorder.record({ type: 'tested', test: 'relief', unit: other ?? '', roll });
      if (roll.passed) recorder.record({ type: 'unitsShifted', placements, spent: true });
    },
  },
  feign: {
    name: 'Feign',
    rule: 'stratagems',
    stratagem: 'feign',
    summary:
      'Horse or light troops leave a melee in good order, by half a move. Each enemy tests, or pursues in disorder.',
    uses(state, unit) {
      const able =
        (isMounted(unit.troop) || isLight(unit.troop)) &&
        isInMelee(state, unit) &&
        !isFlanked(state, unit) &&
        !unit.turn.charged;
      const to = able
        ? groundGiven(MOVEMENT_RULES, state, unit, MOVEMENT_RULES.paceOf(state, unit) / 2)
        : null;
      return to && distance(unit, to) >= 2 ? only(unit, to, `draw off ${inches(distance(unit, to))}`) : [];
    },
    work(recorder, unit, { placements }, dice) {
      const foes = foesOf(recorder.state, unit);
      recorder.record({ type: 'unitsShifted', placements, spent: true });
      for (const foe of foes.filter((it) => !isInMelee(recorder.state, it))) {
        const roll = rollTest(recorder.state, foe, dice);
        recorder.record({ type: 'tested', test: 'pursuit', unit: foe.id, roll });
        if (roll.passed) continue;
        pressOn(
          MOVEMENT_RULES,
          recorder,
          foe.id,
          distance(unit, unitOf(recorder.state, unit.id)) - 1,
          'pursued',
        );
        disorder(recorder, foe.id);
      }
    },
  },
  bend: {
    name: 'Bend',
    rule: 'stratagems',
    stratagem: 'bend',
    summary: `A unit in melee gives ground on purpose and draws the enemy after it. It adds ${BENDING} on the chart this turn.`,
    uses(state, unit) {
      const able = isInMelee(state, unit) && !isFlanked(state, unit) && !unit.turn.charged;
      return only(
        unit,
        able ? groundGiven(MOVEMENT_RULES, state, unit, state.options.groundGiven) : null,
        'give ground, and draw them on',
      );
    },
    work: (recorder, unit, { placements: [first] }) =>
      first && giveGround(MOVEMENT_RULES, recorder, unit.id, first.to),
  },
  open: {
    name: 'Open ranks',
    rule: 'stratagems',
    summary: `Drilled troops shift up to ${inches(SIDESTEP)} sideways for nothing. Elephants fight them with half their dice this turn.`,
    uses(state, unit) {
      if (!isFighting(unit) || !unit.troop.traits.includes('drilled')) return [];
      if (isInMelee(state, unit))
        return foesOf(state, unit).some(({ troop }) => troop.arm === 'elephants')
          ? [{ other: null, text: 'let the elephants through', placements: [] }]
          : [];
      return (['left', 'right'] as const).flatMap((hand) => {
        const move = forcedMove(
          MOVEMENT_RULES.surroundingsOf(state, unit),
          unit,
          unit.facing + (hand === 'left' ? -90 : 90),
          SIDESTEP,
        );
        return move.inches >= 1 && isClear(state, unit, move.to)
          ? only(unit, move.to, `${inches(move.inches)} to their ${hand}`, hand)
          : [];
      });
    },
    work: shift,
  },
  envelop: {
    name: 'Envelop',
    rule: 'stratagems',
    stratagem: 'envelop',
    summary: 'A unit on a wing turns inward for nothing, and may then charge from where it stands.',
    uses: envelopments,
    work: shift,
  },
  rally: {
    name: 'Rally',
    rule: 'inspiration',
    summary: 'A unit loses a hit, or its disorder.',
    uses: (state, unit) => [
      ...(isFighting(unit) && unit.strength < unit.fielded
        ? [
            {
              other: 'hit',
              text: `from ${counted(hitsOn(unit), 'hit')} to ${hitsOn(unit) - 1}`,
              placements: [],
            },
          ]
        : []),
      ...(isFighting(unit) && isDisordered(state, unit)
        ? [{ other: 'disorder', text: 'end their disorder', placements: [] }]
        : []),
    ],
    work: (recorder, { id }, { other }) =>
      recorder.record(
        other === 'hit' ? { type: 'hitRallied', unit: id } : { type: 'disorderChanged', unit: id, until: 0 },
      ),
  },
};
