// Playtests of a user's game as a whole, as the designer has them.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { MOST_GAME_MEGABYTES } from '@shared/api/files';
import { present } from '@shared/core/refusal';
import { counted } from '@shared/core/words';
import { draftRules } from '@shared/designer/draft-rules';
import { ruleChangeInWords, ruleChanges } from '@shared/designer/forms/differences';
import { MOST_BATTLES, type Evidence } from '@shared/designer/playtest/battles';
import { comparePlay } from '@shared/designer/playtest/comparing';
import { battlesIn, gatherEvidence } from '@shared/designer/playtest/running';
import { verdictsOn } from '@shared/designer/playtest/verdicts';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { writtenText } from '@shared/own-games/written';
import { changeInWords, realOnes } from '@shared/workshop/playtest/comparison';
import { amountInWords } from '@shared/workshop/playtest/measures';
import { gameTextOf } from '../files/game-file';
import { readImportFile } from '../files/reading';
import { freshSeed } from '../services/context';
import { soundGame } from '../services/game-import';
import { countParser, setAction, type Call } from './command';
import { progress, table, type Output } from './output';
import { onWorkers, withWorkersFlag, type WorkerFlags } from './workers';

type Flags = WorkerFlags & { seed?: string };

/** A game by its id, a version as `ID@HASH`, or a file. */
function textNamed(catalog: Catalog, name: string): string {
  if (!/\.(ya?ml|json|txt)$/i.test(name) && (catalog.findRuleSet(name) || !existsSync(name)))
    return writtenText(catalog, name);
  const file = { fileName: basename(name), bytes: readImportFile(name, MOST_GAME_MEGABYTES) };
  soundGame(catalog, file);
  return gameTextOf(file);
}

function played(call: Call<Flags>, texts: readonly string[], seed: string): Promise<Evidence[]> {
  const { games } = call.flags;
  return onWorkers(call, (work, workers) =>
    gatherEvidence(texts, games, {
      seed,
      workers,
      now: Date.now,
      play: (round) => work('playRound', round),
      onProgress: (sofar) => progress(battlesIn(sofar), texts.length * games, 'games'),
    }),
  );
}

async function playtest(call: Call<Flags>): Promise<Output> {
  const { games, seed = freshSeed() } = call.flags;
  const text = textNamed(call.catalog, call.subject);
  const [evidence] = await played(call, [text], seed);
  const verdicts = verdictsOn(draftRules(text).game, present(evidence, 'evidence'));
  const { length, firstMove, armies, points, rules } = verdicts;
  const rows = points.prices.map((it) => [
    it.troop,
    it.points,
    it.worth.toFixed(1),
    `±${it.margin.toFixed(1)}`,
    it.suggested ?? '',
  ]);
  const named = [
    ...rules.unused.map(({ name }) => `Never: ${name}`),
    ...rules.rare.map(({ name, battles }) => `In ${counted(battles, 'battle')}: ${name}`),
  ];
  const said = ({ headline, detail }: typeof length): string => `${headline} ${detail}`.trim();
  const paragraphs = [
    ...[length, firstMove, ...(armies ? [armies] : []), points].map(said),
    ...(rows.length > 0 ? [table(['Troops', 'Points', 'Worth', '95%', 'Suggested'], rows)] : []),
    [said(rules), ...named].join('\n    '),
    `${counted(games, 'game')}, from seed ${seed}`,
  ];
  return { json: { games, seed, ...verdicts }, text: paragraphs.join('\n\n') };
}

/** The subject is version A. */
export async function compareVersions(call: Call<Flags>, other: string): Promise<Output> {
  const { games, seed = freshSeed() } = call.flags;
  const [a, b] = [textNamed(call.catalog, call.subject), textNamed(call.catalog, other)];
  const evidence = (await played(call, [a, b], seed)) as [Evidence, Evidence];
  const { comparison, verdict } = comparePlay([draftRules(a).game, draftRules(b).game], evidence);
  const changes = ruleChanges(a, b).map(ruleChangeInWords);
  const rows = [comparison.chief, ...realOnes(comparison)].map((it) => [
    it.name,
    amountInWords(it.a, it.share),
    amountInWords(it.b, it.share),
    changeInWords(it),
    it.real ? 'real' : '',
  ]);
  const differences = [comparison.chief, ...comparison.others].map(
    ({ name, a, b, difference, margin, real }) => ({ name, a, b, difference, margin, significant: real }),
  );
  return {
    json: { games, seed, changes, differences, verdict },
    text: [
      changes.join('\n') || 'The rules are the same.',
      verdict,
      table(['Measure', 'A', 'B', 'Change', ''], rows),
      `${counted(games, 'game')} each, from seed ${seed}`,
    ].join('\n\n'),
  };
}

export function addGamePlaytest(game: Command): void {
  const command = game
    .command('playtest <game>')
    .description(
      'say how long a game lasts, who wins, what its troops are worth and which rules never come up',
    )
    .option('--games <n>', 'how many', countParser('--games', MOST_BATTLES), 900)
    .option('--seed <seed>', 'the same seed gives the same result');
  setAction(withWorkersFlag(command), playtest);
}
