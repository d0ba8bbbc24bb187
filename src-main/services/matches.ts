import type { CheckedInputOf } from '@shared/api';
import type { OpenMatch } from '@shared/api/matches';
import type { Revision } from '@shared/api/request';
import { fork } from '@shared/core/match/fork';
import {
  actAndPlace,
  finishFights,
  act,
  beginMatch,
  isOver,
  requireSides,
  settle,
  umpire,
} from '@shared/core/match/loop';
import { playRow, typeDice } from '@shared/core/match/real-dice';
import { continued, HUMAN, type Match } from '@shared/core/match/record';
import { reseat } from '@shared/core/match/seats';
import { undo, untype } from '@shared/core/match/undo';
import { viewMatch } from '@shared/core/match/view';
import { Refused } from '@shared/core/refusal';
import { evolveAll } from '@shared/core/rules/play';
import type { Scenario } from '@shared/core/scenario';
import { handicapRules } from '@shared/players/handicaps';
import { DEFAULT_LEVEL, FIRST_LEVEL, type Level } from '@shared/players/levels';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { itemAtRevision, itemOf } from '../store/items';
import { MATCH_IN_PLAY } from '../store/revision-cache';
import { insertMatch, loadMatch, loadRecord, updateMatch } from '../store/matches';
import { cancel, isCancelled, newInterruptFlag, hurry, type InterruptFlag } from '../workers/timed-player';
import { finishedByComputer } from './computer-play';
import { freshSeed, type Handlers } from './context';
import { whyClosed, ITEM_KINDS, overrulingOf, storyFor } from './item-kinds';
import { ownScenario, scenarioNamed } from './scenario-lookup';
import { settingsIn } from './settings';

function opened(db: Database, id: number, match: Match): OpenMatch {
  const item = itemOf(db, id);
  const parent = item.parentId === null ? null : itemOf(db, item.parentId);
  const closure = whyClosed(db, item);
  return {
    ...viewMatch(match),
    ...(closure && { undo: 'none', canUntype: false }),
    item,
    parent,
    story: storyFor(db, item),
    closure,
    overruling: overrulingOf(db, item),
  };
}

function created(db: Database, name: string, match: Match): OpenMatch {
  return write(db, () => opened(db, insertMatch(db, name, match), match));
}

/** One action, one transaction: the match's new steps, and the result in its season or campaign if it ends. */
function commit(db: Database, at: Revision, play: () => Match): OpenMatch {
  const { match, answer } = write(db, () => {
    const item = itemAtRevision(db, 'match', at);
    const closure = whyClosed(db, item);
    if (closure) throw new Refused('closed', closure);
    const { parentId, finished } = item;
    const match = playRow(play());
    updateMatch(db, at.id, match);
    if (parentId !== null && (finished || isOver(match)))
      ITEM_KINDS[itemOf(db, parentId).kind].matchChanged?.(db, parentId, at.id, match);
    return { match, answer: opened(db, at.id, match) };
  });
  MATCH_IN_PLAY.keep(db, answer.item, match);
  return answer;
}

function change(db: Database, at: Revision, play: (match: Match) => Match): OpenMatch {
  return commit(db, at, () => play(MATCH_IN_PLAY.at(db, at)));
}

type Plan = CheckedInputOf<'match.create'>;

function scenarioFor(db: Database, { scenario }: Plan): Omit<Scenario, 'id' | 'description'> {
  if (typeof scenario === 'object') return scenario;
  return typeof scenario === 'number'
    ? ownScenario(db, scenario)
    : scenarioNamed(catalogOf(db), scenario, () => db);
}

function planned(db: Database, plan: Plan, opponent?: Level): { name: string; match: Match } {
  const scenario = scenarioFor(db, plan);
  const ruleSet = catalogOf(db).ruleSet(scenario.rules);
  const match = beginMatch(ruleSet, {
    setup: plan.setup ?? scenario.setup,
    options: { ...scenario.options, ...plan.options },
    seed: plan.seed ?? freshSeed(),
    seats: plan.seats,
    houseRules: handicapRules(ruleSet, plan.handicaps ?? {}),
    otherwise: opponent && scenario.lesson ? FIRST_LEVEL : (opponent ?? DEFAULT_LEVEL),
  });
  requireSides(Object.keys(match.record.seats), Object.keys(plan.handicaps ?? {}));
  return { name: plan.name ?? scenario.name, match };
}

