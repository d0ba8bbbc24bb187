import { inches, listed, percent } from '@shared/core/words';
import { chanceToPass } from '@shared/games/firefight/forecasts';
import { actingNow, activationTest, loansOpen } from '@shared/games/firefight/rules/activation';
import { deedBarred, paceOf } from '@shared/games/firefight/rules/orders';
import { MOVES, type Action, type Deed, type Man, type Pace } from '@shared/games/firefight/rules/state';
import { mayWithdraw } from '@shared/games/firefight/rules/turn';
import { mainChoice, type PanelButton } from '../../table/battle/choices';
import { selectNext } from '../../table/battle/keyboard';
import type { FirefightControls } from './controls';
import type { Gunnery } from './gunnery';

const PACES: Record<Pace, [label: string, key: string, why: string]> = {
  sprint: ['Sprint', 'V', 'Easy to spot, and no shot.'],
  advance: ['Move, fire', 'M', 'Combat pace, with a snap shot at the end.'],
  crawl: ['Crawl', 'C', 'Flat on the ground, where a wall hides him.'],
  edge: ['Corner', 'K', 'Slowly round it, watching.'],
};

function lending(
  { state: { value: state }, houseRules, give }: FirefightControls,
  side: string,
): PanelButton[] {
  const keys = ['Enter', ...'FGHJKLM'];
  const loans = loansOpen(state, side).slice(0, keys.length);
  return [
    ...loans.map(({ man, men }, at): PanelButton => ({
      label: `${listed(men.map(({ name }) => name))}: ${percent(chanceToPass(activationTest(state, man), houseRules.value))}`,
      key: keys[at] ?? '',
      role: 'listed',
      run: () => void give({ type: 'lend', side, unit: man.id }),
    })),
    { label: 'Lend no more', key: 'E', role: 'listed', run: () => void give({ type: 'endLending', side }) },
  ];
}

function acting(controls: FirefightControls, side: string, gunnery: Gunnery): PanelButton[] {
  const {
    state: { value: state },
    ordered,
    pace,
    give,
    draft,
  } = controls;
  if (gunnery.trial.value) return gunnery.choices.value;
  const now = actingNow(state);
  const picked = now.filter(({ id }) => ordered.value.includes(id));
  const men = picked.length > 0 ? picked : now;
  const barredFrom = (deed: Deed): string | undefined =>
    men.map((man) => deedBarred(state, man, deed)?.refusal.message).find(Boolean);
  const paces = MOVES.map((deed): PanelButton => {
    const [label, key, why] = PACES[deed];
    const run = (): unknown => (pace.value = pace.value === deed ? null : deed);
    return {
      label,
      key,
      pressed: pace.value === deed,
      disabled: !!barredFrom(deed),
      why: barredFrom(deed) ?? `${inches(paceOf(state, deed))}. ${why}`,
      run,
    };
  });
  const idly = (who: readonly Man[], deed: Deed): Action => ({
    type: 'act',
    side,
    orders: who.map((man) => ({
      unit: man.id,
      deed: deedBarred(state, man, deed) ? (deed === 'cover' ? 'watch' : 'cover') : deed,
    })),
  });
  const waited = now.some(({ turn }) => turn.waited);
  const withdrawal: PanelButton = {
    label: 'Withdraw, and give up the fight',
    key: 'Y',
    role: 'listed',
    run: () => void give({ type: 'withdraw', side }),
  };
  return [
    ...gunnery.choices.value,
    ...paces,
    {
      label: 'Take cover',
      key: 'H',
      why: 'It gives the enemy no reaction.',
      run: () => void give(idly(men, 'cover')),
    },
    {
      label: 'Wait',
      key: 'B',
      disabled: waited,
      why: waited ? 'He has waited once.' : 'Act after everyone else.',
      run: () => void give({ type: 'wait', side }),
    },
    ...(controls.free.value.length > 1
      ? [{ label: 'Next man', key: 'N', run: () => selectNext(controls, 1) }]
      : []),
    ...(mayWithdraw(state, side) && !draft.value ? [withdrawal] : []),
    mainChoice(controls, men.length > 1 ? `All ${men.length} watch` : 'Watch', 'E', idly(men, 'watch')),
  ];
}

export function choicesOf(controls: FirefightControls, gunnery: Gunnery): PanelButton[] {
  const [side, question] = [controls.side.value, controls.question.value];
  if (side === null) return [];
  return question === 'lending'
    ? lending(controls, side)
    : question === 'action'
      ? acting(controls, side, gunnery)
      : [];
}
