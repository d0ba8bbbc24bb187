import { Refused } from '../../core/refusal';
import { idFrom, listed, nameKey } from '../../core/words';
import type { Catalog } from '../../kit/catalog';
import { battleInHand } from '../battle/battle';
import { forceOf, holdingOf, sideOf, unitOf, type Campaign } from '../campaign';
import { leagueEnding } from '../club/league';
import { corrected } from '../corrections/correction';
import { carryOn, UMPIRES_WORD } from '../course';
import { addSide, enlist, freeId } from '../enlisting';
import { Scribe } from '../log-writer';
import { disbandEmpty, formForce } from '../map/forces';
import { occupy } from '../map/retreat';
import { chosenOptions } from '../rule-sets';
import { powerOf } from '../template/map';
import { isFogbound } from '../view';
import { differencesBetween } from './differences';
import { ruleOnHero, ruleOnSide, ruleOnUnit } from './members';
import type { Ruling, RulingOn } from './ruling';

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

function join(catalog: Catalog, scribe: Scribe, { side: livery, player, units }: RulingOn<'join'>): void {
  requireClub(scribe.campaign);
  requireFreeName(scribe.campaign, livery.name);
  const id = freeId(scribe.campaign, idFrom(livery.name).replace(/^-|-$/g, '') || 'side');
  addSide(scribe, { ...livery, id }, { player });
  enlist(catalog, scribe, units, { side: id, kind: 'initial' });
  scribe.note({
    type: 'clubNoted',
    line: player ? `${player} joined, with ${livery.name}.` : `${livery.name} joined.`,
  });
}

function changeRules(catalog: Catalog, scribe: Scribe, { from, tables, options }: RulingOn<'rules'>): string {
  const { battles, course, template } = scribe.campaign;
  if (from <= battles.length)
    throw new Refused(
      'too-early',
      `Battle ${from} has been begun. Rules can change from battle ${battles.length + 1} on.`,
    );
  const rules = { from, tables, options: chosenOptions(catalog, template, options) };
  scribe.steer({ rules: [...course.rules.filter((earlier) => earlier.from < from), rules] });
  return `The rules changed, from battle ${from} on.`;
}

function end(catalog: Catalog, scribe: Scribe, { winner }: RulingOn<'end'>): void {
  const { campaign } = scribe;
  requireNoBattle(campaign);
  const text = winner
    ? `The umpire gave the war to ${sideOf(campaign, winner).name}.`
    : 'The umpire called it a draw.';
  const byTable = winner === undefined && campaign.template.shape === 'open';
  scribe.steer({
    ending: byTable ? leagueEnding(catalog, campaign) : { name: UMPIRES_WORD, winner: winner ?? null, text },
  });
}

