import { useRouter } from 'vue-router';
import type { Draft } from '@shared/sandbox/draft';
import { ask } from '../../client/ask';
import { pathOf } from '../../items/items';

/** Short enough to write down, and to pass on. */
export function anySeed(): string {
  return String(1000 + Math.floor(Math.random() * 9000));
}

/** Stores a new scenario, and opens it in the editor. */
export function useCreateScenario(): (name: string, content: Draft) => Promise<void> {
  const router = useRouter();
  return async (name, content) => {
    await router.push(pathOf((await ask('scenario.create', { name, content })).item));
  };
}

export function copyName(name: string): string {
  return `${name.slice(0, 105)} (my version)`;
}
