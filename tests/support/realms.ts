import { newCampaign } from '@shared/campaign/course/founding';
import { sendEnvoy } from '@shared/campaign/diplomacy/envoys';
import { endTurn, awaited } from '@shared/campaign/map-turn/end-turn';
import { giveCommands } from '@shared/campaign/map/orders';
import { blankChart } from '@shared/campaign/chart';
import { WAR_TABLES } from '@shared/campaign/tables';
import { checkedTemplate } from '@shared/campaign/template/faults';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';

export const foot = (count, name = 'Spearmen') =>
  Array.from({ length: count }, (_, at) => ({
    id: `u${at}`,
    name: `${name} ${at + 1}`,
    kind: name,
    strength: 20,
  }));

/**
 * Three paper nations at peace, each with a capital (a1), a village (a2) and five units of foot, all led by people.
 *   a1 - a2 - mid - b2 - b1 ~ isle
 *              |
 *             c2 - c1
 */
export function threeNations(changes = {}, commanders = { a: 'human', b: 'human', c: 'human' }, rulers = {}) {
  const place = (id, holder, more = {}) => ({
    id,
    name: id.toUpperCase(),
    at: [0, 0],
    kind: 'village',
    ground: 'vale',
    income: 5,
    holder,
    ...more,
  });
  const ids = ['a', 'b', 'c'];
  const template = checkedTemplate(BUILT_IN_GAMES, {
    shape: 'map',
    id: 'three',
    name: 'Three',
    description: '',
    rules: 'tabletop',
    tables: WAR_TABLES,
    chart: blankChart('Three'),
    places: [
      ...ids.flatMap((id) => [place(`${id}1`, id, { recruits: true }), place(`${id}2`, id)]),
      place('mid', null),
      place('isle', null),
    ],
    roads: ids.flatMap((id) => [
      [`${id}1`, `${id}2`],
      [`${id}2`, 'mid'],
    ]),
    crossings: [['b1', 'isle']],
    powers: ids.map((id) => ({
      side: { id, name: `${id.toUpperCase()}land`, colour: '#aa0000', emblem: 'lion' },
      capital: `${id}1`,
      treasury: 20,
      levies: foot(1),
      forces: [{ name: `Host ${id}`, place: `${id}2`, units: foot(5) }],
      dynasty: [
        {
          title: 'King',
          name: `Old ${id}`,
          age: 30,
          character: 'honourable',
          aim: { kind: 'keep' },
          ...rulers[id],
        },
        {
          title: 'Queen',
          name: `Young ${id}`,
          age: 10,
          character: 'greedy',
          aim: { kind: 'claim', place: 'mid' },
        },
      ],
    })),
    diplomacy: { wars: [], alliances: [] },
    events: [],
    mostUnits: 8,
    victory: { worth: null, capital: false, leader: false, turns: 30 },
    ...changes,
  });
  return newCampaign(BUILT_IN_GAMES, template, { seed: 'three', commanders });
}

export const hostOf = (campaign, side) => campaign.forces.find((force) => force.side === side);
export const say = (campaign, side, act, to) => sendEnvoy(BUILT_IN_GAMES, campaign, side, { act, to });
export const command = (campaign, side, ...commands) =>
  giveCommands(BUILT_IN_GAMES, campaign, side, commands);

/** One turn, in which each side's first force marches on the place given for it. */
export function marched(campaign, goals = {}) {
  const ordered = Object.entries(goals).reduce(
    (now, [side, to]) =>
      command(now, side, { type: 'order', force: hostOf(now, side).id, order: { kind: 'march', to } }),
    campaign,
  );
  return awaited(ordered).reduce((now, side) => endTurn(BUILT_IN_GAMES, now, side), ordered);
}

export const generated = (seed, request = {}, commanders = {}) =>
  newCampaign(BUILT_IN_GAMES, templateOf(BUILT_IN_GAMES, 'realms', { rules: 'tabletop', seed, ...request }), {
    seed,
    commanders,
  });
