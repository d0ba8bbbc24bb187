import type { ExportSubject, ExportRequest } from '@shared/api/files';
import { isFogbound, soleViewerOf } from '@shared/campaign/map/audience';
import { viewFor } from '@shared/campaign/map/view';
import type { Collection } from '@shared/campaign/next-battle/scaling';
import { rulesAt, type Campaign } from '@shared/campaign/record/campaign';
import { rulesOf } from '@shared/campaign/rule-sets';
import { HUMAN, peopleIn, type Match } from '@shared/core/match/record';
import { givenOptions, type OptionValues } from '@shared/core/options';
import { Refused } from '@shared/core/refusal';
import { viewOf } from '@shared/core/rules/play';
import type { Scenario } from '@shared/core/scenario';
import type { Side, SideId } from '@shared/core/side';
import { listed, nameKey } from '@shared/core/words';
import type { TableState } from '@shared/kit/forces';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { tableRulesOf } from '@shared/kit/rule-sets/table-rule-set';
import {
  frontBriefing,
  scenarioBriefing,
  scenarioCompanies,
  type Briefing,
} from '@shared/report/print/briefing';
import { campaignCompanies, companyOf, foreignCompany, type Company } from '@shared/report/print/troops';
import type { Setup } from '@shared/sandbox/draft';
import { beginsHidden } from '@shared/sandbox/secrets';
import { setupOfBattle } from '@shared/sandbox/setup-of-battle';
import type { Markup } from '../files/markup';
import { pageOf } from '../files/page';
import styles from '../files/print/print.css?raw';
import { referenceOf } from '../files/print/reference';
import { briefingOf, cardsOf, rosterSheetOf } from '../files/print/troops';
import type { PictureLookup } from '../files/raster';
import { loadCampaign } from '../store/campaigns';
import { catalogOf } from '../store/catalog';
import { read, type Database } from '../store/database';
import { itemOf } from '../store/items';
import { loadMatch } from '../store/matches';
import { pictureOf } from '../store/stories';
import { nextBattleView } from './campaigns';
import { ARMIES, HOUSE_RULES, IMPORTED_ROSTERS, SCENARIOS } from './documents';
import { gameKind } from './game-kind';
import { ownScenario } from './scenario-lookup';
import { settingsIn } from './settings';

/** What there is to print of something. */
interface Printable {
  name: string;
  game?: { rules: string; options?: OptionValues } | undefined;
  /** The sides that may ask for a copy of their own. */
  readers?: readonly Side[];
  /** Some pages differ by who is to read them. */
  hasSecrets?(options: OptionValues): boolean;
  companies?(reader: SideId | null): Company[];
  briefing?(options: OptionValues, reader: SideId | null): Briefing | null;
}

function ofScenario(
  catalog: Catalog,
  scenario: Scenario,
  playable: () => Scenario = () => scenario,
): Printable {
  const { name } = scenario;
  if (!catalog.ruleSet(scenario.rules).armoury) return { name, game: scenario };
  return {
    name,
    game: scenario,
    readers: (scenario as Scenario<Setup>).setup.armies.map(({ side }) => side),
    hasSecrets: (options) => beginsHidden(catalog, { rules: scenario.rules, options }),
    companies: () => scenarioCompanies(catalog, scenario as Scenario<Setup>),
    briefing: (options, reader) =>
      scenarioBriefing(catalog, { ...(playable() as Scenario<Setup>), options }, reader),
  };
}

/** With one person in it every page is his. With more, a page is for all of them unless it is asked for one. */
function ofCampaign(catalog: Catalog, campaign: Campaign, collection: Collection | null): Printable {
  const rules = rulesOf(catalog, campaign.template)?.id;
  const people = campaign.sides.filter(({ commander }) => commander === HUMAN);
  const viewer = soleViewerOf(campaign);
  return {
    name: campaign.name,
    game: rules === undefined ? undefined : { rules, options: rulesAt(campaign).options },
    readers: people,
    hasSecrets: (options) =>
      people.length > 1 &&
      (isFogbound(campaign) || (rules !== undefined && beginsHidden(catalog, { rules, options }))),
    companies: (reader) => campaignCompanies(catalog, viewFor(campaign, reader ?? viewer), reader ?? viewer),
    briefing(_options, reader) {
      const front = nextBattleView(catalog, campaign);
      const sole = people.length === 1 ? (people[0]?.id ?? null) : null;
      return (
        front &&
        frontBriefing(catalog, viewFor(campaign, reader ?? viewer), front, reader ?? sole, collection)
      );
    },
  };
}

