import { computed, ref, watch, type ComputedRef, type Ref } from 'vue';
import {
  bodyOf,
  canInvoke,
  costOf,
  fallsOnAll,
  heroWith,
  likeliestTarget,
  powerForecast,
  powersKnownTo,
  targetBarred,
  targetsOf,
  type Action,
  type Power,
  type Unit,
} from '@shared/games/madison-hill';
import { findUnit } from '@shared/kit/forces';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { TableMark } from '../../stage/battlefield';
import type { PanelButton } from '../../table/battle/choices';
import { nextInCycle } from '../../table/battle/keyboard';
import { ring } from '../../table/battle/marks';
import type { OddsSummary } from '../../table/battle/order-preview';
import type { HillControls } from './controls';
import { fateOdds } from './odds';

interface PowerButton {
  power: Power;
  key: string;
  /** Why it cannot be tried now. */
  why: string | null;
}

/** The prayer or spell that he is making ready. */
export interface Magic {
  heroes: ComputedRef<Unit[]>;
  hero: ComputedRef<Unit | undefined>;
  offers: ComputedRef<PowerButton[]>;
  power: ComputedRef<Power | undefined>;
  /** Whom it will fall on. */
  targets: ComputedRef<Unit[]>;
  /** Why the unit that he last clicked cannot be the target. */
  objection: Ref<string | null>;
  dice: Ref<number>;
  forecast: ComputedRef<OddsSummary | null>;
  marks: ComputedRef<TableMark[]>;
  choices: ComputedRef<
    Record<'hero' | 'target' | 'dice' | 'invoke' | 'end', PanelButton> & { powers: PanelButton[] }
  >;
  choose(hero: string): void;
  claims(piece: string | null): boolean;
}

const KEYS = ['F', 'G', 'H', 'J', 'K', 'Y', 'C', 'V', 'B', 'M'];

