import { Refused } from '../../core/refusal';
import { battleInHand, isStruck, recordOf, withBattle } from '../battle/battle';
import { hasRunItsLength } from '../club/league';
import { UMPIRES_WORD } from '../course/course';
import { duelInHand } from '../duels/duel';
import { peopleIn } from '../map/audience';
import { problemsInBooks } from '../record/audit';
import type { CampaignBattle } from '../record/battle-record';
import type { Campaign, LogEntry, RowChange } from '../record/campaign';
import { LogWriter, rewritten } from '../record/log-writer';

/** What follows from an aftermath, and so goes with it. The umpire's changes, his corrections and ransoms stay. */
const CONSEQUENCES: readonly LogEntry['kind'][] = [
  'aftermath',
  'meeting',
  'turn',
  'event',
  'council',
  'orders',
];

function clash(undone: RowChange, later: RowChange): boolean {
  if (undone.table !== later.table || undone.id !== later.id) return false;
  const { set } = undone;
  return !set || !later.set || Object.keys(later.set).some((field) => field in set);
}

/** Whether a change would leave the battle, once reopened, with other men or on other ground than it was fought. */
function movesTheField({ table, id, set }: RowChange, fielded: readonly string[]): boolean {
  if (table === 'forces' || table === 'places') return true;
  return fielded.includes(id) && ['status', 'force'].some((field) => field in (set ?? {}));
}

/** Why the last aftermath plainly cannot be taken back, if that is so. */
export function whyFinal(campaign: Campaign): string | null {
  const at = campaign.log.findLastIndex(({ kind }) => kind === 'aftermath');
  if (at < 0) return 'No aftermath has been applied.';
  const next = battleInHand(campaign);
  if (next) return `${next.name} is in hand. Call it off first, or correct the earlier battle instead.`;
  if (duelInHand(campaign) || campaign.log.slice(at).some(({ kind }) => kind === 'duel'))
    return 'There has been a duel since. Correct the battle instead.';
  if (campaign.log.slice(at).some(({ kind }) => kind === 'march'))
    return 'The armies have marched since. Correct the battle instead.';
  const { template, course, battles } = campaign;
  if (
    course.ending?.name === UMPIRES_WORD ||
    (course.ending && template.shape === 'open' && !hasRunItsLength(campaign))
  )
    return 'The campaign has been ended since. Correct the battle instead.';
  const people = peopleIn(campaign);
  const last = battles.at(-1)?.camps.flatMap(({ sides }) => sides) ?? [];
  if (people.length > 0 && !people.some((side) => last.includes(side)))
    return 'The last battle was between other nations.';
  if (battles.slice(-1).some(isStruck)) return 'The last battle has been struck out.';
  return null;
}

/** A corrected battle is drafted as its record now has it, and its new winner will take the road. */
function asDraft(campaign: Campaign, battle: CampaignBattle): CampaignBattle {
  const { result } = battle;
  const { winner, date } = recordOf(campaign, battle);
  const draft = { ...battle, date, aftermath: null };
  if (!result || (!result.correction && winner === result.outcome.winner)) return draft;
  return { ...draft, result: { ...result, correction: { winner, field: winner, struck: false } } };
}

/** The books without their last aftermath, or why they must keep it. */
function withoutLastAftermath(campaign: Campaign): Campaign | string {
  const why = whyFinal(campaign);
  const battle = campaign.battles.at(-1);
  if (why || !battle) return why ?? 'No aftermath has been applied.';
  const since = campaign.log.slice(campaign.log.findLastIndex(({ kind }) => kind === 'aftermath'));
  const undone = since.filter((entry) => CONSEQUENCES.includes(entry.kind));
  const numbers = new Set(undone.map(({ number }) => number));
  const stands = ({ entry }: { entry: number }): boolean => !numbers.has(entry);
  const kept = since.filter((entry) => !undone.includes(entry));
  const fielded = battle.camps.flatMap(({ units, heroes, resting }) => [...units, ...heroes, ...resting]);
  const builtOn =
    campaign.ledger.some(
      ({ entry, unit }) => fielded.includes(unit) && kept.some(({ number }) => number === entry),
    ) ||
    kept
      .flatMap(({ changes }) => changes)
      .some(
        (later) =>
          movesTheField(later, fielded) ||
          undone.some(({ changes }) => changes.some((change) => clash(change, later))),
      );

  // An empty entry keeps the numbers of those undone from being used again.
  const writer = new LogWriter(campaign);
  const corrections = campaign.course.corrections.filter((it) => it.battle !== battle.number);
  if (corrections.length < campaign.course.corrections.length) writer.steer({ corrections });
  const { log } = writer.close('clerical');
  const before = rewritten(
    { ...campaign, ledger: campaign.ledger.filter(stands), treasury: campaign.treasury.filter(stands) },
    log.filter(({ number }) => !numbers.has(number)),
  );
  const reopened = withBattle(before, asDraft(campaign, battle));
  if (builtOn || reopened.course.ending || problemsInBooks(reopened).length > 0)
    return `Later changes build on the aftermath of ${battle.name}. Correct the battle instead.`;
  return reopened;
}

/** Why the last aftermath cannot be taken back, if that is so. Unlike `whyFinal` it needs the whole log. */
export function whyKept(campaign: Campaign): string | null {
  const reopened = withoutLastAftermath(campaign);
  return typeof reopened === 'string' ? reopened : null;
}

/** The last aftermath becomes a draft again, with the same dice, amendments and corrections. */
export function takeBack(campaign: Campaign): Campaign {
  const reopened = withoutLastAftermath(campaign);
  if (typeof reopened === 'string') throw new Refused('final', reopened);
  return reopened;
}
