import type { Campaign } from './campaign';
import type { Fact } from './facts';

export type ToldEvent = Extract<Fact, { type: 'eventTold' }>;

/** The event that a fact tells of, in whichever format it was kept. */
export function toldEvent({ template }: Campaign, fact: Fact): ToldEvent | null {
  if (fact.type !== 'eventBefell') return fact.type === 'eventTold' ? fact : null;
  const { title = '', text = '', effect } = template.events?.[fact.event] ?? {};
  return {
    ...fact,
    type: 'eventTold',
    title,
    text,
    gifts: effect?.kind === 'mark' ? [effect.mark.name] : [],
  };
}
