// Choosing the targets of a volley.
import { counted, percent, sentenceCase } from '@shared/core/words';
import type { AttackRule } from '@shared/engine/file/game';
import { unitsInArea } from '@shared/engine/rules/attacks';
import type { Aim } from '@shared/engine/rules/state';
import { aimsOf, aimsWith } from '@shared/engine/rules/volleys';
import { measureOf } from '@shared/engine/shown/tabletop';
import { findUnit, unitOf } from '@shared/kit/forces';
import { frontOf, nearestPoint } from '@shared/space/block';
import { round } from '@shared/space/outlines';
import type { MarkTone, TableMark } from '../../stage/battlefield';
import { mainChoice, nextTarget, nextUnit, type PanelButton } from '../../table/battle/choices';
import { nextInCycle } from '../../table/battle/keyboard';
import { ring } from '../../table/battle/marks';
import { slowOdds } from '../../table/battle/slow-odds';
import type { Hand } from './hand';
import { oddsOfVolley } from './odds';

/** The shots that his side is about to take. */
export function ownAims({ state, free }: Hand): Aim[] {
  return state.value.aims.filter(({ unit }) => free.value.includes(unit));
}

const volleys = slowOdds<ReturnType<typeof oddsOfVolley>>();

/** Null until they have been worked out. */
export function volleyOdds(
  { referee, state: { value: state }, houseRules }: Hand,
  aim: Aim,
): ReturnType<typeof volleys> {
  const shots = aimsWith(state, aim).filter(({ target }) => target === aim.target);
  return volleys(state.units, [shots, state.played, houseRules.value], () =>
    oddsOfVolley(referee, state, aim, houseRules.value),
  );
}

function selectedAim(hand: Hand): Aim | undefined {
  return ownAims(hand).find(({ unit }) => unit === hand.ordered.value[0]);
}

/** Every shot that a unit could take in place of this one, and this one too. */
function alternativesTo({ referee, state: { value: state } }: Hand, aim: Aim | undefined): Aim[] {
  return aim ? aimsOf(referee, state, unitOf(state, aim.unit)) : [];
}

/** The same unit's shot at another target, with the same attack if that can reach it. */
function turnedOn(hand: Hand, aim: Aim, target: string | null): Aim | undefined {
  const open = alternativesTo(hand, aim).filter((it) => it.target === target);
  return open.find(({ action }) => action === aim.action) ?? open[0];
}

function take({ state, give }: Hand, aim: Aim | undefined): void {
  if (aim) void give({ type: 'aim', side: unitOf(state.value, aim.unit).side, ...aim });
}

export function aimingChoices(hand: Hand, side: string): PanelButton[] {
  const attacks = hand.referee.phaseOf(hand.state.value).actions.map(({ name }) => name);
  const aim = selectedAim(hand);
  const open = alternativesTo(hand, aim);
  const targets = [...new Set(open.map(({ target }) => target))];
  const atTarget = open.filter(({ target }) => target === aim?.target);
  const other =
    atTarget.length > 1
      ? nextInCycle(
          atTarget,
          atTarget.find(({ action }) => action === aim?.action),
        )
      : undefined;
  const switching: PanelButton = {
    label: other ? `Switch from ${aim?.action} to ${other.action}` : 'Switch attack',
    key: 'G',
    role: 'listed',
    disabled: !other,
    why: other
      ? hand.referee.actionNamed(other.action).about
      : 'Pick a unit that has another way to attack its target.',
    run: () => take(hand, other),
  };
  return [
    nextUnit(hand),
    nextTarget(targets, aim?.target, (target) => take(hand, aim && turnedOn(hand, aim, target))),
    ...(attacks.length > 1 ? [switching] : []),
    mainChoice(hand, sentenceCase(attacks[0] ?? ''), 'Enter', { type: 'shoot', side }),
  ];
}

/** Says whether a click was taken as a choice of target. With no unit picked, one more that can shoot at it does. */
export function aimAt(hand: Hand, piece: string | null): boolean {
  const target = findUnit(hand.state.value, piece ?? '');
  if (!target || target.side === hand.side.value) return false;
  const aim = selectedAim(hand);
  // A shot that is not open is still asked for, so that the rules can say why not.
  const wanted = aim
    ? (turnedOn(hand, aim, target.id) ?? { ...aim, target: target.id })
    : ownAims(hand).flatMap((it) =>
        it.target === target.id ? [] : (turnedOn(hand, it, target.id) ?? []),
      )[0];
  take(hand, wanted);
  return wanted !== undefined;
}

/** A marker outlasts the volley, so its chance comes before that of a loss. */
function labelOf(hand: Hand, aim: Aim): string | undefined {
  const [{ referee, ordered }, odds] = [hand, volleyOdds(hand, aim)];
  if (!odds) return undefined;
  const { hurt, lost, mark, withRules } = odds;
  const chief =
    mark && referee.game.markers.some(({ name }) => name === mark.name)
      ? `${sentenceCase(mark.name)} ${percent(mark.chance)}`
      : `Kill ${percent(hurt)}`;
  const toll = ordered.value.length > 0 && counted(Math.round(lost * 10) / 10, ...measureOf(referee.game));
  return [chief, toll, withRules].filter(Boolean).join(' · ');
}

function shotMarks(hand: Hand, aim: Aim, tone: MarkTone, isLabelled: boolean): TableMark[] {
  const {
    referee,
    state: { value: state },
  } = hand;
  const [unit, target] = [unitOf(state, aim.unit), unitOf(state, aim.target)];
  const attack = referee.actionNamed(aim.action) as AttackRule;
  const radius = referee.game.blocks && attack.area?.value(referee.attackSituation(state, unit, target));
  const from = frontOf(unit);
  return [
    ...(radius ? [{ kind: 'area', outline: round(target.x, target.y, radius), tone } as const] : []),
    // A deep unit can hide the whole of a template, so all who are under it are ringed.
    ...(attack.area ? [target, ...unitsInArea(referee, state, attack, unit, target)] : []).map(({ id }) =>
      ring(id, 'bad'),
    ),
    {
      kind: 'arrow',
      points: [from, nearestPoint(target, from)],
      tone,
      label: isLabelled ? labelOf(hand, aim) : undefined,
    },
  ];
}

/** Every shot that his side is about to take, and the others that are open to the selected unit. */
export function aimingMarks(hand: Hand): TableMark[] {
  const [aims, own] = [ownAims(hand), selectedAim(hand)];
  const others = new Set(
    alternativesTo(hand, own).flatMap(({ target }) => (target === own?.target ? [] : target)),
  );
  const weighed = own && others.has(hand.hovered.value ?? '') && turnedOn(hand, own, hand.hovered.value);
  // Shots at one target share their odds, so only one of them is labelled.
  const isLabelled = (aim: Aim): boolean =>
    !weighed && aim === (own ?? aims.find(({ target }) => target === aim.target));
  return [
    ...[...others].map((target) => ring(target, 'fire')),
    ...aims
      .toSorted((a, b) => Number(isLabelled(a)) - Number(isLabelled(b)))
      .flatMap((aim) => shotMarks(hand, aim, 'fire', isLabelled(aim))),
    ...(weighed ? shotMarks(hand, weighed, 'plain', true) : []),
  ];
}
