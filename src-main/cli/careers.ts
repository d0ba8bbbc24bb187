import type { Command } from 'commander';
import { Refused } from '@shared/core/refusal';
import { counted, nameKey, ordinal } from '@shared/core/words';
import { CAREER_KINDS } from '@shared/season/hall-of-fame';
import { setAction } from './command';
import { table } from './output';

export function addCareerCommands(season: Command): void {
  const rating = season
    .command('ratings')
    .description('rate every team over all the seasons in the hall of fame')
    .option('--drivers', 'rate the stables’ named drivers instead');
  setAction<{ drivers?: boolean }>(rating, async ({ flags, library }) => {
    const { ask } = library('read');
    const kind = flags.drivers ? 'driver' : 'team';
    const [hall, { [kind]: rated }] = [await ask('season.hallOfFame', {}), await ask('season.ratings', {})];
    const ratings = hall[`${kind}s`]
      .flatMap(({ key, name, starts, wins, titles }) => {
        const rating = rated[key];
        return rating === undefined ? [] : [{ name, rating, starts, wins, titles }];
      })
      .sort((a, b) => b.rating - a.rating);
    const rows = ratings.map(({ name, rating, starts, wins, titles }) => [
      name,
      rating,
      starts,
      wins,
      titles,
    ]);
    return {
      json: { ratings },
      text:
        rows.length > 0
          ? table(['Name', 'Rating', 'Starts', 'Wins', 'Titles'], rows)
          : 'Nobody has raced yet.',
    };
  });

  const showing = season
    .command('driver <name>')
    .description('show a driver’s or a team’s career and head-to-head records');
  setAction(showing, async ({ subject, library }) => {
    const { ask } = library('read');
    const hall = await ask('season.hallOfFame', {});
    const [found] = CAREER_KINDS.flatMap((kind) =>
      hall[`${kind}s`]
        .filter(({ name }) => nameKey(name) === nameKey(subject))
        .map(({ key }) => ({ kind, key })),
    );
    if (!found)
      throw new Refused(
        'not-found',
        `Nobody called "${subject}" has raced. The names are in: season ratings`,
      );
    const { career, rating, rivals } = await ask('season.career', found);
    const { name, titles, starts, wins, podiums, wrecks } = career;
    const seasons = career.seasons.map(({ name, rank, score, wins }) => ({ name, rank, score, wins }));
    const headToHead = rivals.map(({ name, ahead, behind, level }) => ({ name, ahead, behind, level }));
    const rated = rating ? ` Rated ${rating.now}, ${ordinal(rating.rank)} of ${rating.of}.` : '';
    return {
      json: { name, rating: rating?.now ?? null, titles, starts, wins, podiums, wrecks, seasons, headToHead },
      text: [
        `${name}: ${counted(titles, 'title')}, and ${counted(wins, 'win')} in ${counted(starts, 'start')}.${rated}`,
        table(['Season', 'Rank', 'Score', 'Wins'], seasons.map(Object.values)),
        table(['Against', 'Ahead', 'Behind', 'Level'], headToHead.map(Object.values)),
      ].join('\n\n'),
    };
  });
}
