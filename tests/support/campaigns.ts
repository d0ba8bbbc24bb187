import { applyAftermath } from '@shared/campaign/aftermath/aftermath';
import { rulingSchema } from '@shared/campaign/corrections/ruling';
import { newCampaign } from '@shared/campaign/course/founding';
import { endTurn } from '@shared/campaign/map-turn/end-turn';
import { giveCommands } from '@shared/campaign/map/orders';
import { recordReport, reportSchema } from '@shared/campaign/next-battle/report';
import { STANDARD_TABLES } from '@shared/campaign/tables';
import { umpire } from '@shared/campaign/umpire/umpire';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';

export const [MEN, DEAD] = ['dragonbane', 'liche'];
export const [BARON, LICHE] = ['baron-uther-dragonbane', 'the-liche'];

/** The Road to Troy with nothing to choose: the first way at each fork, room for all, no events and no gold to begin with. */
export function plainTroy() {
  const chain = templateOf(BUILT_IN_GAMES, 'sea-peoples');
  const plain = ({ otherWays: _, hazard: _hazard, gold: _gold, ...road }) => road;
  const stages = chain.stages.map(({ mostFielded: _, ...stage }) => ({
    ...stage,
    won: plain(stage.won),
    lost: plain(stage.lost),
  }));
  return { ...chain, stages, events: [], treasury: 0, tables: { ...chain.tables, perks: [] } };
}

export const troy = () => newCampaign(BUILT_IN_GAMES, plainTroy());

/** The Dead March with no events, the standard tables, and a person on each side, so that nothing happens unless a test orders it. */
export function deadMarch(changes = {}) {
  const template = {
    ...templateOf(BUILT_IN_GAMES, 'dead-march'),
    events: [],
    tables: STANDARD_TABLES,
    ...changes,
  };
  return newCampaign(BUILT_IN_GAMES, template, { commanders: { [MEN]: 'human', [DEAD]: 'human' } });
}

export const forceNamed = (campaign, name) => campaign.forces.find((force) => force.name.includes(name));

/** One turn's march. Orders are by part of a force's name, and a place stands for a march to it. */
export function turn(campaign, orders = {}) {
  const ordered = Object.entries(orders).reduce((now, [name, order]) => {
    const { id, side } = forceNamed(now, name);
    const given = typeof order === 'string' ? { kind: 'march', to: order } : order;
    return giveCommands(BUILT_IN_GAMES, now, side, [{ type: 'order', force: id, order: given }]);
  }, campaign);
  return endTurn(BUILT_IN_GAMES, endTurn(BUILT_IN_GAMES, ordered, MEN), DEAD);
}

/** The two main hosts, met at Madison Hill. */
export const clash = (campaign = deadMarch()) =>
  turn(campaign, { Baron: 'madison-hill', 'Liche’s': 'madison-hill' });

export const reported = (campaign, report) =>
  recordReport(BUILT_IN_GAMES, campaign, reportSchema.parse(report));
export const settled = (campaign, report, dice) =>
  applyAftermath(BUILT_IN_GAMES, reported(campaign, report), dice);
export const ruled = (campaign, ...rulings) =>
  umpire(BUILT_IN_GAMES, campaign, { rulings: rulings.map((it) => rulingSchema.parse(it)) });