/** A battle is printed as it began. Only a side that a person plays has a copy of its own. */
function ofMatch(catalog: Catalog, name: string, { record, state }: Match): Printable {
  const game = { rules: record.rules, options: (state as { options?: OptionValues }).options };
  const rules = tableRulesOf(catalog.ruleSet(record.rules));
  if (!rules) return { name, game };
  const [start, people] = [record.start as TableState, peopleIn(record)];
  const sole = people.length === 1 ? (people[0] ?? null) : null;
  const seenBy = (side: SideId | null): Scenario<Setup> => {
    const setup = setupOfBattle(rules.tabletop, viewOf(rules, start, side));
    return { id: name, name, description: '', ...game, setup };
  };
  return {
    name,
    game,
    readers: rules.sides(start).filter(({ id }) => people.includes(id)),
    hasSecrets: () => people.length > 1 && beginsHidden(catalog, game),
    companies: (reader) => scenarioCompanies(catalog, seenBy(reader ?? sole)),
    briefing: (options, reader) =>
      scenarioBriefing(catalog, { ...seenBy(reader ?? sole), options }, reader ?? sole),
  };
}

function printable(db: Database, of: ExportSubject): Printable {
  if (!('id' in of))
    return 'rules' in of
      ? { name: catalogOf(db).ruleSet(of.rules).name, game: of }
      : ofScenario(catalogOf(db), catalogOf(db).scenario(of.scenario));
  const { id, kind, name } = itemOf(db, of.id);
  switch (kind) {
    case 'scenario':
      return ofScenario(catalogOf(db), { id: name, name, ...SCENARIOS.load(db, id) }, () =>
        ownScenario(db, id),
      );
    case 'army': {
      const army = ARMIES.load(db, id);
      return {
        name,
        game: army,
        companies: () => [companyOf(catalogOf(db), army.rules, { ...army, name }, army.units)],
      };
    }
    case 'roster':
      return { name, companies: () => [foreignCompany(name, IMPORTED_ROSTERS.load(db, id))] };
    case 'match':
      return ofMatch(catalogOf(db), name, loadMatch(db, id));
    case 'house':
      return { name, game: HOUSE_RULES.load(db, id) };
    case 'game':
      return printable(db, gameKind.load(db, id));
    case 'campaign':
      return ofCampaign(catalogOf(db), loadCampaign(db, id), settingsIn(db).collection);
    default:
      return { name };
  }
}

function optionsFor(catalog: Catalog, { game }: Printable, given: ExportRequest['options']): OptionValues {
  return { ...game?.options, ...givenOptions(game ? catalog.ruleSet(game.rules).options : {}, given) };
}

function readerOf({ name, readers = [] }: Printable, { side }: ExportRequest): SideId | null {
  if (side === undefined) return null;
  const reader = readers.find((it) => [it.id, nameKey(it.name)].includes(nameKey(side)));
  if (reader) return reader.id;
  const ids = readers.map(({ id }) => id);
  const choices = ids.length > 0 ? ` Choose ${listed(ids, 'or')}.` : '';
  throw new Refused('unknown-side', `${name} has no side "${side}" that a person plays.${choices}`);
}

/** The sides whose copies of a page would differ. */
export function readersOf(db: Database, { of, options }: Pick<ExportRequest, 'of' | 'options'>): Side[] {
  const subject = read(db, () => printable(db, of));
  const readers = subject.hasSecrets?.(optionsFor(catalogOf(db), subject, options))
    ? (subject.readers ?? [])
    : [];
  return readers.map(({ id, name, colour, emblem }) => ({ id, name, colour, emblem }));
}

async function bodyOf(
  catalog: Catalog,
  subject: Printable,
  request: ExportRequest,
  pictures: PictureLookup,
): Promise<Markup> {
  const { name, game, companies, briefing } = subject;
  const reader = readerOf(subject, request);
  const lacks = (what: string): Refused => new Refused('nothing-to-print', `${name} has no ${what}.`);
  const rules = game && catalog.ruleSet(game.rules);
  const options = optionsFor(catalog, subject, request.options);
  if (request.product === 'reference') {
    if (!rules) throw lacks('built-in rules to print');
    return referenceOf(rules, options, name === rules.name ? null : name);
  }
  if (request.product === 'briefing') {
    const brief = briefing?.(options, reader);
    if (!brief) throw lacks('battle to brief for');
    return briefingOf(brief, pictures);
  }
  const withTroops = (companies?.(reader) ?? []).filter(({ troops }) => troops.length > 0);
  if (withTroops.length === 0) throw lacks('units to print');
  return request.product === 'cards' ? cardsOf(withTroops, pictures) : rosterSheetOf(name, withTroops);
}

export async function printedPage(db: Database, request: ExportRequest): Promise<string> {
  const subject = read(db, () => printable(db, request.of));
  return pageOf(
    subject.name,
    request.paper,
    styles,
    await bodyOf(catalogOf(db), subject, request, (hash) => pictureOf(db, hash)),
  );
}
