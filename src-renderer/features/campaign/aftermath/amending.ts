import type { Amendments } from '@shared/campaign/record/amendments';
import { useCampaign } from '../campaign-store';

type Line<List extends keyof Amendments> = Amendments[List][number];

/** Changes one line of the draft. `key` picks the line, and what it already says is kept. */
export function amendLine<List extends keyof Amendments>(
  list: List,
  key: Partial<Line<List>>,
  change: Partial<Line<List>>,
): Promise<void> {
  return useCampaign().amend((amendments) => {
    const lines: Line<List>[] = amendments[list];
    const old = lines.find((line) =>
      Object.entries(key).every(([field, value]) => line[field as keyof Line<List>] === value),
    );
    return {
      ...amendments,
      [list]: [...lines.filter((line) => line !== old), { ...old, ...key, ...change }],
    };
  });
}
