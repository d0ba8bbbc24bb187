// Before the first blow: the commanders, their plans and their first moves.
import { HUMAN } from '../../core/match/record';
import type { PlanSketch } from '../../core/rules/battle-plan';
import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { listed, within } from '../../core/words';
import { campOf, findUnit, isFighting, sidesOf, unitsOf, type TableState } from '../../kit/forces';
import { planPicture } from '../../scene/table/plan';
import { distance, seenFrom } from '../../space/pose';
import { facingFrom } from '../../space/terrain';
import { paragraph, type Block } from '../article';
import { fewOf, possessive, sentence, type Voice } from '../telling/phrases';
import { armyName, unitNamed, wingOf } from './names';
import type { Battle } from './record';

const MOST_IN_LINE = 12;

export interface Plan {
  side: SideId;
  step: number;
  state: TableState;
  sketch: PlanSketch;
}

/** The computer's plans in the order that he made them. They are known only once the battle is over. */
export function plansOf({ match, steps }: Battle): Plan[] {
  return match.line.flatMap(({ remarks }, step) => {
    const state = steps[step]?.before;
    return remarks?.sketch && state ? [{ side: remarks.side, step, state, sketch: remarks.sketch }] : [];
  });
}

/** Where the weight of an army stood, which is all that the record has of a person's plan. */
function dispositionOf(battle: Battle, side: SideId, isAllThereIs: boolean): string {
  const units = unitsOf(battle.first, side);
  const wings = [...Map.groupBy(units, (unit) => wingOf(battle, side, unit))];
  const [wing, there = []] = best(wings, ([, all]) => all.length) ?? [];
  if (!wing || units.length < 3) return '';
  if (2 * there.length <= units.length) return isAllThereIs ? 'They spread themselves across the table.' : '';
  if (wing === 'centre' && !isAllThereIs) return '';
  const names = fewOf(
    there.map((unit) => unitNamed(battle, unit).name),
    3,
  );
  return `${there.length === units.length ? 'Everything' : 'Their weight'} was ${wing === 'centre' ? 'in the centre' : `on their ${wing}`}, with ${names}.`;
}

/** An army's units from its own left to its right. */
function lineInWords(battle: Battle, side: SideId, voice: Voice): string {
  const eye = { x: 0, y: 0, facing: facingFrom(campOf(battle.first, side).edge) };
  const line = unitsOf(battle.first, side).sort((a, b) => seenFrom(eye, a).right - seenFrom(eye, b).right);
  if (line.length < 2 || line.length > MOST_IN_LINE || battle.first.turn === 0) return '';
  const names = listed(line.map((unit) => unitNamed(battle, unit).name));
  return voice.pick(
    'line',
    `From their left to their right stood ${names}.`,
    `Their line, from its left, was made up of ${names}.`,
  );
}

