import { shallowReactive, watch } from 'vue';
import type { NameStyle } from '@shared/campaign/atlas/names';
import { REAL_TABLE, type PaperUnit } from '@shared/campaign/real-table';
import { asPaperUnits } from '@shared/campaign/typed-roster';
import type { ArmyList } from '@shared/kit/armoury';
import { liveryFor } from '@shared/kit/liveries';
import type { TemplateRequest } from '@shared/ready-campaigns';
import { ask } from '../../../client/ask';
import { useStored } from '../../../client/stored';
import { armiesOnOffer, useOwnArmies } from '../../armies/own-armies';
/** An army that a nation could be given. */
export interface RealmArmy {
  value: string;
  label: string;
  group: string;
  list: ArmyList;
}

export const SIZES = [
  { value: 4, label: 'Small' },
  { value: 7, label: 'Middling' },
  { value: 12, label: 'Large' },
];

/** What the user has chosen for a generated war of several nations. */
export interface RealmsForm {
  rules: string;
  nations: number;
  /** Places for each nation. */
  size: number;
  style: NameStyle;
  /** By seat. */
  picked: (RealmArmy | undefined)[];
  readonly armies: RealmArmy[];
  readonly request: TemplateRequest;
}

export function useRealmsForm(): RealmsForm {
  const own = useOwnArmies();
  const rosters = useStored(() => ask('roster.list', {}), []);
  const form: RealmsForm = shallowReactive({
    rules: REAL_TABLE,
    nations: 5,
    size: 7,
    style: 'english',
    picked: [],
    get armies(): RealmArmy[] {
      if (form.rules !== REAL_TABLE)
        return armiesOnOffer(form.rules, own.value).map(({ key, own, list }) => ({
          value: key,
          label: list.side.name,
          group: own ? 'Your armies' : 'Ready-made',
          list,
        }));
      return rosters.value.flatMap(({ item, content }) => {
        const list = paperList(item.name, asPaperUnits(content));
        return isArmy(list)
          ? [{ value: String(item.id), label: item.name, group: 'Your rosters', list }]
          : [];
      });
    },
    get request(): TemplateRequest {
      const { rules, nations, size, style, picked } = form;
      const seated = picked.slice(0, nations).map((army) => army?.list);
      return { rules, nations, places: Math.min(100, nations * size), style, seated };
    },
  });
  watch(
    () => form.rules,
    () => (form.picked = []),
  );
  return form;
}

export function paperList(name: string, units: PaperUnit[]): ArmyList<PaperUnit> {
  return { side: { ...liveryFor(name, []), id: 'list' }, units };
}

export function isArmy({ units }: ArmyList<PaperUnit>): boolean {
  return units.some(({ isHero }) => !isHero);
}
