import { chanceThat } from '@shared/core/dice/odds';
import { inches, percent } from '@shared/core/words';
import {
  evadeTo,
  fieldOfFire,
  meleeForecast,
  moraleForecast,
  unitOf,
  MOVEMENT_RULES,
} from '@shared/games/ancients';
import { distance } from '@shared/space/pose';
import { answers, firstOrSecond, mainChoice, nextUnit, type PanelButton } from '../../table/battle/choices';
import { marchChoices } from '../../table/battle/marching';
import type { AncientsControls } from './controls';
import { nextTarget } from './targets';

function evading(controls: AncientsControls, side: string): PanelButton[] {
  const { value: state } = controls.state;
  const [threat] = state.threats;
  const to = threat && evadeTo(state, threat);
  if (!threat || !to) return [];
  const odds = meleeForecast(state, threat.unit, null, controls.houseRules.value);
  const fight = odds
    ? `Win ${percent(odds.win)}, draw ${percent(odds.draw)}, lose ${percent(odds.lose)}`
    : '';
  const run = `Run ${inches(distance(unitOf(state, threat.unit), to))}; the chargers may come on`;
  return answers(
    controls,
    ['Evade', 'V', run, { type: 'meetCharge', side, evade: true }],
    ['Stand and fight', 'H', fight, { type: 'meetCharge', side, evade: false }],
  );
}

function rallying(controls: AncientsControls, side: string): PanelButton[] {
  const { value: state } = controls.state;
  if (!state.wavering) return [];
  const { unit, facingAway, inches: far } = state.wavering;
  const odds = moraleForecast(state, unit, controls.houseRules.value);
  const stand = chanceThat(odds, (morale) => morale.inches === 0);
  const run = chanceThat(odds, (morale) => morale.facingAway);
  const back = chanceThat(odds, (morale) => morale.inches > 0 && !morale.facingAway);
  return answers(
    controls,
    [
      'Reroll',
      'R',
      `Stand ${percent(stand)}, fall back ${percent(back)}, run ${percent(run)}`,
      { type: 'rally', side, reroll: true },
    ],
    [
      'Keep the reroll',
      'H',
      `They ${facingAway ? 'turn and run' : 'fall back'} ${inches(far)}`,
      { type: 'rally', side, reroll: false },
    ],
  );
}

export function choicesOf(controls: AncientsControls): PanelButton[] {
  const { state, ordered } = controls;
  const side = controls.side.value;
  if (side === null) return [];
  const [lead] = ordered.value;

  switch (controls.question.value) {
    case 'order':
      return firstOrSecond(controls, side);
    case 'targets': {
      const disabled = lead === undefined || (fieldOfFire(state.value, lead)?.targets.length ?? 0) < 2;
      const target = { label: 'Next target', key: 'T', disabled, run: () => nextTarget(controls) };
      return [nextUnit(controls), target, mainChoice(controls, 'Shoot', 'Enter', { type: 'shoot', side })];
    }
    case 'movement':
      return marchChoices(MOVEMENT_RULES, controls, side);
    case 'evade':
      return evading(controls, side);
    case 'reroll':
      return rallying(controls, side);
    case 'deployment':
    case null:
      return [];
  }
}
