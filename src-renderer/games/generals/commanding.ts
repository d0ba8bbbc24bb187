import { computed, ref, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue';
import { chanceThat } from '@shared/core/dice/odds';
import { counted, percent } from '@shared/core/words';
import { chanceOfTest, orderOdds } from '@shared/games/generals/forecasts';
import { awaitsOrder, postsOf, reaches, ride, type Post } from '@shared/games/generals/rules/command';
import { ambushesIn, sprungAt } from '@shared/games/generals/rules/deployment';
import { generalOf, MOVEMENT_RULES } from '@shared/games/generals/rules/movement';
import { POWERS } from '@shared/games/generals/rules/powers';
import { POWER_IDS, type Action, type PowerId, type Unit } from '@shared/games/generals/rules/state';
import { costOf, offersOf, type UsablePower } from '@shared/games/generals/rules/usable-powers';
import { pieceOf } from '@shared/games/generals/tabletop';
import { findUnit, unitOf, unitsOf } from '@shared/kit/forces';
import type { TableMark } from '../../stage/battlefield';
import { mainChoice, type PanelButton } from '../../table/battle/choices';
import { nextInCycle } from '../../table/battle/keyboard';
import { marchChoices } from '../../table/battle/marching';
import { ring } from '../../table/battle/marks';
import type { GeneralsControls } from './controls';

/** One thing that he could do, as a line of the panel and as marks on the table. */
interface Deed {
  text: string;
  action: Action;
  marks: TableMark[];
}

/** A power, or the ambush, or what the generals themselves can do. */
interface Menu {
  id: string;
  name: string;
  key: string;
  cost: number | null;
  summary: string;
  deeds: Deed[];
}

export interface Commanding {
  posts: ComputedRef<Post[]>;
  menus: ComputedRef<Menu[]>;
  menu: ComputedRef<Menu | undefined>;
  /** Those of the open menu, narrowed to the selected unit if it has any. */
  deeds: ComputedRef<Deed[]>;
  /** The one that Enter would do. */
  deed: ComputedRef<Deed | undefined>;
  pointed: ShallowRef<Deed | Menu | null>;
  marching: ComputedRef<PanelButton[]>;
  /** Every key. */
  choices: ComputedRef<PanelButton[]>;
  marks: ComputedRef<TableMark[]>;
  toggle(menu: string): void;
}

const KEYS: Record<PowerId, string> = {
  commit: 'M',
  relieve: 'R',
  feign: 'G',
  bend: 'B',
  open: 'P',
  envelop: 'V',
  rally: 'Y',
};

export function useCommanding(controls: GeneralsControls): Commanding {
  const { state, side, question, selected, houseRules, give } = controls;
  const [opened, place] = [ref<string | null>(null), ref(0)];
  const pointed = shallowRef<Deed | Menu | null>(null);
  const own = computed(() => (question.value === 'movement' ? side.value : null));
  const posts = computed(() => (own.value ? postsOf(state.value, own.value) : []));
  watch(state, () => ([opened.value, place.value, pointed.value] = [null, 0, null]));

  function deedOf({ action, text, placements, other }: UsablePower): Deed {
    const fresh = action.power === 'relieve' && findUnit(state.value, other ?? '');
    const chance = fresh ? ` (${percent(chanceOfTest(state.value, fresh, houseRules.value))})` : '';
    const ghosts = placements.map(({ unit, to }): TableMark => ({
      kind: 'ghost',
      piece: pieceOf(state.value, unitOf(state.value, unit)),
      pose: to,
      tone: 'chosen',
    }));
    return {
      action,
      text: `${unitOf(state.value, action.unit).name}: ${text}${chance}`,
      marks: [ring(action.unit, 'good'), ...ghosts],
    };
  }

  function springs(whose: string): Deed[] {
    return ambushesIn(state.value, whose).flatMap(({ unit, markers }) =>
      markers.flatMap((_, marker): Deed[] => {
        const sprung = sprungAt(state.value, whose, unit, marker);
        if ('refusal' in sprung) return [];
        const hidden = unitOf(state.value, unit);
        const marks: TableMark[] = [
          { kind: 'ghost', piece: pieceOf(state.value, hidden), pose: sprung.to, tone: 'chosen' },
        ];
        return [
          {
            text: `${hidden.name}: at marker ${'ABC'.charAt(marker)}`,
            action: { type: 'spring', side: whose, unit, marker },
            marks,
          },
        ];
      }),
    );
  }

  function conduct(whose: string): Deed[] {
    return posts.value.flatMap(({ id: unit, hero: { name, leading } }): Deed[] => {
      const rides = unitsOf(state.value, whose).flatMap((host): Deed[] => {
        const action = { type: 'ride', side: whose, unit, to: host.id } as const;
        return 'events' in ride(state.value, action)
          ? [{ text: `${name} rides to ${host.name}`, action, marks: [ring(host.id, 'good')] }]
          : [];
      });
      const text = `${name} ${leading ? 'keeps out of' : 'joins'} his unit’s melees`;
      return [
        { text, action: { type: 'lead', side: whose, unit, leading: !leading }, marks: [ring(unit, 'good')] },
        ...rides,
      ];
    });
  }

  /** The selected units if they await an order, and each division's that do. */
  function orders(whose: string): Deed[] {
    const waiting = unitsOf(state.value, whose).filter((unit) => awaitsOrder(state.value, unit));
    return posts.value.flatMap((post) => {
      const division = waiting.filter((unit) => generalOf(state.value, unit)?.id === post.id);
      const picked = division.filter(({ id }) => selected.value.some((unit) => unit.id === id));
      const chance = percent(chanceThat(orderOdds(post, houseRules.value), (moves) => moves > 0));
      return [picked.length < division.length ? picked : [], division].flatMap((units): Deed[] => {
        const whom =
          units === division
            ? 'his whole division'
            : units.length === 1
              ? units[0]?.name
              : counted(units.length, 'unit');
        const action: Action = { type: 'order', side: whose, units: units.map(({ id }) => id) };
        return units.length > 0
          ? [
              {
                text: `${post.hero.name} orders ${whom} (${chance})`,
                action,
                marks: units.map(({ id }) => ring(id, 'good')),
              },
            ]
          : [];
      });
    });
  }

  const menus = computed((): Menu[] => {
    const whose = own.value;
    if (!whose) return [];
    const free = (id: string, name: string, key: string, summary: string, deeds: Deed[]): Menu => ({
      id,
      name,
      key,
      cost: null,
      summary,
      deeds,
    });
    const powers = POWER_IDS.map((id) => ({
      id,
      ...POWERS[id],
      key: KEYS[id],
      cost: costOf(state.value, id),
      deeds: offersOf(state.value, whose, id).map(deedOf),
    }));
    return [
      ...(state.value.options.command === 'points'
        ? powers
        : [
            free(
              'order',
              'Give an order',
              'R',
              'A roll for one, two or three moves. A failure ends that general’s orders.',
              orders(whose),
            ),
          ]),
      ...(ambushesIn(state.value, whose).length > 0
        ? [free('spring', 'Ambush', 'K', 'Spring it at one of its markers.', springs(whose))]
        : []),
      free(
        'general',
        'General',
        'J',
        'He adds dice to a melee that he joins, and may be killed.',
        conduct(whose),
      ),
    ];
  });
  const menu = computed(() => menus.value.find(({ id }) => id === opened.value));
  const deeds = computed(() => {
    const all = menu.value?.deeds ?? [];
    const his = all.filter(({ marks }) =>
      marks.some((mark) => mark.kind === 'ring' && mark.piece === selected.value[0]?.id),
    );
    return his.length > 0 ? his : all;
  });
  const deed = computed(() => deeds.value[place.value] ?? deeds.value[0]);

  function toggle(id: string): void {
    [opened.value, place.value, pointed.value, controls.moveRequest.value] = [
      opened.value === id ? null : id,
      0,
      null,
      null,
    ];
  }

  /** A division moves as one line, but for those who are out of their general's reach. */
  function nextDivision(): void {
    const general = nextInCycle(
      posts.value.map(({ hero }) => hero.id),
      selected.value.length > 1 ? selected.value[0]?.division : null,
    );
    const lead = selected.value.length === 1 ? selected.value[0]?.division : general;
    const post = posts.value.find(({ hero }) => hero.id === lead);
    const follows = (unit: Unit): boolean =>
      unit.division === lead && (!post || reaches(state.value, post, unit));
    controls.select(controls.free.value.filter((id) => follows(unitOf(state.value, id))));
  }

  const marching = computed(() =>
    own.value
      ? [
          ...marchChoices(MOVEMENT_RULES, controls).with(1, {
            label: 'Division',
            key: 'L',
            run: nextDivision,
          }),
          mainChoice(controls, 'End movement', 'E', { type: 'endMovement', side: own.value }),
        ]
      : [],
  );
  const choices = computed((): PanelButton[] => {
    const chosen = deed.value;
    const within: PanelButton[] = [
      { label: 'Do it', key: 'Enter', disabled: !chosen, run: () => chosen && void give(chosen.action) },
      { label: 'Next', key: 'T', run: () => (place.value = (place.value + 1) % deeds.value.length) },
      { label: 'Back', key: 'Escape', run: () => (opened.value = null) },
    ];
    const keys = menus.value.map(({ id, name, key, deeds: all }) => ({
      label: name,
      key,
      disabled: all.length === 0,
      run: () => toggle(id),
    }));
    return [...(menu.value ? within : marching.value), ...keys];
  });
  const marks = computed((): TableMark[] => {
    const at = pointed.value ?? deed.value;
    return !at
      ? []
      : 'deeds' in at
        ? at.deeds.flatMap((it) => it.marks.filter(({ kind }) => kind === 'ring'))
        : at.marks;
  });
  return { posts, menus, menu, deeds, deed, pointed, marching, choices, marks, toggle };
}
