import { z } from 'zod';
import type { Dice } from '../../core/dice/dice';
import { Refused } from '../../core/refusal';
import { idSchema, liverySchema, nameSchema } from '../../core/schemas';
import { HARMS, profileSchema } from '../../kit/arena/fighters';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { playerSchema } from '../../players/levels';
import { redrawn } from '../bouts/progress';
import { addRaces, editRace, moveRace, removeRace, requireIdle } from '../calendar';
import { eventTableSchema } from '../event-cards';
import { asPoints } from '../scoring';
import {
  bonusSchema,
  currentRound,
  freeId,
  gamesSchema,
  isRun,
  isUnderWay,
  MOST_DENARII,
  MOST_PLACE,
  MOST_TEAMS,
  purseSchema,
  raceOf,
  teamOf,
  type Season,
} from '../season';
import { buy, chooseDriver, renameMember } from '../stable/market';
import { stockStables } from '../stable/stock';
import { beginStoryline } from '../storyline/beginning';
import { answerIncident, settleIncidents } from '../storyline/incidents';
import { addRaceToStory } from '../storyline/varied-calendar';
import { withdrawWagers } from '../wagers';
import { editFighter } from './fighter-entry';
import { recordFinal, recordHeat } from './heat-results';
import { betweenRaces } from './race-day';
import { purseChangeSchema, regulate, regulationChangesSchema } from './regulations';
import { clearResult, recordResult, sameResults } from './results';
import { addTeams, editTeam, removeTeam } from './teams';

export const optionsSchema = z.record(z.string(), z.unknown());
export const newTeamSchema = liverySchema.partial().extend({
  name: nameSchema,
  player: playerSchema.optional(),
  profile: profileSchema.optional(),
  faction: z.string().trim().max(120).optional(),
});
export const newGamesSchema = gamesSchema.extend({ mortal: z.boolean().default(true) });

const race = z.number().int();
const finishSchema = z.object({
  team: idSchema,
  place: z.number().int().min(1).max(MOST_PLACE).nullable(),
  remark: z.string().max(20).nullish(),
  bonus: bonusSchema.optional(),
  wreckedBy: idSchema.optional(),
  harm: z.enum(HARMS).optional(),
});

/** Everything that a user can do to a season by hand. */
export const seasonChangeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('addRace') }),
  z.object({
    type: z.literal('editRace'),
    race,
    name: nameSchema.optional(),
    purse: purseSchema.optional(),
    options: optionsSchema.optional(),
    absent: z.array(idSchema).max(MOST_TEAMS).optional(),
    onward: z.boolean().default(false),
  }),
  z.object({ type: z.literal('moveRace'), race, by: z.literal([1, -1]) }),
  z.object({ type: z.literal('removeRace'), race }),
  z.object({
    type: z.literal('enterResult'),
    race,
    /** Without it, the result is that of the whole race. */
    heat: z.union([z.int().min(0), z.literal('final')]).optional(),
    finishes: z.array(finishSchema).max(MOST_TEAMS),
  }),
  regulationChangesSchema.extend({ type: z.literal('regulate'), purse: purseChangeSchema.optional() }),
  z.object({ type: z.literal('clearResult'), race }),
  z.object({ type: z.literal('addTeam'), team: newTeamSchema }),
  z.object({
    type: z.literal('editTeam'),
    team: idSchema,
    changes: liverySchema
      .extend({ player: playerSchema, left: z.boolean(), faction: z.string().trim().max(120) })
      .partial(),
  }),
  z.object({ type: z.literal('editFighter'), team: idSchema, name: nameSchema, profile: profileSchema }),
  z.object({ type: z.literal('removeTeam'), team: idSchema }),
  z.object({
    type: z.literal('adjust'),
    team: idSchema,
    amount: z
      .number()
      .min(-MOST_DENARII)
      .max(MOST_DENARII)
      .refine((amount) => amount !== 0, 'the amount cannot be 0'),
    reason: z.string().trim().min(1, 'a reason is needed').max(200),
    opening: z.boolean().default(false),
  }),
  z.object({ type: z.literal('removeAdjustment'), adjustment: z.number().int() }),
  z.object({ type: z.literal('setOfficial'), on: z.boolean() }),
  z.object({ type: z.literal('setStable'), on: z.boolean() }),
  z.object({
    type: z.literal('buy'),
    team: idSchema,
    what: z.enum(['improve', 'repair', 'hire']),
    member: idSchema.nullable(),
  }),
  z.object({ type: z.literal('renameMember'), member: idSchema, name: nameSchema }),
  z.object({ type: z.literal('chooseDriver'), member: idSchema }),
  z.object({ type: z.literal('beginStoryline') }),
  z.object({ type: z.literal('setEvents'), events: eventTableSchema }),
  z.object({ type: z.literal('answerEvent'), race, team: idSchema, choice: z.int().min(0) }),
  z.object({ type: z.literal('withdrawWagers'), race, team: idSchema }),
]);
export type SeasonChange = z.input<typeof seasonChangeSchema>;

