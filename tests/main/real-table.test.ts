import { expect, test } from 'vitest';
import { sandfileOf, storeSandfile } from '@main/services/exchange';
import { write } from '@main/store/database';
import { insertMatch } from '@main/store/matches';
import { isOver } from '@shared/core/match/loop';
import { openFights } from '@shared/core/match/record';
import { library } from '../support/library';
import { atRealTable, playedOn, rulesOf } from '../support/real-table';

test('a battle that waits for his fights travels in a file, is finished there, and has a report', async () => {
  const rules = rulesOf('raygun');
  let match = atRealTable(rules, rules.scenarios[0], { ownFights: true });
  while (!isOver(match) && (match.state.turn < 3 || openFights(match).length === 0))
    match = playedOn(match).match;
  const [mine, his] = [library(), library()];
  const id = write(mine.db, () => insertMatch(mine.db, 'At the club', match));
  const item = sandfileOf(mine.db, id);
  write(his.db, () => storeSandfile(his.db, { item: JSON.parse(JSON.stringify(item.item)), pictures: [] }));

  const [copy] = await his.ask('library.list', {});
  expect((await his.ask('match.open', copy)).fights).toEqual(openFights(match));
  const { item: fought, seats } = await his.ask('match.finishFights', copy);
  const computers = Object.fromEntries(Object.keys(seats).map((side) => [side, { player: 'drilled' }]));
  const { item: handed } = await his.ask('match.seat', { ...fought, seats: computers });
  expect((await his.ask('match.proceed', { ...handed, toTheEnd: true })).outcome).not.toBeNull();
  expect((await his.ask('library.check', {})).problems).toEqual([]);
  const report = JSON.stringify(await his.ask('report.text', copy));
  expect(report).toContain('At the club');
  expect(report).not.toMatch(/umpire/i);
});
