import { Refused } from '../../core/refusal';
import { isSameJson } from '../../core/same-json';
import { idFrom, listed, nameKey } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { battleInHand } from '../battle/battle';
import { leagueEnding } from '../club/league';
import { corrected } from '../corrections/correction';
import type { Ruling, RulingOn } from '../corrections/ruling';
import { carryOn, UMPIRES_WORD } from '../course/course';
import { eventsOf } from '../events/draw';
import { isFogbound } from '../map/audience';
import { disbandEmpty, formForce } from '../map/forces';
import { occupy } from '../map/occupation';
import { warMapOf } from '../map/orders';
import { relationOf, setRelation } from '../map/relations';
import { sendTrespassersHome } from '../map/retreat';
import { forceOf, holdingOf, nextNumber, sideOf, unitOf, type Campaign } from '../record/campaign';
import { addSide, enlist, freeId } from '../record/enlisting';
import { LogWriter } from '../record/log-writer';
import { chosenOptions } from '../rule-sets';
import { powerOf } from '../template/map';
import { differencesBetween } from './differences';
import { ruleOnHero, ruleOnSide, ruleOnUnit } from './members';

function requireNoBattle(campaign: Campaign): void {
  const battle = battleInHand(campaign);
  if (battle) throw new Refused('under-way', `${battle.name} has to be finished or called off first.`);
}

function requireClub({ template, name }: Campaign): void {
  if (template.shape !== 'open')
    throw new Refused('not-open', `That can be done only in a club’s books, not in ${name}.`);
}

function requireFreeName(campaign: Campaign, name: string, except?: string): void {
  if (campaign.sides.some((side) => side.id !== except && nameKey(side.name) === nameKey(name)))
    throw new Refused('name-taken', `There is already a side called "${name}".`);
}

function join(catalog: Catalog, writer: LogWriter, { side: livery, player, units }: RulingOn<'join'>): void {
  requireClub(writer.campaign);
  requireFreeName(writer.campaign, livery.name);
  const id = freeId(writer.campaign, idFrom(livery.name).replace(/^-|-$/g, '') || 'side');
  addSide(writer, { ...livery, id }, { player });
  enlist(catalog, writer, units, { side: id, kind: 'initial' });
  writer.note({
    type: 'clubNoted',
    line: player ? `${player} joined, with ${livery.name}.` : `${livery.name} joined.`,
  });
}

function changeRules(
  catalog: Catalog,
  writer: LogWriter,
  { from, tables, options }: RulingOn<'rules'>,
): string {
  const { battles, course, template } = writer.campaign;
  if (from <= battles.length)
    throw new Refused(
      'too-early',
      `Battle ${from} has been begun. Rules can change from battle ${battles.length + 1} on.`,
    );
  const rules = { from, tables, options: chosenOptions(catalog, template, options) };
  writer.steer({ rules: [...course.rules.filter((earlier) => earlier.from < from), rules] });
  return `The rules changed, from battle ${from} on.`;
}

function setState(writer: LogWriter, { sides, state }: RulingOn<'relation'>): string[] {
  const { campaign } = writer;
  const map = warMapOf(campaign);
  requireNoBattle(campaign);
  const names = sides.map((side) => sideOf(campaign, side).name);
  if (!map.diplomacy || sides[0] === sides[1])
    throw new Refused('no-diplomacy', 'Treaties are made between two nations, on a map that has them.');
  if (relationOf(campaign.course, ...sides).state === state) return [];
  setRelation(writer, { sides, state, since: campaign.course.turn });
  sendTrespassersHome(writer, map);
  return [`${listed(names)} are now ${state === 'alliance' ? 'allies' : `at ${state}`}.`];
}

function end(catalog: Catalog, writer: LogWriter, { winner }: RulingOn<'end'>): void {
  const { campaign } = writer;
  requireNoBattle(campaign);
  const text = winner
    ? `The umpire gave the war to ${sideOf(campaign, winner).name}.`
    : 'The umpire called it a draw.';
  const byTable = winner === undefined && campaign.template.shape === 'open';
  writer.steer({
    ending: byTable ? leagueEnding(catalog, campaign) : { name: UMPIRES_WORD, winner: winner ?? null, text },
  });
}

