// The set-up form. It is a store, so that what was typed is still there after a look at another screen.
import { defineStore } from 'pinia';
import { computed, reactive, ref, watch } from 'vue';
import type { Temperament } from '@shared/core/temperament';
import type { CampaignLink } from '@shared/general/campaign-link';
import { dealtGround, zonesOf, type Ground, type Zone } from '@shared/general/ground';
import { MISSIONS, usualObjective, type Mission } from '@shared/general/missions';
import { guessPeriod, type Period } from '@shared/general/periods';
import { dealtCommander, type ArmyId, type ListedUnit, type Setup } from '@shared/general/setup';
import type { BattleView } from '@shared/general/shown/view';

export interface ListDraft {
  /** What was typed, or null if the units came from somewhere else. */
  text: string | null;
  /** Where they came from. */
  source: string;
  /** The game that an imported list is for. */
  gameSystem?: string;
  units: ListedUnit[];
}

export function emptyList(): ListDraft {
  return { text: '', source: '', units: [] };
}

export const useGeneralDraft = defineStore('general-draft', () => {
  const name = ref('');
  const lists = reactive<Record<ArmyId, ListDraft>>({ enemy: emptyList(), mine: emptyList() });
  const link = ref<CampaignLink | null>(null);
  const lot = crypto.randomUUID();
  const ground = ref<Ground>(dealtGround(3, 3, lot));
  const crossing = ref<Setup['crossing']>(2);
  const mission = ref<Mission>('battle');
  const character = ref<Temperament | null>(null);
  /** What the player has chosen in place of what is guessed or dealt. */
  const chosen = reactive<{ period?: Period; commander?: string; objective?: Zone }>({});

  const period = computed(
    () =>
      chosen.period ??
      guessPeriod(
        [lists.enemy, lists.mine].flatMap(({ gameSystem = '', units }) => [
          gameSystem,
          ...units.map((unit) => unit.name),
        ]),
      ),
  );
  const commander = computed(() => chosen.commander || dealtCommander(period.value, lot));
  const objective = computed(() => {
    const isChosen =
      MISSIONS[mission.value].objectiveAt !== null && zonesOf(ground.value).includes(chosen.objective ?? '');
    return (isChosen && chosen.objective) || usualObjective(ground.value, mission.value);
  });
  watch(mission, () => delete chosen.objective, { flush: 'sync' });

  const setup = computed<Omit<Setup, 'surprises'>>(() => ({
    enemy: lists.enemy.units,
    mine: lists.mine.units,
    period: period.value,
    ground: ground.value,
    crossing: crossing.value,
    mission: mission.value,
    objective: objective.value,
    commander: commander.value,
    character: character.value,
  }));

  function deal(): void {
    ground.value = dealtGround(ground.value.columns, ground.value.rows, crypto.randomUUID());
  }

  /** The ground that a campaign's battle is fought on, in any number of zones. */
  let field: ((columns: number, rows: number) => Ground) | null = null;

  function lay(given: typeof field): void {
    field = given;
    if (field) resize();
  }

  function resize(columns: number = ground.value.columns, rows: number = ground.value.rows): void {
    ground.value = field?.(columns, rows) ?? dealtGround(columns, rows, crypto.randomUUID());
  }

  /** Lets go of a campaign's battle, with its armies. */
  function unlink(): void {
    if (!link.value) return;
    [link.value, name.value, lists.enemy, lists.mine] = [null, '', emptyList(), emptyList()];
    [character.value, mission.value, field] = [null, 'battle', null];
    delete chosen.commander;
  }

  /** The same armies and ground, for him to make another plan. */
  function repeat(view: BattleView, source: string): void {
    unlink();
    for (const army of ['enemy', 'mine'] as const) {
      const units = view.units.filter((unit) => unit.army === army);
      lists[army] = {
        text: null,
        source,
        units: units.map((it) => ({ name: it.name, kind: it.kind, strength: it.fullStrength })),
      };
    }
    [ground.value, crossing.value, mission.value, character.value] = [
      view.ground,
      view.crossing,
      view.mission,
      view.character,
    ];
    Object.assign(chosen, {
      period: view.period,
      commander: view.commander,
      objective: view.objective ?? undefined,
    });
  }

  return {
    name,
    lists,
    link,
    ground,
    crossing,
    mission,
    character,
    chosen,
    setup,
    deal,
    lay,
    resize,
    unlink,
    repeat,
  };
});
