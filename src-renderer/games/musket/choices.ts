import { percent, sentenceCase } from '@shared/core/words';
import { quarryOf } from '@shared/games/musket/charges';
import { chanceToForm, meleeForecast } from '@shared/games/musket/forecasts';
import { FORMATIONS, type Formation } from '@shared/games/musket/formations';
import { drillFor, MOVEMENT_RULES } from '@shared/games/musket/movement';
import type { Aim } from '@shared/games/musket/state';
import { aimsOf } from '@shared/games/musket/targeting';
import { unitOf } from '@shared/kit/forces';
import { answers, mainChoice, nextUnit, type PanelButton } from '../../table/battle/choices';
import { nextInCycle } from '../../table/battle/keyboard';
import { marchChoices } from '../../table/battle/marching';
import type { MusketControls } from './controls';

const KEYS: Record<Formation, string> = { line: 'B', column: 'K', square: 'Q' };

/** The two formations that the selected unit is not in. */
function forming({ state, soleSelected, houseRules, give }: MusketControls, side: string): PanelButton[] {
  const own = soleSelected.value;
  return FORMATIONS.filter((formation) => formation !== (own?.formation ?? 'line')).map((formation) => {
    const change = own && drillFor(state.value, own, formation);
    const open = own && change && !('refusal' in change) ? own : undefined;
    return {
      label: `${sentenceCase(formation)}${open ? ` ${percent(chanceToForm(open, houseRules.value))}` : ''}`,
      key: KEYS[formation],
      disabled: !open,
      why:
        change && 'refusal' in change
          ? change.refusal.message
          : open
            ? 'A Skill roll, and half its move.'
            : 'Pick one of your units first.',
      run: () => open && void give({ type: 'form', side, unit: open.id, formation }),
    };
  });
}

function meeting(controls: MusketControls, side: string): PanelButton[] {
  const { value: state } = controls.state;
  const charger = unitOf(state, state.tasks[0]?.unit ?? '');
  const [square = '', line = ''] = [true, false].map((forms) => {
    const odds = meleeForecast(state, charger.id, controls.houseRules.value, forms);
    return odds ? `Stops them ${percent(odds.repulsed)}; beaten ${percent(odds.win)}` : '';
  });
  return answers(
    controls,
    ['Form square', 'Q', square, { type: 'meetCharge', side, square: true }],
    [
      `Stand in ${quarryOf(state, charger)?.formation}`,
      'H',
      line,
      { type: 'meetCharge', side, square: false },
    ],
  );
}

function aiming(controls: MusketControls, side: string): PanelButton[] {
  const { state, ordered, give } = controls;
  const aim = state.value.aims.find(({ unit }) => unit === ordered.value[0]);
  const open = aim ? aimsOf(state.value, unitOf(state.value, aim.unit)) : [];
  const alike = open.filter(({ template }) => template === aim?.template);
  const next = nextInCycle(
    alike,
    alike.find(({ target }) => target === aim?.target),
  );
  const other = open.find(({ target, template }) => target === aim?.target && template !== aim.template);
  const take = (chosen: Aim | undefined) => (): void => chosen && void give({ type: 'aim', side, ...chosen });
  return [
    nextUnit(controls),
    { label: 'Next target', key: 'T', disabled: alike.length < 2, run: take(next) },
    {
      label: aim?.template ? 'Fire direct instead' : 'Use the template',
      key: 'G',
      role: 'listed',
      disabled: !other,
      why: 'Guns fire direct, or at an area.',
      run: take(other),
    },
    mainChoice(controls, 'Fire', 'Enter', { type: 'shoot', side }),
  ];
}

export function choicesOf(controls: MusketControls): PanelButton[] {
  const [side, question] = [controls.side.value, controls.question.value];
  if (side === null) return [];
  if (question === 'movement')
    return marchChoices(MOVEMENT_RULES, controls, side, ...forming(controls, side));
  return question === 'square'
    ? meeting(controls, side)
    : question === 'targets'
      ? aiming(controls, side)
      : [];
}

/** Says whether a click was taken as the selected unit's choice of target. */
export function aimAt(
  { state, side, question, ordered, give }: MusketControls,
  target: string | null,
): boolean {
  const aim = state.value.aims.find(({ unit }) => unit === ordered.value[0]);
  if (
    question.value !== 'targets' ||
    !aim ||
    !side.value ||
    target === null ||
    unitOf(state.value, target).side === side.value
  )
    return false;
  void give({ type: 'aim', side: side.value, ...aim, target });
  return true;
}
