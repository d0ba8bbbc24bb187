import { percent } from '@shared/core/words';
import { evadeTo, fieldOfFire, shootingForecast, unitOf } from '@shared/games/ancients';
import { frontOf, nearestPoint } from '@shared/space/block';
import type { TableMark, MarkTone } from '../../stage/battlefield';
import { ring } from '../../table/battle/marks';
import type { AncientsControls } from './controls';

function shot(
  { state: { value: state }, houseRules }: AncientsControls,
  id: string,
  target: string,
  tone: MarkTone,
  labelled: boolean,
): TableMark {
  const from = frontOf(unitOf(state, id));
  const odds = labelled ? shootingForecast(state, id, target, houseRules.value) : null;
  const label = odds ? `Kill ${percent(odds.removed)}` : undefined;
  return { kind: 'arrow', points: [from, nearestPoint(unitOf(state, target), from)], tone, label };
}

/** Every shot that his side is about to take, and the others open to the selected unit. */
function shootingMarks(controls: AncientsControls): TableMark[] {
  const { state, free, ordered, hovered } = controls;
  const [lead] = ordered.value;
  const aims = state.value.aims.filter(({ unit }) => free.value.includes(unit));
  const others =
    lead === undefined
      ? []
      : (fieldOfFire(state.value, lead)?.targets ?? []).filter(
          (target) => !aims.some((aim) => aim.unit === lead && aim.target === target),
        );
  const weighed = others.find((target) => target === hovered.value);
  // Shots at one target share their odds, so only one of them is labelled.
  const labelled = ({ unit, target }: (typeof aims)[number]): boolean =>
    lead === undefined ? aims.find((aim) => aim.target === target)?.unit === unit : unit === lead && !weighed;
  return [
    ...others.map((target) => ring(target, 'fire')),
    ...aims
      .toSorted((a, b) => Number(labelled(a)) - Number(labelled(b)))
      .map((aim) => shot(controls, aim.unit, aim.target, 'fire', labelled(aim))),
    ...(lead !== undefined && weighed ? [shot(controls, lead, weighed, 'plain', true)] : []),
  ];
}

/** What the question at hand is about. */
export function questionMarks(controls: AncientsControls): TableMark[] {
  const { value: state } = controls.state;
  const [threat] = state.threats;
  if (controls.question.value === 'targets') return shootingMarks(controls);
  if (controls.question.value === 'reroll' && state.wavering) return [ring(state.wavering.unit, 'chosen')];
  const to = controls.question.value === 'evade' && threat && evadeTo(state, threat);
  if (!to) return [];
  return [
    ring(threat.unit, 'chosen'),
    ring(threat.charger, 'bad'),
    { kind: 'ghost', piece: threat.unit, pose: to, tone: 'plain' },
    { kind: 'arrow', points: [unitOf(state, threat.unit), to], tone: 'plain' },
  ];
}
