import { leagueOf } from '../../campaign/club/league';
import { accountOf } from '../../campaign/record/books';
import type { Campaign, CampaignSide } from '../../campaign/record/campaign';
import { sentenceCase } from '../../core/words';
import { grid, section, subheading, type Block } from '../article';

function rollOf(campaign: Campaign, side: CampaignSide): Block[] {
  const units = campaign.units.filter((unit) => unit.side === side.id);
  const heroes = campaign.heroes.filter((hero) => hero.side === side.id);
  if (units.length + heroes.length === 0) return [];
  return [
    subheading(`roll-${side.id}`, side.name),
    ...grid(
      `units-${side.id}`,
      ['Unit', 'Began', 'Lost', 'Returned', 'Recruited', 'Now', 'Honours'],
      units.map(({ id, name, honours }) => {
        const { initial, lost, returned, recruited, strength } = accountOf(campaign, id);
        return [
          name,
          initial,
          lost,
          returned,
          recruited,
          strength,
          honours.map(({ title }) => title).join(', '),
        ];
      }),
    ),
    ...grid(
      `heroes-${side.id}`,
      ['Hero', 'Fate', 'Experience'],
      heroes.map(({ name, epithet, status, experience }) => [
        [name, epithet].filter(Boolean).join(', '),
        sentenceCase(status),
        experience,
      ]),
    ),
  ];
}

export function musterRoll(campaign: Campaign): Block[] {
  return section(
    'roll',
    'The muster roll',
    campaign.sides.flatMap((side) => rollOf(campaign, side)),
  );
}

export function leagueTable(campaign: Campaign): Block[] {
  const league = campaign.template.shape === 'open' ? leagueOf(campaign) : [];
  return section(
    'league',
    'The league',
    grid(
      'league',
      ['Rank', 'Side', 'Player', 'Played', 'Won', 'Drawn', 'Lost', 'Points'],
      league.map((row) => [
        row.rank,
        row.side.name,
        row.side.player,
        row.played,
        row.victory,
        row.draw,
        row.defeat,
        row.points,
      ]),
    ),
  );
}
