// The fixture was made by the first release, in which Simple Ancients and Horse and Musket were programs. Between them
// its matches hold every kind of event that those stored, and each has what that release showed at every choice.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { positionOf } from '@shared/core/dice/seeded';
import { framesOf } from '@shared/core/match/frames';
import { resumeMatch } from '@shared/core/match/loop';
import { diceRow } from '@shared/core/match/real-dice';
import { openMatch } from '@shared/core/match/record';
import { playOut } from '@shared/core/rules/play';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { playerAt } from '@shared/players/levels';

const MATCHES = JSON.parse(gunzipSync(readFileSync('tests/fixtures/programs/matches.json.gz')));

const summaryOf = ({ id, status, x, y, facing, strength, formation, markers, hero }) =>
  status === 'fighting'
    ? [id, x, y, facing, strength, formation, markers.toSorted().join('+'), hero?.rank].join(' ')
    : `${id} ${status}`;

describe.each(MATCHES)('$record.rules, seed $record.seed', ({ record, stops, outcome }) => {
  const rules = BUILT_IN_GAMES.ruleSet(record.rules);
  const match = openMatch(rules, record);
  const frames = framesOf(rules, match.record.start, match.line);
  const stateAt = ({ steps }) => openMatch(rules, { ...record, steps: record.steps.slice(0, steps) }).state;

  test('stands as it stood at every choice, and asks the same sides', () => {
    for (const stop of stops) {
      const state = stateAt(stop);
      expect({
        steps: stop.steps,
        turn: state.turn,
        asked: (rules.pending(state).sides ?? []).toSorted(),
        units: state.units.map(summaryOf),
      }).toEqual(stop);
    }
  });

  test('can be played on from the middle of any kind of phase', () => {
    const kinds = new Map(
      stops.map(stateAt).map((it) => [[it.phase, it.stage, it.tasks[0]?.kind].join(), it]),
    );
    for (const state of kinds.values())
      expect(playOut(rules, state, positionOf('on'), () => playerAt('drilled')).verdict).not.toBeNull();
  });

  test('asks for dice again, if it was left waiting for real ones', () => {
    const seats = Object.fromEntries(
      Object.keys(record.seats).map((side) => [side, { player: 'human', realDice: true }]),
    );
    const typing = { cause: { kind: 'step' }, faces: [] };
    const rolling = record.steps.flatMap(({ kind, dice, events }, at) =>
      kind === 'step' && dice
        ? [
            [
              events
                .map((it) => [it.type, it.kind])
                .slice(0, 3)
                .join(),
              at,
            ],
          ]
        : [],
    );
    expect(rolling.length).toBeGreaterThan(0);
    for (const [kind, at] of new Map(rolling)) {
      const resumed = resumeMatch(rules, { ...record, seats, typing, steps: record.steps.slice(0, at) });
      expect(diceRow(resumed), kind).not.toEqual([]);
    }
  });

  test('has the same result and casualties, and a log that can be read', () => {
    const sorted = (it) => ({
      ...it,
      casualties: it.casualties.toSorted((a, b) => a.rosterId.localeCompare(b.rosterId)),
    });
    expect(sorted(rules.outcome(match.state))).toEqual(sorted(outcome));
    const log = frames.flatMap(({ lines }) => lines.map(({ text }) => text));
    expect(log.length).toBeGreaterThan(20);
    expect(log.filter((text) => /undefined|NaN|[{}]/.test(text))).toEqual([]);
  });
});