/** `hasRoom` is for a battle with so little to tell that the armies can be gone through unit by unit. */
export function commandersAndPlans(battle: Battle, voice: Voice, hasRoom: boolean): Block[] {
  const { last, tabletop, match } = battle;
  const isComputer = (side: SideId): boolean => (match.seats[side]?.player ?? HUMAN) !== HUMAN;
  const plans = sidesOf(last).map((side) => plansOf(battle).find((plan) => plan.side === side));
  const told = sidesOf(last).flatMap((side, index) => {
    const [army, seat, plan] = [armyName(battle, side), match.seats[side], plans[index]];
    const heroes = fewOf(
      tabletop
        .heroes(last)
        .filter((it) => it.side === side)
        .map(({ name }) => within(name)),
      4,
    );
    const mood = seat?.temperament ? `, in a ${seat.temperament} mood` : '';
    const player =
      isComputer(side) && (mood || !sidesOf(last).every(isComputer)) ? `the computer${mood}` : '';
    const command = heroes
      ? `${army} ${voice.pick('led', 'were led by', 'looked to')} ${heroes}${player && `, and took their orders from ${player}`}`
      : player
        ? `${army} were played by ${player}`
        : isComputer(side)
          ? ''
          : `${army} were commanded in person`;
    const isEcho = index > 0 && plan?.sketch.text === plans[0]?.sketch.text;
    const whose = command ? 'their' : possessive(army);
    const intent =
      plan &&
      sentence(
        isEcho
          ? `${command ? 'they' : army} had hit on the very same plan`
          : `${whose} ${voice.pick('plan', 'plan:', 'orders ran:')} “${plan.sketch.text}”`,
      );
    return paragraph(
      `plan-${side}`,
      index === 0 && sidesOf(last).every(isComputer) && 'The computer played both sides.',
      sentence(command),
      intent,
      (hasRoom && (command || intent) && lineInWords(battle, side, voice)) ||
        ((command || intent) && dispositionOf(battle, side, !plan)),
    );
  });
  const shown = plans.find((plan) => plan?.side === last.verdict?.winner) ?? plans.find(Boolean);
  if (!shown) return told;
  const { state, sketch, side } = shown;
  const draw = (): ReturnType<typeof planPicture> =>
    planPicture(state.table, tabletop.pieces(state), sketch, campOf(state, side).side.colour);
  return [
    ...told,
    {
      kind: 'figure',
      key: 'plan',
      caption: sentence(`${possessive(armyName(battle, side))} plan`).slice(0, -1),
      draw,
    },
  ];
}

/** How the armies moved until the first loss, and whose that was unless a fight is about to tell of it. */
export function approachInWords(battle: Battle, voice: Voice, isBloodTold: boolean): string[] {
  const { first, last, steps, blows } = battle;
  const blood = blows.find(({ by, isFatal }) => by ?? isFatal);
  const met = (blood && steps[blood.step]?.before) ?? last;
  const stride = Math.min(first.table.width, first.table.depth) / 12;
  const marches = sidesOf(first)
    .map((side) => {
      const facing = facingFrom(campOf(first, side).edge);
      const moved = unitsOf(first, side).flatMap((unit) => {
        const now = findUnit(met, unit.id);
        return now && isFighting(now)
          ? [{ unit, gain: seenFrom({ ...unit, facing }, now).ahead, way: distance(unit, now) }]
          : [];
      });
      const forward = moved.filter(({ gain }) => gain >= stride);
      const foremost = best(forward, ({ gain }) => gain)?.unit;
      const army = armyName(battle, side);
      if (moved.length === 0) return '';
      if (!foremost)
        return moved.every(({ way }) => way < stride)
          ? `${army} stayed where they were`
          : `${army} made little ground`;
      const { name } = unitNamed(battle, foremost);
      if (2 * forward.length <= moved.length)
        return `${army} pushed ${fewOf(
          forward.map(({ unit }) => unitNamed(battle, unit).name),
          2,
        )} forward`;
      return voice.pick(
        'advance',
        `${army} came forward, ${name} making the most ground`,
        `${army} advanced, none further than ${name}`,
      );
    })
    .filter(Boolean);
  // Where shooting began at once, there was no approach to tell of.
  const approach = met.turn > 1 ? sentence(marches.join(', while ')) : '';
  if (!blood)
    return met.turn > 0 && blows.length === 0
      ? [approach, last.verdict ? 'Neither side took a loss.' : 'Neither side has taken a loss.']
      : [];
  const victim = unitNamed(battle, blood.victim, true).name;
  const by = blood.by && unitNamed(battle, blood.by).name;
  const drawn = by
    ? voice.pick(
        'blood',
        `first blood went to ${by} on turn ${blood.turn}, at the expense of ${victim}`,
        `${by} drew first blood on turn ${blood.turn}, against ${victim}`,
      )
    : `the first loss fell on ${victim}, on turn ${blood.turn}`;
  return [
    blood.turn > 1
      ? approach
      : isBloodTold
        ? ''
        : voice.pick('at once', 'There was no waiting.', 'The losses began at once.'),
    isBloodTold ? '' : sentence(drawn),
  ];
}
