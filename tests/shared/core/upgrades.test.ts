import { expect, test } from 'vitest';
import { firstDifference } from '@shared/core/match/audit';
import { playComputers } from '@shared/core/match/loop';
import { openMatch } from '@shared/core/match/record';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { playerAt } from '@shared/players/levels';
import { allEvents, begin, throughJson } from '../../support/matches';

/** The fields that each kind of event gained in version 2. */
const GAINED = {
  activationRolled: ['die', 'steadied'],
  dieLent: ['die', 'steadied'],
  manDived: ['suppressedUntil'],
  shotFired: ['effects'],
  powerUsed: ['changes'],
  conditionChanged: ['becomes'],
  turnBegan: ['lapsed'],
  tankStunned: ['unbuttoned'],
  moved: ['parted'],
  fell: ['parted'],
  maneuvered: ['steadied'],
  struck: ['steadied'],
  woundTested: ['steadied'],
  groundTested: ['steadied', 'parted'],
};

const inVersion1 = (step) =>
  step.kind === 'undo'
    ? step
    : {
        ...step,
        events: step.events.map((event) =>
          Object.fromEntries(Object.entries(event).filter(([key]) => !GAINED[event.type]?.includes(key))),
        ),
      };

test.each([
  ['firefight', 'shotFired', true],
  ['generals', 'powerUsed', true],
  ['madison-hill', 'conditionChanged', false],
  ['raygun', 'turnBegan', false],
  ['gladiators', 'groundTested', true],
])(
  'a match of %s from version 1 opens as it stood, and its dice are checked if they still give the same',
  (id, changed, sameDice) => {
    const rules = BUILT_IN_GAMES.ruleSet(id);
    const matches = rules.scenarios.flatMap((scenario) =>
      ['drilled', 'random'].map((otherwise) =>
        playComputers(begin(rules, { otherwise }, scenario), playerAt),
      ),
    );
    expect(matches.flatMap(allEvents).map(({ type }) => type)).toContain(changed);
    for (const { record, state } of matches) {
      // Half of it is taken back and played again, so that the later events meet an earlier state.
      const keep = record.steps.length >> 1;
      const steps = [...record.steps, { kind: 'undo', keep, pastRoll: true }, ...record.steps.slice(keep)];
      const opened = openMatch(
        rules,
        throughJson({ ...record, rulesVersion: 1, steps: steps.map(inVersion1) }),
      );
      const kept = steps.map((step) =>
        sameDice || step.kind === 'undo' ? step : { ...step, inherited: true },
      );
      expect(opened.record).toEqual(throughJson({ ...record, steps: kept }));
      expect(opened.state).toEqual(throughJson(state));
      expect(firstDifference(opened)).toBeNull();
    }
  },
);
