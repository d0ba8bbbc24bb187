import { Dices, FileDown, FlaskConical, Package, Printer, Shield, Trash2 } from '@lucide/vue';
import type { ShallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { SANDFILE } from '@shared/api/files';
import type { OwnGame } from '@shared/api/games';
import { present } from '@shared/core/refusal';
import type { Scenario } from '@shared/core/scenario';
import { experimentOn } from '@shared/workshop/playtest/design';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useNotices } from '../../client/notices';
import { loadOwnGames } from '../../client/own-games';
import { libraryChanged, useStored } from '../../client/stored';
import { offerUndo } from '../../items/deleting';
import { pathOf } from '../../items/items';
import { saveFile } from '../../items/saving';
import { usePrinting } from '../../items/sharing';
import type { MenuAction } from '../../ui/ActionMenu.vue';
import { useFavouriteRules } from '../armies/favourite-rules';

/** Null until it has been read. The catalog then knows every version that it names. */
export function useStoredGames<Games>(read: () => Promise<Games>): ShallowRef<Games | null> {
  return useStored(async () => {
    const games = await read();
    await loadOwnGames();
    return games;
  }, null);
}

/** The game's first army against itself. */
export function firstScenarioOf(rules: string): Scenario {
  return present(useCatalog().ruleSet(rules).scenarios[0], 'scenario');
}

export async function exportVersion(rules: string): Promise<void> {
  const saved = await ask('game.export', { rules });
  if (saved) useNotices().say(`Saved as ${saved.file}`);
}

export interface GameActions {
  play(scenario: string): Promise<void>;
  /** Opens it in the designer. A game on the shelf is copied. */
  change(rules: string): Promise<void>;
  /** All that can be done with a game, but for playing it, changing it and reading its rulebook. */
  othersFor(game: OwnGame): MenuAction[];
  /** Those of them that need no item in the library, and so suit a game on the shelf. */
  usesOf(rules: string): MenuAction[];
}

export function useGameActions(): GameActions {
  const [router, favourite] = [useRouter(), useFavouriteRules()];

  async function play(scenario: string): Promise<void> {
    const { item } = await ask('match.create', { scenario });
    await router.push(`${pathOf(item)}?open=start`);
  }

  async function change(rules: string): Promise<void> {
    await router.push(pathOf(await ask('design.ofGame', { rules })));
  }

  async function playtest(rules: string): Promise<void> {
    const content = experimentOn(useCatalog(), firstScenarioOf(rules));
    const name = `Playtest of ${useCatalog().ruleSet(rules).name}`;
    const made = await ask('experiment.create', { name, content });
    await router.push({ path: pathOf(made.item), query: { run: 1 } });
  }

  async function goTo(path: string, rules: string): Promise<void> {
    favourite.rules = rules;
    await router.push(path);
  }

  async function remove({ item }: OwnGame): Promise<void> {
    await router.push('/games');
    await ask('library.delete', { id: item.id });
    libraryChanged();
    await offerUndo(item.name);
  }

  function usesOf(rules: string): MenuAction[] {
    return [
      { label: 'Quick battle', icon: Dices, run: () => goTo('/new/quick', rules) },
      { label: 'Armies', icon: Shield, run: () => goTo('/armies', rules) },
      { label: 'Playtest', icon: FlaskConical, run: () => playtest(rules) },
      {
        label: 'Reference sheet…',
        icon: Printer,
        run: () => usePrinting().offer({ of: { rules }, pages: ['reference'] }),
      },
      { label: 'Export to edit…', icon: FileDown, run: () => exportVersion(rules) },
    ];
  }

  function othersFor(game: OwnGame): MenuAction[] {
    const of = { id: game.item.id };
    return [
      ...usesOf(game.rules),
      { label: 'Share…', icon: Package, run: () => saveFile({ of, product: 'whole', format: SANDFILE }) },
      { label: 'Delete', icon: Trash2, run: () => remove(game) },
    ];
  }

  return { play, change, othersFor, usesOf };
}