export function useMagic(controls: HillControls): Magic {
  const { state, side, question, houseRules } = controls;
  const [heroId, powerId, targetId] = [ref(''), ref(''), ref('')];
  const dice = ref(2);
  const objection = ref<string | null>(null);

  const heroes = computed(() =>
    question.value === 'magic'
      ? state.value.units.filter((unit) => unit.side === side.value && canInvoke(state.value, unit))
      : [],
  );
  const hero = computed(() => heroes.value.find(({ id }) => id === heroId.value) ?? heroes.value[0]);
  const offers = computed((): PowerButton[] => {
    const invoker = hero.value;
    if (!invoker) return [];
    return powersKnownTo(state.value, invoker).map((power, index) => {
      const poor =
        power.school === 'miracle' &&
        Math.max(power.price, costOf(state.value, invoker, power)) > invoker.favor;
      const why = poor
        ? 'Too little favor'
        : targetsOf(state.value, invoker, power).length === 0
          ? 'No target'
          : null;
      return { power, key: KEYS[index] ?? '', why };
    });
  });
  const power = computed(() => {
    const open = offers.value.filter(({ why }) => !why).map((offer) => offer.power);
    return open.find(({ id }) => id === powerId.value) ?? open[0];
  });
  const possible = computed(() =>
    hero.value && power.value ? targetsOf(state.value, hero.value, power.value) : [],
  );
  const targets = computed(() => {
    if (!hero.value || !power.value) return [];
    if (fallsOnAll(power.value)) return possible.value;
    const target =
      possible.value.find(({ id }) => id === targetId.value) ??
      likeliestTarget(state.value, hero.value, power.value);
    return target ? [target] : [];
  });
  watch(
    [() => hero.value?.id, () => power.value?.id],
    () => ([targetId.value, objection.value] = ['', null]),
  );

  const forecast = computed(() => {
    const [target] = targets.value;
    const [invoker, chosen] = [hero.value, power.value];
    if (!invoker || !chosen || !target) return null;
    return fateOdds(
      target.name,
      namingRules(houseRules.value, (rules) =>
        powerForecast(state.value, invoker, chosen, target, chosen.price, rules),
      ),
    );
  });

  const marks = computed((): TableMark[] => {
    const from = hero.value && bodyOf(state.value, hero.value);
    if (!from) return [];
    const rings = possible.value.map(({ id }) => ring(id, 'plain'));
    const aimed = targets.value.flatMap((unit): TableMark[] => {
      const [body, tone] = [
        bodyOf(state.value, unit) ?? unit,
        unit.side === from.side ? 'good' : 'bad',
      ] as const;

      return body === from
        ? [ring(unit.id, tone)]
        : [
            ring(unit.id, tone),
            { kind: 'arrow', points: [from, body], tone, label: power.value?.name ?? '' },
          ];
    });
    return [ring(from.id, 'chosen'), ...rings, ...aimed];
  });

  function action(): Action | undefined {
    const [target] = targets.value;
    if (!hero.value || !power.value || !target) return undefined;
    const common = { side: hero.value.side, unit: hero.value.id, power: power.value.id, target: target.id };
    return power.value.school !== 'spell'
      ? { type: 'pray', ...common }
      : { type: 'cast', ...common, dice: dice.value };
  }

  const choices = computed((): Magic['choices']['value'] => {
    const spell = power.value?.school === 'spell';
    const go = action();
    return {
      powers: offers.value.map(({ power: { id, name }, key, why }) => ({
        label: name,
        key,
        disabled: why !== null,
        run: () => (powerId.value = id),
      })),
      hero: {
        label: 'Next hero',
        key: 'N',
        disabled: heroes.value.length < 2,
        run: () => (heroId.value = nextInCycle(heroes.value, hero.value)?.id ?? ''),
      },
      target: {
        label: 'Next target',
        key: 'T',
        disabled: possible.value.length <= targets.value.length,
        run: () => (targetId.value = nextInCycle(possible.value, targets.value[0])?.id ?? ''),
      },
      dice: { label: 'Dice', key: 'R', disabled: !spell, run: () => (dice.value = (dice.value % 3) + 1) },
      invoke: {
        label: spell ? 'Cast' : power.value?.school === 'ability' ? 'Use' : 'Pray',
        key: 'Enter',
        disabled: !go,
        run: () => go && void controls.give(go),
      },
      end: {
        label: 'Pass',
        key: 'E',
        run: () => side.value !== null && void controls.give({ type: 'endMagic', side: side.value }),
      },
    };
  });

  /** Where a regiment is the wrong kind of target, the objection that matters is the one to its hero. */
  function objectionTo(clicked: Unit): string | null {
    const [invoker, chosen] = [hero.value, power.value];
    if (!invoker || !chosen) return null;
    const refusals = [clicked, heroWith(state.value, clicked) ?? clicked].map(
      (unit) => targetBarred(state.value, invoker, chosen, unit)?.refusal,
    );
    return (refusals.find((it) => it?.code !== 'wrong-target') ?? refusals[0])?.message ?? null;
  }

  /** A click on a possible target aims at it, and a second click at the hero in it. Otherwise one on a hero of his picks him. */
  function claims(piece: string | null): boolean {
    const clicked = findUnit(state.value, piece ?? '');
    const within = (units: readonly Unit[]): Unit[] =>
      units.filter((unit) => clicked && bodyOf(state.value, unit) === clicked);
    const target = nextInCycle(within(possible.value), targets.value[0]);
    const [other] = within(heroes.value);
    if (target) targetId.value = target.id;
    else if (other) heroId.value = other.id;
    objection.value = clicked && !target && !other ? objectionTo(clicked) : null;
    return Boolean(target ?? other);
  }

  return {
    heroes,
    hero,
    offers,
    power,
    targets,
    objection,
    dice,
    forecast,
    marks,
    choices,
    claims,
    choose: (id) => (heroId.value = id),
  };
}