/** Gives the words for whatever a comparison of the rows would not show. */
function enact(
  catalog: Catalog,
  scribe: Scribe,
  ruling: Exclude<Ruling, RulingOn<'record'>>,
): string | string[] | void {
  const { campaign } = scribe;
  const { template, course } = campaign;
  switch (ruling.type) {
    case 'side': {
      const { name, player, retired } = sideOf(campaign, ruling.id);
      requireFreeName(campaign, ruling.set.name ?? name, ruling.id);
      if ((ruling.set.retired ?? retired) !== retired)
        scribe.note({ type: 'clubNoted', line: `${player || name} ${retired ? 'came back' : 'left'}.` });
      return ruleOnSide(scribe, ruling);
    }
    case 'unit':
      ruleOnUnit(catalog, scribe, ruling);
      if (!ruling.entry?.hero) return;
      return scribe.note({
        type: 'umpireRuled',
        lines: [`${ruling.entry.hero.name} joined ${ruling.entry.name}.`],
        reason: '',
        secret: unitOf(campaign, ruling.id).side,
      });
    case 'hero':
      return ruleOnHero(catalog, scribe, ruling);
    case 'force':
      if (ruling.set.place !== undefined && holdingOf(campaign, ruling.set.place)) requireNoBattle(campaign);
      return scribe.set('forces', forceOf(campaign, ruling.id).id, ruling.set);
    case 'place':
      requireNoBattle(campaign);
      if (ruling.set.holder) sideOf(campaign, ruling.set.holder);
      return scribe.set('places', holdingOf(campaign, ruling.id).id, ruling.set);
    case 'enlist': {
      const { id: side, name } = sideOf(campaign, ruling.side);
      if (template.shape !== 'open') requireNoBattle(campaign);
      const place =
        template.shape === 'map' && holdingOf(campaign, ruling.place ?? powerOf(template, side).capital);
      enlist(catalog, scribe, ruling.units, {
        side,
        force: place ? formForce(scribe, side, place.id).id : null,
      });
      const line = `${listed(ruling.units.map((unit) => unit.name))} joined ${name}.`;
      if (template.shape === 'open') return scribe.note({ type: 'clubNoted', line });
      return scribe.note({ type: 'umpireRuled', lines: [line], reason: '', secret: side });
    }
    case 'join':
      return join(catalog, scribe, ruling);
    case 'addCounter': {
      const { name, on } = ruling;
      if (course.counters.some((counter) => counter.on === on && nameKey(counter.name) === nameKey(name)))
        throw new Refused('name-taken', `There is already a counter called "${name}".`);
      // An id is never used again, since rows keep the values of counters that were dropped.
      const id = `c${Math.max(scribe.number * 100, ...course.counters.map((old) => Number(old.id.slice(1)))) + 1}`;
      scribe.steer({ counters: [...course.counters, { id, name, on }] });
      return `Each ${on} now keeps count of ${name}.`;
    }
    case 'dropCounter':
      scribe.steer({ counters: course.counters.filter(({ id }) => id !== ruling.id) });
      return course.counters
        .filter(({ id }) => id === ruling.id)
        .map(({ name }) => `No more count is kept of ${name}.`);
    case 'rules':
      return changeRules(catalog, scribe, ruling);
    case 'points': {
      const { win, draw, loss } = ruling.points;
      scribe.steer({ points: ruling.points });
      return `A win now counts ${win}, a draw ${draw} and a loss ${loss}.`;
    }
    case 'fog':
      scribe.steer({ fog: ruling.on });
      return course.fog === ruling.on ? [] : `The fog of war ${ruling.on ? 'came down' : 'was lifted'}.`;
    case 'end':
      end(catalog, scribe, ruling);
      return 'The campaign was brought to an end.';
    case 'resume':
      requireClub(campaign);
      scribe.steer({ ending: null });
      return course.ending ? 'The books were opened again.' : [];
  }
}

/** The ending of closed books names whoever heads the table as it now stands. */
function updateEnding(catalog: Catalog, scribe: Scribe): void {
  const { ending } = scribe.campaign.course;
  if (!ending || ending.name === UMPIRES_WORD) return;
  const due = leagueEnding(catalog, scribe.campaign);
  if (JSON.stringify(due) !== JSON.stringify(ending)) scribe.steer({ ending: due });
}

/** Under fog, what was changed of a side's own gold, forces, units and heroes is told to that side alone. */
function noteRuling(scribe: Scribe, before: Campaign, said: readonly string[], reason: string): void {
  const fogged = isFogbound(scribe.campaign);
  const lines = [
    ...said.map((line) => ({ line, side: null })),
    ...differencesBetween(before, scribe.campaign),
  ];
  const groups = [...Map.groupBy(lines, ({ side }) => (fogged ? side : null))];
  for (const [index, [secret, own]] of groups.entries())
    scribe.note({
      type: 'umpireRuled',
      lines: own.map(({ line }) => line),
      reason: index === groups.length - 1 ? reason : '',
      ...(secret !== null && { secret }),
    });
}

export interface Judgement {
  rulings: readonly Ruling[];
  reason?: string;
  /** The old battle that they correct. */
  battle?: number | null;
}

/** All the rulings as one entry, which the chronicle tells of. Rulings that change nothing leave none. */
export function umpire(
  catalog: Catalog,
  campaign: Campaign,
  { rulings, reason = '', battle = null }: Judgement,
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
  const scribe = new Scribe(books);
  said.push(
    ...rulings.filter((it) => it.type !== 'record').flatMap((ruling) => enact(catalog, scribe, ruling) ?? []),
  );
  noteRuling(scribe, books, said, reason);
  const { template } = campaign;
  if (template.shape === 'open') updateEnding(catalog, scribe);
  if (template.shape === 'map') {
    disbandEmpty(scribe);
    // Only a march takes a siege a turn further.
    occupy(catalog, scribe, template, { siegesWait: true });
  }
  const ruled = scribe.close('ruling', battle);
  if (ruled.log.at(-1)?.facts.length === 0) return campaign;
  return template.shape === 'open' ? ruled : carryOn(catalog, ruled);
}
