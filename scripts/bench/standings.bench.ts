// Standings for 40 teams by 1,000 races, read from a real library, beside the bare query for the same rows.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase, write } from '@main/store/database';
import { insertSeason, loadSeason } from '@main/store/seasons';
import { seededDice } from '@shared/core/dice/dice';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { newSeason } from '@shared/season/running/founding';
import { tableOf } from '@shared/season/running/title';
import type { CalendarRace } from '@shared/season/season';

const [TEAMS, RACES, STILL_TO_RUN, RUNS, TARGET_MS] = [40, 1000, 20, 15, 100];

function medianMs(work: () => unknown): number {
  const times = Array.from({ length: RUNS }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? 0;
}

const dice = seededDice('bench');
const teams = Array.from({ length: TEAMS }, (_, index) => ({ name: `Team ${index + 1}` }));
const blank = newSeason(
  BUILT_IN_GAMES,
  { name: 'Long', teams, races: RACES + STILL_TO_RUN, purse: [20, 10, 5], options: {}, stable: false },
  dice,
);
const races = blank.races.map((race, position): CalendarRace => {
  const results = dice
    .shuffle(blank.teams)
    .map(({ id }, index) => ({ team: id, place: index + 1, remark: null, driver: null, injury: 0 }));
  return position < RACES ? { ...race, source: 'typed', results } : race;
});

const folder = mkdtempSync(join(tmpdir(), 'sandtable-bench-'));
const db = openDatabase(join(folder, 'library.sandtable'));
try {
  const id = write(db, () => insertSeason(db, { ...blank, races }));
  const season = loadSeason(db, id);
  const whole = medianMs(() => tableOf(loadSeason(db, id)));
  const lines: [string, number][] = [
    ['Bare query of 40,000 results', medianMs(() => db.prepare('SELECT * FROM results').all())],
    ['Standings, worked out', medianMs(() => tableOf(season))],
    ['Standings, read and worked out', whole],
  ];
  for (const [title, ms] of lines) console.log(`${title.padEnd(32)} median ${ms.toFixed(1)} ms`);
  console.log(`Target, under ${TARGET_MS} ms: ${whole < TARGET_MS ? 'met' : 'missed'}`);
  if (whole >= TARGET_MS) process.exitCode = 1;
} finally {
  db.close();
  rmSync(folder, { recursive: true });
}
