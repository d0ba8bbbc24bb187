import { clamp } from '../../space/pose';
import type { Chart, Spot } from '../chart';
import type { Site } from './chart-edits';
import { redrawn, type Plan } from './plan';

export type Lettering = Chart['names'][number];

/** What can be moved with the lettering tool. A name's id is its number among the chart's names. */
export function labelsOf({ chart, picture }: Plan): Site[] {
  const ornaments = [
    { id: 'cartouche', name: 'The title', at: chart.cartouche },
    { id: 'compass', name: 'The compass', at: chart.compass },
  ];
  const names = chart.names.flatMap(({ text, at, overPicture }, index) =>
    !picture || overPicture ? [{ id: String(index), name: text, at }] : [],
  );
  return picture ? names : [...ornaments, ...names];
}

export function withLabelMoved(plan: Plan, id: string, [x, y]: Spot): Plan {
  const { chart } = plan;
  const at: Spot = [Math.round(clamp(x, 30, chart.width - 30)), Math.round(clamp(y, 30, chart.height - 30))];
  const names = chart.names.map((name, index) => (String(index) === id ? { ...name, at } : name));
  return {
    ...plan,
    chart: { ...chart, names, ...((id === 'cartouche' || id === 'compass') && { [id]: at }) },
  };
}

/** Writes the name with that number, which may be the next one, or with null rubs it out. */
export function withLettering(plan: Plan, number: number, name: Lettering | null): Plan {
  const written = name && plan.picture ? { ...name, overPicture: true } : name;
  return redrawn(plan, ({ chart }) => chart.names.splice(number, 1, ...(written ? [written] : [])));
}
