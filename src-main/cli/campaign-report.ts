import { isStruck, recordOf } from '@shared/campaign/battle/battle';
import { leagueOf } from '@shared/campaign/club/league';
import { isVeiled } from '@shared/campaign/map/audience';
import { placesHeld, statesByTurn } from '@shared/campaign/map/history';
import { viewFor } from '@shared/campaign/map/view';
import { accountOf, goldOf, takingsOf } from '@shared/campaign/record/books';
import { rulesAt, sideOf, type Campaign } from '@shared/campaign/record/campaign';
import { levelOf } from '@shared/campaign/record/heroes';
import { campaignSummary } from '@shared/campaign/running/summary';
import { moneyOf } from '@shared/campaign/template/periods';
import type { SideId } from '@shared/core/side';
import { sentenceCase } from '@shared/core/words';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { rulesFields, table, type Output } from './output';

/** The books as a viewer knows them, or with none given, whole. Where fog hides a side's gold, it is null. */
export function campaignReport(catalog: Catalog, whole: Campaign, viewer?: SideId | null): Output {
  const campaign = viewer === undefined ? whole : viewFor(whole, viewer);
  const hidesGold = (side: SideId): boolean => viewer !== undefined && isVeiled(whole, viewer, side);
  const known = (state: Campaign): Campaign =>
    viewer === undefined || whole.course.ending ? state : viewFor({ ...state, sides: whole.sides }, viewer);
  const { template, course } = campaign;
  const named = (side: string | null): string => (side === null ? 'a draw' : sideOf(campaign, side).name);
  const battles = campaign.battles.flatMap((battle) => {
    const { matchId, name, result, aftermath } = battle;
    const { winner, date } = recordOf(campaign, battle);
    return result && !isStruck(battle)
      ? [{ matchId, winner, name, date, source: result.source, applied: aftermath !== null }]
      : [];
  });
  const sides = leagueOf(campaign).map(({ side: { id, name, player }, victory, draw, defeat, points }) => ({
    id,
    name,
    player,
    won: victory,
    drawn: draw,
    lost: defeat,
    points,
    gold: hidesGold(id) ? null : goldOf(campaign, id),
    takings: takingsOf(campaign, id),
    places: campaign.places.filter(({ holder }) => holder === id).map((place) => place.id),
  }));
  const units = campaign.units.map(({ id, name, side, quality, experience, honours }) => ({
    name,
    side,
    ...accountOf(campaign, id),
    quality,
    experience,
    honours: honours.map(({ title }) => title),
  }));
  const heroes = campaign.heroes.map(({ name, side, status, experience, temperament, marks }) => {
    const of = (kind: string): string[] =>
      marks.filter((mark) => mark.kind === kind).map((mark) => mark.name);
    return {
      name,
      side,
      status,
      level: levelOf(rulesAt(campaign).tables, experience),
      temperament,
      wounds: of('wound'),
      traits: of('trait'),
      curses: of('curse'),
      relics: of('relic'),
    };
  });

  const hasMap = template.shape === 'map';
  const tables: [string[], (string | number)[][]][] = [
    [
      ['Side', 'Won', 'Drawn', 'Lost', sentenceCase(moneyOf(template)), ...(hasMap ? ['Places'] : [])],
      sides.map((it) => [
        it.name,
        it.won,
        it.drawn,
        it.lost,
        it.gold ?? '?',
        ...(hasMap ? [it.places.length] : []),
      ]),
    ],
    [
      ['', 'Battle', 'Winner', 'Match id'],
      battles.map(({ name, winner, matchId }, index) => [index + 1, name, named(winner), matchId ?? '']),
    ],
    [
      ['Unit', 'Side', 'Quality', 'Initial', 'Lost', 'Returned', 'Recruited', 'Strength', 'Honours'],
      units.map(({ name, side, quality, initial, lost, returned, recruited, strength, honours }) => [
        name,
        named(side),
        strength > 0 ? quality : 'wiped out',
        initial,
        lost,
        returned,
        recruited,
        strength,
        honours.join('; '),
      ]),
    ],
    [
      ['Hero', 'Side', 'Status', 'Level', 'Marks'],
      heroes.map((it) => [
        it.name,
        named(it.side),
        it.status,
        it.level,
        [it.wounds, it.traits, it.curses, it.relics].flat().join('; '),
      ]),
    ],
  ];
  const parts = [
    `${campaign.name}. ${campaignSummary(catalog, campaign)}.`,
    ...tables.filter(([, rows]) => rows.length > 0).map(([header, rows]) => table(header, rows)),
    course.ending?.text,
  ];
  return {
    json: {
      name: campaign.name,
      template: template.id,
      shape: template.shape,
      ...rulesFields(template.rules),
      finished: course.ending !== null,
      winner: course.ending?.winner ?? null,
      ending: course.ending?.name ?? null,
      turn: hasMap ? course.turn : null,
      ...(hasMap && {
        turns: statesByTurn(whole).map((state) => ({
          turn: state.course.turn,
          places: placesHeld(known(state)),
        })),
        relations: (course.relations ?? []).map(({ sides, state }) => ({ sides, state })),
      }),
      sides,
      battles,
      units,
      heroes,
    },
    text: parts.filter(Boolean).join('\n\n'),
  };
}
