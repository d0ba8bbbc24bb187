import type { GameMove } from '@shared/api/games';
import type { Item, ItemKind } from '@shared/api/library';
import { Refused } from '@shared/core/refusal';
import { isSameGame } from '@shared/kit/rule-sets/version-id';
import { Move } from '@shared/own-games/move';
import { writtenRules } from '@shared/own-games/written';
import { loadCampaign, replaceTemplate, updateCampaign } from '../store/campaigns';
import { catalogOf } from '../store/catalog';
import type { Database } from '../store/database';
import { usesOfVersions } from '../store/games';
import { itemOf } from '../store/items';
import type { DocumentKind } from './document-kind';
import { ARMIES, HOUSE_RULES, PLANS, SCENARIOS } from './documents';

/** Works out the moved item, or refuses, and gives the function that stores it. */
type Mover = (db: Database, id: number, move: Move) => () => void;

function documentMover<Content>(
  kind: DocumentKind<Content>,
  moved: (move: Move, content: Content) => Content,
): Mover {
  return (db, id, move) => {
    const content = moved(move, kind.load(db, id));
    return () => kind.update(db, id, content);
  };
}

/** Matches and experiments are records of play, and stay on the version that they were played under. */
const MOVERS: Partial<Record<ItemKind, Mover>> = {
  army: documentMover(ARMIES, (move, army) => move.army(army)),
  scenario: documentMover(SCENARIOS, (move, draft) => move.scenario(draft)),
  house: documentMover(HOUSE_RULES, (move, house) => move.house(house)),
  plan: documentMover(PLANS, (move, plan) => move.plan(plan)),
  campaign(db, id, move) {
    const before = loadCampaign(db, id);
    const after = move.campaign(before);
    return () => {
      replaceTemplate(db, id, after);
      updateCampaign(db, id, before, after);
    };
  },
};

interface Behind {
  item: Item;
  from: string;
  mover: Mover;
}

/** The items that are for another version of this game, and are still in play. */
export function itemsBehind(
  db: Database,
  rules: string,
  uses: ReturnType<typeof usesOfVersions> = usesOfVersions(db),
): Behind[] {
  return uses.flatMap(({ id, kind, rules: from }) => {
    const mover = MOVERS[kind as ItemKind];
    if (!mover || from === rules || !isSameGame(from, rules)) return [];
    const item = itemOf(db, id);
    return item.finished ? [] : [{ item, from, mover }];
  });
}

function planned(db: Database, rules: string): (GameMove & { store?: () => void })[] {
  const catalog = catalogOf(db);
  const to = writtenRules(catalog, rules);
  return itemsBehind(db, to.id).map(({ item, from, mover }) => {
    try {
      const move = new Move(catalog, from, to.id);
      const store = mover(db, item.id, move);
      return { item, store, changes: [...move.changes], obstacle: null };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { item, changes: [], obstacle: error.message };
    }
  });
}

export function movesTo(db: Database, rules: string): GameMove[] {
  return planned(db, rules).map(({ item, changes, obstacle }) => ({ item, changes, obstacle }));
}

export function moveItems(db: Database, rules: string, ids: readonly number[]): void {
  const moves = planned(db, rules);
  for (const id of new Set(ids)) {
    const { store, obstacle = 'It is not on another version of this game.' } =
      moves.find(({ item }) => item.id === id) ?? {};
    if (!store)
      throw new Refused('cannot-move', `Nothing was moved, because of ${itemOf(db, id).name}. ${obstacle}`);
    store();
  }
}
