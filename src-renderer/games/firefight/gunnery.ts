import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import { counted, percent, sentenceCase } from '@shared/core/words';
import { blastOdds, chanceToPass, shotOdds } from '@shared/games/firefight/forecasts';
import { actingNow } from '@shared/games/firefight/rules/activation';
import { likeliestTarget, mayFireAt, rateOf, shareOf } from '@shared/games/firefight/rules/fire';
import { canThrowTo, caughtBy } from '@shared/games/firefight/rules/grenades';
import { deedBarred, orderBarred } from '@shared/games/firefight/rules/orders';
import { testBy } from '@shared/games/firefight/rules/rolls';
import { coverDice, coverSeen } from '@shared/games/firefight/rules/sight';
import {
  isUnderFire,
  spottedBy,
  type Action,
  type Man,
  type Order,
} from '@shared/games/firefight/rules/state';
import { COVER_WORDS, DEED_NAMES } from '@shared/games/firefight/rules/words';
import { unitsOf } from '@shared/kit/forces';
import { round } from '@shared/space/outlines';
import { bearing, distance, pointOf, towards, type Point } from '@shared/space/pose';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { TableMark } from '../../stage/battlefield';
import type { PanelButton } from '../../table/battle/choices';
import { nextInCycle } from '../../table/battle/keyboard';
import { ring } from '../../table/battle/marks';
import { refusedPreview, type OrderPreview } from '../../table/battle/order-preview';
import type { FirefightControls } from './controls';

/** The shot or the throw that he is lining up. */
export interface Gunnery {
  /** The man who would fire, if one is picked and it is his go. */
  shooter: ComputedRef<Man | undefined>;
  choices: ComputedRef<PanelButton[]>;
  /** The throw, while he is placing it. */
  trial: ComputedRef<OrderPreview<Action> | null>;
  marks: ComputedRef<TableMark[]>;
  claims(piece: string | null, at: Point): boolean;
}

