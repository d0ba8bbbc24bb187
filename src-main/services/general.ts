import type { OpenGeneral } from '@shared/api/general';
import type { Revision } from '@shared/api/request';
import { battlePart } from '@shared/campaign/chronicle/chronicle';
import { arrange } from '@shared/campaign/club/fixture';
import { recordReport } from '@shared/campaign/next-battle/report';
import { Refused, unlessRefused } from '@shared/core/refusal';
import { occasionIn, reportOf } from '@shared/general/campaign-link';
import { entryFor, undone } from '@shared/general/mind/actions';
import { adviceFor } from '@shared/general/mind/advice';
import { deploy } from '@shared/general/mind/deployment';
import type { Battle } from '@shared/general/record/entries';
import { allUnits, stateOf } from '@shared/general/record/state';
import { checkedSetup } from '@shared/general/setup';
import { revelationOf } from '@shared/general/shown/revelation';
import { viewOf } from '@shared/general/shown/view';
import { surprisesSchema, USUAL_SURPRISES, type Surprises } from '@shared/general/surprise-tables';
import { loadCampaign } from '../store/campaigns';
import { read, type Database } from '../store/database';
import { linkOf, loadBattle, putBattle, putLink, type StoredLink } from '../store/generals';
import {
  freeName,
  insertItem,
  itemAtRevision,
  itemOf,
  numberedNames,
  reviseItem,
  unarchivedItems,
} from '../store/items';
import { putSetting, settingOf } from '../store/settings';
import { attachPicture, storiesOf, storyOf, writeStory } from '../store/stories';
import { changeCampaign } from './campaigns';
import { freshSeed, writing, type Context, type Handlers } from './context';
import { statusOfBattle } from './general-kind';

/** The result is the campaign's for as long as it has not called that battle off. */
function campaignOf(db: Database, id: number): OpenGeneral['campaign'] {
  const link = linkOf(db, id);
  const item = link && unlessRefused(() => itemOf(db, link.campaign));
  if (!link || !item) return null;
  const hasResult =
    link.isHandedIn && Boolean(loadCampaign(db, item.id).battles[(link.battle ?? 0) - 1]?.result);
  return { id: item.id, name: item.name, hasResult };
}

function battleOf(db: Database, id: number): Battle {
  return loadBattle(db, itemOf(db, id, 'general').id);
}

function opened(db: Database, id: number, battle: Battle = battleOf(db, id)): OpenGeneral {
  const [view, campaign] = [viewOf(stateOf(battle)), campaignOf(db, id)];
  const canUndo = battle.entries.length > 1 && !campaign?.hasResult;
  return { item: itemOf(db, id), view, canUndo, revelation: view.ending && revelationOf(battle), campaign };
}

function change(db: Database, at: Revision, act: (battle: Battle) => Battle): OpenGeneral {
  const { id } = itemAtRevision(db, 'general', at);
  const campaign = campaignOf(db, id);
  if (campaign?.hasResult)
    throw new Refused(
      'handed-in',
      `${campaign.name} has this result. Correct it there, or call that battle off first.`,
    );
  const before = loadBattle(db, id);
  const after = act(before);
  putBattle(db, id, after, before.entries.length);
  reviseItem(db, id, statusOfBattle(after));
  return opened(db, id, after);
}

/** The campaign's chronicle gets the notes and photographs, unless it has some of its own for that battle. */
function copyStories(db: Database, id: number, to: { item: number; part: string }): void {
  const there = storyOf(db, to);
  const stories = Object.entries(storiesOf(db, id))
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([, story]) => story);
  if (stories.length === 0 || there.notes || there.photographs.length > 0) return;
  const notes = stories.flatMap((story) => story.notes || []).join('\n\n');
  writeStory(db, to, { date: there.date ?? stories[0]?.date ?? null, notes: notes.slice(0, 200_000) });
  for (const { picture, caption } of stories.flatMap(({ photographs }) => photographs))
    attachPicture(db, to, picture, caption);
}

function isFor({ occasion }: StoredLink, waiting: string | null): boolean {
  return occasion !== null && occasion === waiting;
}