const IN_GAMES: readonly SeasonChange['type'][] = [
  'editRace',
  'enterResult',
  'clearResult',
  'editTeam',
  'editFighter',
  'adjust',
  'removeAdjustment',
];

export function changeSeason(catalog: Catalog, season: Season, change: SeasonChange, dice: Dice): Season {
  if (season.games && !IN_GAMES.includes(change.type))
    throw new Refused(
      'drawn-up',
      `${season.name} is a season of games, and its entries and its draw are settled.`,
    );
  switch (change.type) {
    case 'addRace':
      return season.storyline ? addRaceToStory(catalog, season) : addRaces(catalog, season, 1);
    case 'editRace':
      return editRace(catalog, season, change.race, change, change.onward ?? false);
    case 'moveRace':
      return moveRace(season, change.race, change.by);
    case 'removeRace':
      return removeRace(season, change.race);
    case 'enterResult': {
      const { heat, finishes } = change;
      const entered = raceOf(season, change.race);
      // Abandoning it would take the other heats too.
      if (entered.heats) requireIdle(entered, 'typing in a result');
      const idle = isUnderWay(entered)
        ? clearResult(season, entered.id)
        : settleIncidents(season, entered.id, dice);
      const recorded =
        typeof heat === 'number'
          ? recordHeat(idle, entered.id, heat, finishes, 'typed', dice)
          : (heat ? recordFinal : recordResult)(idle, entered.id, finishes, 'typed', dice);
      if (!isRun(entered)) return betweenRaces(recorded, dice);
      // A result that is saved as it was has not been corrected.
      return sameResults(entered.results, raceOf(recorded, entered.id).results) ? season : recorded;
    }
    case 'regulate':
      return regulate(season, change, change.purse);
    case 'clearResult':
      return clearResult(season, change.race);
    case 'addTeam':
      return addTeams(season, [change.team], dice);
    case 'editTeam':
      return redrawn(editTeam(season, change.team, change.changes));
    case 'editFighter':
      return editFighter(catalog, season, change.team, change);
    case 'removeTeam':
      return removeTeam(season, change.team);
    case 'adjust': {
      const { reason } = change;
      // An opening balance is given as the table shows it.
      const amount = change.opening && season.lowPoint ? asPoints(season, change.amount) : change.amount;
      const round = change.opening ? 0 : currentRound(season);
      const adjustment = {
        id: freeId(season.adjustments),
        team: teamOf(season, change.team).id,
        amount,
        reason,
        round,
      };
      return { ...season, adjustments: [...season.adjustments, adjustment] };
    }
    case 'removeAdjustment':
      return { ...season, adjustments: season.adjustments.filter(({ id }) => id !== change.adjustment) };
    case 'setOfficial':
      return { ...season, official: change.on };
    case 'setStable':
      return stockStables({ ...season, stable: change.on }, dice);
    case 'buy':
      return buy(season, change.team, change.what, change.member, dice);
    case 'renameMember':
      return renameMember(season, change.member, change.name);
    case 'chooseDriver':
      return chooseDriver(season, change.member);
    case 'beginStoryline':
      return beginStoryline(season, dice);
    case 'setEvents':
      if (!season.storyline)
        throw new Refused('no-storyline', `${season.name} has no events between its races.`);
      return { ...season, storyline: { ...season.storyline, events: change.events } };
    case 'answerEvent':
      return answerIncident(season, change.race, change.team, change.choice, dice);
    case 'withdrawWagers':
      return withdrawWagers(season, change.race, change.team);
  }
}