export function useGunnery(controls: FirefightControls): Gunnery {
  const { state, side, question, ordered, houseRules, give, moveRequest, pace } = controls;
  const picked = shallowRef<readonly string[]>([]);
  /** Where the grenade is to go; null while he is not throwing. */
  const throwing = shallowRef<Point | null>(null);

  const shooter = computed(() =>
    question.value === 'action' && ordered.value.length === 1
      ? actingNow(state.value).find(({ id }) => id === ordered.value[0])
      : undefined,
  );
  const open = computed(() => {
    const man = shooter.value;
    return man && !deedBarred(state.value, man, 'suppress')
      ? spottedBy(state.value, man.side).filter((enemy) =>
          mayFireAt(state.value, { ...man, deed: 'suppress' }, enemy, 'suppressing'),
        )
      : [];
  });
  const targets = computed((): Man[] => {
    const chosen = picked.value.flatMap((id) => open.value.find((enemy) => enemy.id === id) ?? []);
    const usual =
      shooter.value &&
      (likeliestTarget(state.value, { ...shooter.value, deed: 'aim' }, open.value) ?? open.value[0]);
    return chosen.length > 0 ? chosen : usual ? [usual] : [];
  });
  watch(shooter, () => ([picked.value, throwing.value] = [[], null]));

  function ordering(order: Order): Action {
    return { type: 'act', side: side.value ?? '', orders: [order] };
  }

  /** The odds take it that he has not been spotted, unless he has been shot at. */
  function shot(man: Man, target: Man, deed: 'aim' | 'suppress', key: string): PanelButton {
    const idle = {
      label: DEED_NAMES[deed],
      key,
      role: 'listed',
      disabled: true,
      run: () => undefined,
    } as const;
    const all = deed === 'aim' ? [target] : targets.value;
    const order = { unit: man.id, deed, targets: all.map(({ id }) => id) };
    const barred = orderBarred(state.value, man, order);
    if (barred) return { ...idle, why: barred.refusal.message };
    const kind = deed === 'aim' ? 'aimed' : 'suppressing';
    const firing = { ...man, deed, spotted: man.spotted || isUnderFire(state.value, man) };
    const rate = shareOf(rateOf(state.value, man, kind), all.length, 0);
    const { down, suppressed, withRules } = namingRules(houseRules.value, (rules) =>
      shotOdds(state.value, firing, target, kind, rate, rules),
    );
    return {
      ...idle,
      disabled: false,
      run: () => void give(ordering(order)),
      label: `${deed === 'aim' ? 'Aim' : 'Suppress'}: down ${percent(down)}, suppressed ${percent(suppressed)}`,
      why: [`${DEED_NAMES[deed]} at ${target.name}, unless a reaction comes first.`, withRules]
        .filter(Boolean)
        .join(' '),
    };
  }

  const trial = computed((): OrderPreview<Action> | null => {
    const [man, at] = [shooter.value, throwing.value];
    if (!man || !at) return null;
    const order: Order = { unit: man.id, deed: 'grenade', to: at };
    const barred = orderBarred(state.value, man, order);
    const tone = barred ? 'bad' : 'fire';
    const marks: TableMark[] = [
      { kind: 'area', outline: round(at.x, at.y, state.value.options.blast), tone },
      { kind: 'arrow', points: [man, at], tone },
    ];
    if (barred) return refusedPreview(at, barred.refusal, marks);
    const caught = caughtBy(state.value, at, [
      ...spottedBy(state.value, man.side),
      ...unitsOf(state.value, man.side),
    ]);
    return {
      action: ordering(order),
      marks,
      at,
      problem: null,
      forecasts: [],
      title: `Grenade: on the mark ${percent(chanceToPass(testBy(state.value.options, man, 'throw'), houseRules.value))}`,
      notes: caught.map(
        ({ man: victim, cover }) =>
          `${victim.name}, ${COVER_WORDS[cover]}: down ${percent(blastOdds(state.value, man, victim, cover, houseRules.value))}`,
      ),
    };
  });

  const choices = computed((): PanelButton[] => {
    const [man, [target], action] = [shooter.value, targets.value, trial.value?.action];
    const next = (): void => {
      const among = throwing.value && man ? spottedBy(state.value, man.side) : open.value;
      const enemy = nextInCycle(
        among,
        among.find((it) => (throwing.value ? distance(it, throwing.value) < 0.1 : it === targets.value[0])),
      );
      if (enemy && throwing.value) throwing.value = pointOf(enemy);
      else if (enemy) picked.value = [enemy.id];
    };
    if (throwing.value)
      return [
        { label: 'Next enemy', key: 'T', run: next },
        { label: 'Put it away', key: 'G', run: () => (throwing.value = null) },
        {
          label: 'Throw',
          key: 'Enter',
          role: 'main',
          disabled: !action,
          run: () => action && void give(action),
        },
      ];
    const barred = man && deedBarred(state.value, man, 'grenade');
    const takeUp = (from: Man): void => {
      const near = [...targets.value, ...spottedBy(state.value, from.side)].find((enemy) =>
        canThrowTo(state.value, from, enemy),
      );
      [moveRequest.value, pace.value, throwing.value] = [
        null,
        null,
        pointOf(near ?? towards(from, from.facing, 5)),
      ];
    };
    return [
      ...(man && target ? [shot(man, target, 'aim', 'F'), shot(man, target, 'suppress', 'R')] : []),
      ...(open.value.length > 1 ? [{ label: 'Next target', key: 'T', run: next }] : []),
      {
        label: `Grenade${man ? ` (${man.grenades})` : ''}`,
        key: 'G',
        disabled: !man || !!barred,
        why: barred?.refusal.message,
        run: () => man && takeUp(man),
      },
    ];
  });

  const marks = computed((): TableMark[] => {
    const man = shooter.value;
    if (!man || throwing.value || controls.draft.value) return [];
    const arrows = targets.value.map((target): TableMark => {
      const cover = coverSeen(state.value, target, { ...man, deed: 'aim' });
      const dice = cover ? coverDice(state.value, cover) : 0;
      const label = `${sentenceCase(COVER_WORDS[cover ?? 'unseen'])}${dice > 0 ? `: ${counted(dice, 'cover die', 'cover dice')}` : ''}`;
      return {
        kind: 'arrow',
        points: [man, towards(target, bearing(target, man), 0.7)],
        tone: 'fire',
        label,
      };
    });
    return [
      ...open.value.map(({ id }) => ring(id, targets.value.some((it) => it.id === id) ? 'bad' : 'fire')),
      ...arrows,
    ];
  });

  return {
    shooter,
    choices,
    trial,
    marks,
    /** A second enemy close to the first shares the burst, and another click on either leaves him alone in it. */
    claims(piece, at) {
      if (throwing.value) throwing.value = pointOf(at);
      const [enemy, [first]] = [open.value.find(({ id }) => id === piece), targets.value];
      if (throwing.value || !enemy) return throwing.value !== null;
      const joins =
        first &&
        picked.value.length > 0 &&
        !picked.value.includes(enemy.id) &&
        distance(first, enemy) <= state.value.options.spread;
      picked.value = joins ? [...picked.value, enemy.id] : [enemy.id];
      return true;
    },
  };
}