function handIn({ db, catalog }: Context, at: Revision): OpenGeneral {
  const { id, name } = itemAtRevision(db, 'general', at);
  const [link, state] = [linkOf(db, id), stateOf(loadBattle(db, id))];
  if (!link) throw new Refused('no-campaign', `${name} is not part of a campaign or a club.`);
  if (!state.ending) throw new Refused('not-over', `${name} is not over yet.`);
  const item = itemOf(db, link.campaign, 'campaign');
  if (campaignOf(db, id)?.hasResult) throw new Refused('handed-in', `${item.name} has this result already.`);
  const report = reportOf(link, {
    winner: state.ending.winner,
    turns: state.turns.length,
    units: allUnits(state),
  });
  const { campaign } = changeCampaign(db, item, (before) => {
    // A club's game that was arranged beforehand may have been called off since, and is then arranged afresh.
    const isToArrange = before.template.shape === 'open' && !before.battles[(link.battle ?? 0) - 1];
    const fielded = allUnits(state).map(({ member }) => member?.id);
    const absent = [...before.units, ...before.heroes]
      .map((it) => it.id)
      .filter((member) => !fielded.includes(member));
    const date = storyOf(db, { item: id, part: '' }).date;
    const ready = isToArrange
      ? arrange(catalog, before, { name, date, ground: null, camps: [[link.mine], [link.enemy]], absent })
      : before;
    if (!isToArrange && !isFor(link, occasionIn(catalog, ready)))
      throw new Refused('moved-on', `${item.name} has settled that battle in another way, and has moved on.`);
    return recordReport(catalog, ready, report);
  });
  const battle = campaign.battles.length;
  putLink(db, id, { ...link, battle, isHandedIn: true });
  copyStories(db, id, { item: item.id, part: battlePart(battle) });
  return opened(db, id);
}

export function surprisesIn(db: Database): Surprises {
  return surprisesSchema.safeParse(settingOf(db, 'surprises')).data ?? USUAL_SURPRISES;
}

export const generalHandlers: Handlers<'general'> = {
  'general.create': writing(({ db, catalog }, { name, seed = freshSeed(), setup: given, link }) => {
    const setup = checkedSetup(given);
    const battle = { setup, seed, entries: [deploy(setup, seed)], retaken: 0 };
    // A name that a script gives must be free. One that is made up, or is a campaign's, is numbered.
    const called =
      (!link && name) ||
      freeName(db, 'general', numberedNames(name ?? `Against ${setup.commander}`.slice(0, 120)));
    const id = insertItem(db, 'general', called, statusOfBattle(battle));
    putBattle(db, id, battle, 0);
    if (link) {
      const campaign = loadCampaign(db, itemOf(db, link.campaign, 'campaign').id);
      putLink(db, id, { ...link, occasion: occasionIn(catalog, campaign), isHandedIn: false });
    }
    return opened(db, id);
  }),
  'general.open': ({ db }, { id }) => read(db, () => opened(db, id)),
  'general.act': writing(({ db }, { action, ...at }) =>
    change(db, at, (battle) => ({ ...battle, entries: [...battle.entries, entryFor(battle, action)] })),
  ),
  'general.undo': writing(({ db }, at) => change(db, at, undone)),
  'general.advice': ({ db }, { id, unit, predicament }) =>
    read(db, () => adviceFor(stateOf(battleOf(db, id)), unit, predicament)),
  'general.reveal': ({ db }, { id }) => read(db, () => revelationOf(battleOf(db, id))),
  'general.handIn': writing(handIn),
  'general.waiting': ({ db, catalog }, { id }) =>
    read(db, () => {
      const campaign = loadCampaign(db, itemOf(db, id, 'campaign').id);
      const settled = campaign.battles.filter(({ result }) => result).length;
      const occasion = occasionIn(catalog, campaign);
      const waits = (link: StoredLink | null): boolean =>
        link?.campaign === id &&
        !link.isHandedIn &&
        (link.battle ?? Infinity) > settled &&
        (campaign.template.shape === 'open' || isFor(link, occasion));
      return unarchivedItems(db, ['general']).find((item) => waits(linkOf(db, item.id))) ?? null;
    }),
  'general.surprises': ({ db }) => surprisesIn(db),
  'general.changeSurprises': writing(({ db }, { id, surprises }) => {
    putSetting(db, 'surprises', surprises);
    if (id !== undefined)
      change(db, itemOf(db, id), (battle) => ({ ...battle, setup: { ...battle.setup, surprises } }));
    return null;
  }),
};
