import type { LogEntry } from '../record/campaign';
import type { Fact } from '../record/facts';
import type { ToldEvent } from '../record/told-events';

/** Other things happen while a dilemma waits. For the telling, its choice and what came of that are moved up to join it. */
export function withDilemmasWhole(log: readonly LogEntry[]): LogEntry[] {
  const posed = new Map<string, ToldEvent>();
  const retold = new Map<Fact, Fact[]>();
  for (const fact of log.flatMap(({ facts }) => facts)) {
    if (fact.type !== 'eventTold') continue;
    const question = posed.get(fact.side);
    if (fact.chosen === undefined) posed.set(fact.side, fact);
    else if (question?.title === fact.title) {
      const text = [question.text, `The choice was “${fact.chosen}”.`, fact.text].filter(Boolean).join(' ');
      retold.set(question, [{ ...question, text }]).set(fact, []);
      posed.delete(fact.side);
    }
  }
  return log.map((entry) => ({ ...entry, facts: entry.facts.flatMap((fact) => retold.get(fact) ?? [fact]) }));
}
