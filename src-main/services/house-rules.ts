import { Refused } from '@shared/core/refusal';
import { listed } from '@shared/core/words';
import { checkedHouse, houseInWords, type House } from '@shared/workshop/house';
import type { Database } from '../store/database';
import { findNamed, itemsOfKind } from '../store/items';
import { documentsOf } from '../store/workshop';
import type { Handlers, ItemBehaviour } from './context';
import { create, kindOf, list, open, save, type DocumentKind } from './document-kind';

const HOUSES: DocumentKind<House> = {
  kind: 'house',
  checked: checkedHouse,
  ...documentsOf<House>('house', (house, catalog) => houseInWords(catalog, house)),
};

export const houseKind: ItemBehaviour = kindOf(HOUSES);

export function houseNamed(db: Database | undefined, name: string): House {
  const item = db && findNamed(db, 'house', name);
  if (item) return open(db, HOUSES, item.id).content;
  const names = (db ? itemsOfKind(db, 'house') : []).map((known) => `"${known.name}"`);
  const known = names.length > 0 ? `There are ${listed(names)}.` : 'None have been saved yet.';
  throw new Refused('not-found', `There are no house rules called "${name}". ${known}`);
}

export const houseHandlers: Handlers<'house'> = {
  'house.create': ({ db }, { name, content }) => create(db, HOUSES, name, content),
  'house.open': ({ db }, { id }) => open(db, HOUSES, id),
  'house.save': ({ db }, { content, ...at }) => save(db, HOUSES, at, content),
  'house.list': ({ db }) => list(db, HOUSES),
};