/** Unless the plan has seats, a person has the first side. */
export function begunForPerson(db: Database, plan: Plan): { name: string; match: Match } {
  const { name, match } = planned(db, plan, plan.seats ? undefined : settingsIn(db).opponent);
  const first = match.ruleSet.sides(match.state)[0]?.id ?? '';
  return { name, match: settle(plan.seats ? match : reseat(match, { [first]: { player: HUMAN } })) };
}

/** The matches in which the computer is choosing now. */
const thinking = new Map<number, InterruptFlag>();

export const matchHandlers: Handlers<'match'> = {
  'match.create'({ db }, plan) {
    const { name, match } = begunForPerson(db, plan);
    return created(db, name, match);
  },

  async 'match.play'({ db, work }, plan) {
    const { name, match } = planned(db, plan);
    return created(db, name, await finishedByComputer(work, match));
  },

  'match.open'({ db }, { id }) {
    const { match, answer } = read(db, () => {
      const match = loadMatch(db, id);
      return { match, answer: opened(db, id, match) };
    });
    MATCH_IN_PLAY.keep(db, answer.item, match);
    return answer;
  },
  'match.act': ({ db }, input) =>
    change(db, input, (match) =>
      input.placing ? actAndPlace(match, input.action, input.placing) : act(match, input.action),
    ),
  'match.finishFights': ({ db }, input) => change(db, input, finishFights),
  'match.undo': ({ db }, input) => change(db, input, undo),
  'match.seat': ({ db }, input) => change(db, input, (match) => reseat(match, input.seats)),
  'match.edit': ({ db }, input) => change(db, input, (match) => umpire(match, input.edit)),
  'match.typeDice': ({ db }, input) => change(db, input, (match) => typeDice(match, input.faces)),
  'match.untype': ({ db }, input) => change(db, input, untype),

  async 'match.proceed'({ db, work }, input) {
    const match = read(db, () => MATCH_IN_PLAY.at(db, itemAtRevision(db, 'match', input)));
    const interrupt = newInterruptFlag();
    thinking.set(input.id, interrupt);
    try {
      const played = await work('playComputers', {
        record: match.record,
        toTheEnd: input.toTheEnd,
        interrupt,
      });
      if (isCancelled(interrupt)) return read(db, () => opened(db, input.id, loadMatch(db, input.id)));
      return commit(db, input, () => continued(match, played));
    } finally {
      if (thinking.get(input.id) === interrupt) thinking.delete(input.id);
    }
  },

  'match.hurry'(_, { id }) {
    const interrupt = thinking.get(id);
    if (interrupt) hurry(interrupt);
    return null;
  },

  'match.interrupt'(_, { id }) {
    const interrupt = thinking.get(id);
    if (interrupt) cancel(interrupt);
    return null;
  },

  'match.hint': ({ db, work }, input) =>
    work(
      'hint',
      read(db, () => loadRecord(db, itemAtRevision(db, 'match', input).id)),
    ),

  'match.fork'({ db }, { id, keep }) {
    const { name, match } = read(db, () => ({ name: itemOf(db, id).name, match: loadMatch(db, id) }));
    const stem = name.replace(/ \((rematch|played on)\)$/, '');
    return created(db, `${stem} (${keep === 0 ? 'rematch' : 'played on'})`, fork(match, keep, freshSeed()));
  },

  'match.chances'({ db, work }, { id, steps, samples }) {
    const match = read(db, () => MATCH_IN_PLAY.at(db, itemOf(db, id, 'match')));
    const { rules, start, line, viewer, houseRules } = viewMatch(match);
    const isLatest = steps >= line.length && !match.ruleSet.secrecy;
    const view = isLatest
      ? match.state
      : evolveAll(
          match.ruleSet,
          start,
          line.slice(0, steps).flatMap((step) => step.events),
        );
    return work('winChances', { rules, view, viewer, houseRules, samples });
  },
};