/** Gives the words for whatever a comparison of the rows would not show. */
function enact(
  catalog: Catalog,
  writer: LogWriter,
  ruling: Exclude<Ruling, RulingOn<'record'>>,
): string | string[] | void {
  const { campaign } = writer;
  const { template, course } = campaign;
  switch (ruling.type) {
    case 'side': {
      const { name, player, retired } = sideOf(campaign, ruling.id);
      requireFreeName(campaign, ruling.set.name ?? name, ruling.id);
      if ((ruling.set.retired ?? retired) !== retired)
        writer.note({ type: 'clubNoted', line: `${player || name} ${retired ? 'came back' : 'left'}.` });
      return ruleOnSide(writer, ruling);
    }
    case 'unit':
      ruleOnUnit(catalog, writer, ruling);
      if (!ruling.entry?.hero) return;
      return writer.note({
        type: 'umpireRuled',
        lines: [`${ruling.entry.hero.name} joined ${ruling.entry.name}.`],
        reason: '',
        secret: unitOf(campaign, ruling.id).side,
      });
    case 'hero':
      return ruleOnHero(catalog, writer, ruling);
    case 'force':
      if (ruling.set.place !== undefined && holdingOf(campaign, ruling.set.place)) requireNoBattle(campaign);
      return writer.set('forces', forceOf(campaign, ruling.id).id, ruling.set);
    case 'place':
      requireNoBattle(campaign);
      if (ruling.set.holder) sideOf(campaign, ruling.set.holder);
      return writer.set('places', holdingOf(campaign, ruling.id).id, ruling.set);
    case 'enlist': {
      const { id: side, name } = sideOf(campaign, ruling.side);
      if (template.shape !== 'open') requireNoBattle(campaign);
      const place =
        template.shape === 'map' && holdingOf(campaign, ruling.place ?? powerOf(template, side).capital);
      enlist(catalog, writer, ruling.units, {
        side,
        force: place ? formForce(writer, side, place.id).id : null,
      });
      const line = `${listed(ruling.units.map((unit) => unit.name))} joined ${name}.`;
      if (template.shape === 'open') return writer.note({ type: 'clubNoted', line });
      return writer.note({ type: 'umpireRuled', lines: [line], reason: '', secret: side });
    }
    case 'join':
      return join(catalog, writer, ruling);
    case 'addCounter': {
      const { name, on } = ruling;
      if (course.counters.some((counter) => counter.on === on && nameKey(counter.name) === nameKey(name)))
        throw new Refused('name-taken', `There is already a counter called "${name}".`);
      // An id is never used again, since rows keep the values of counters that were dropped.
      const id = `c${Math.max(writer.number * 100, ...course.counters.map((old) => Number(old.id.slice(1)))) + 1}`;
      writer.steer({ counters: [...course.counters, { id, name, on }] });
      return `Each ${on} now keeps count of ${name}.`;
    }
    case 'dropCounter':
      writer.steer({ counters: course.counters.filter(({ id }) => id !== ruling.id) });
      return course.counters
        .filter(({ id }) => id === ruling.id)
        .map(({ name }) => `No more count is kept of ${name}.`);
    case 'rules':
      return changeRules(catalog, writer, ruling);
    case 'points': {
      const { win, draw, loss } = ruling.points;
      writer.steer({ points: ruling.points });
      return `A win now counts ${win}, a draw ${draw} and a loss ${loss}.`;
    }
    case 'relation':
      return setState(writer, ruling);
    case 'events':
      if (isSameJson(ruling.events, eventsOf(campaign))) return [];
      for (const { side } of ruling.events) if (side !== undefined) sideOf(campaign, side);
      // The next event comes after the next battle, and not at once for the last.
      writer.steer({
        events: ruling.events,
        ...(template.shape !== 'map' && !course.atFork && { eventAfter: nextNumber(campaign) - 1 }),
      });
      return 'The table of events was changed.';
    case 'fog':
      writer.steer({ fog: ruling.on });
      return course.fog === ruling.on ? [] : `The fog of war ${ruling.on ? 'came down' : 'was lifted'}.`;
    case 'end':
      end(catalog, writer, ruling);
      return 'The campaign was brought to an end.';
    case 'resume':
      requireClub(campaign);
      writer.steer({ ending: null });
      return course.ending ? 'The books were opened again.' : [];
  }
}

/** The ending of closed books names whoever heads the table as it now stands. */
function updateEnding(catalog: Catalog, writer: LogWriter): void {
  const { ending } = writer.campaign.course;
  if (!ending || ending.name === UMPIRES_WORD) return;
  const due = leagueEnding(catalog, writer.campaign);
  if (!isSameJson(due, ending)) writer.steer({ ending: due });
}

/** Under fog, what was changed of a side's own gold, forces, units and heroes is told to that side alone. */
function noteRuling(writer: LogWriter, before: Campaign, said: readonly string[], reason: string): void {
  const fogged = isFogbound(writer.campaign);
  const lines = [
    ...said.map((line) => ({ line, side: null })),
    ...differencesBetween(before, writer.campaign),
  ];
  const groups = [...Map.groupBy(lines, ({ side }) => (fogged ? side : null))];
  for (const [index, [secret, own]] of groups.entries())
    writer.note({
      type: 'umpireRuled',
      lines: own.map(({ line }) => line),
      reason: index === groups.length - 1 ? reason : '',
      ...(secret !== null && { secret }),
    });
}

export interface UmpireDecision {
  rulings: readonly Ruling[];
  reason?: string;
  /** The old battle that they correct. */
  battle?: number | null;
}

/** All the rulings as one entry, which the chronicle tells of. Rulings that change nothing leave none. */
export function umpire(
  catalog: Catalog,
  campaign: Campaign,
  { rulings, reason = '', battle = null }: UmpireDecision,
): Campaign {
  if (battle !== null && !campaign.battles[battle - 1]?.aftermath)
    throw new Refused('not-found', `Battle ${battle} is not in the books.`);
  // Records come first, since they rewrite the books that the other rulings are laid on.
  let books = campaign;
  const said: string[] = [];
  for (const ruling of rulings.filter((it) => it.type === 'record')) {
    const correction = corrected(catalog, books, ruling);
    books = correction.campaign;
    said.push(...correction.lines);
  }
  const writer = new LogWriter(books);
  said.push(
    ...rulings.filter((it) => it.type !== 'record').flatMap((ruling) => enact(catalog, writer, ruling) ?? []),
  );
  noteRuling(writer, books, said, reason);
  const { template } = campaign;
  if (template.shape === 'open') updateEnding(catalog, writer);
  if (template.shape === 'map') {
    disbandEmpty(writer);
    // Only a march takes a siege a turn further.
    occupy(catalog, writer, template, { siegesWait: true });
  }
  const ruled = writer.close('ruling', battle);
  if (ruled.log.at(-1)?.facts.length === 0) return campaign;
  return template.shape === 'open' ? ruled : carryOn(catalog, ruled);
}
