import { InvalidArgumentError, type Command } from 'commander';
import type { Ask } from '@shared/api';
import { Refused } from '@shared/core/refusal';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import type { Catalog, WrittenGames } from '@shared/kit/rule-sets/catalog';
import { compiledFrom, type GameSource } from '@shared/own-games/compiled';
import { levelNamed, type Level } from '@shared/players/levels';
import { optionsFor } from '@shared/workshop/house';
import { servicesOf } from '../services';
import type { Database } from '../store/database';
import { gamesIn, SHIPPED_GAMES } from '../store/games';
import { runJobHere } from '../workers/jobs';
import { LibraryAccess, type LibraryUse } from './library-access';
import { forTerminal, type Output } from './output';
import { houseNamed } from '../services/documents';

interface Library {
  db: Database;
  ask: Ask;
}

export interface Call<Flags> {
  /** The first argument, which nearly every command has: a name, an id or a file. */
  subject: string;
  args: string[];
  flags: Flags;
  /** Every game. The library is opened only if one that is not built in is wanted. */
  catalog: Catalog;
  /** Opens the library, to `create` unless it is told otherwise or the command is a dry run. */
  library(use?: LibraryUse): Library;
  /** The library for reading, if there is one. */
  existingLibrary(): Library | undefined;
  /** The house rules of `--house` with `--set` over them. They are refused if they are for other rules than these. */
  ruleOptions(rules?: string, given?: RuleFlags): Record<string, unknown>;
}

function ownGamesOf(access: LibraryAccess): WrittenGames {
  const games = (): GameSource => {
    const db = access.existing();
    return db ? gamesIn(db) : SHIPPED_GAMES;
  };
  return compiledFrom({
    ...SHIPPED_GAMES,
    current: () => games().current(),
    textOf: (id) => games().textOf(id),
  });
}

/** Gives a command its work, and prints the report as a table or as JSON. */
export function setAction<Flags = object>(
  command: Command,
  work: (call: Call<Flags>) => Output | Promise<Output>,
): void {
  command.action(async () => {
    const flags = command.optsWithGlobals() as Flags &
      RuleFlags & { db?: string; json?: boolean; dryRun?: boolean };
    const access = new LibraryAccess(flags.db, flags.dryRun ?? false);
    const served = (db: Database): Library => ({
      db,
      ask: servicesOf(BUILT_IN_GAMES, { db, work: runJobHere }),
    });
    const library = (use: LibraryUse = flags.dryRun ? 'read' : 'create'): Library => served(access.open(use));
    const existingLibrary = (): Library | undefined => {
      const db = access.existing();
      return db && served(db);
    };
    const catalog = BUILT_IN_GAMES.withWritten(ownGamesOf(access));
    const ruleOptions: Call<Flags>['ruleOptions'] = (rules, { house, set } = flags) => {
      if (house === undefined) return { ...set };
      const saved = houseNamed(access.existing(), house);
      return { ...optionsFor(catalog, house, saved, rules ?? saved.rules), ...set };
    };
    const { args } = command;
    try {
      const report = await work({
        subject: args[0] ?? '',
        args,
        flags,
        catalog,
        library,
        existingLibrary,
        ruleOptions,
      });
      process.stdout.write(
        `${flags.json ? JSON.stringify(report.json, null, 2) : forTerminal(report.text)}\n`,
      );
      if (report.failed) process.exitCode = 1;
      else access.backUpIfDue();
    } finally {
      access.close();
    }
  });
}

export type Pairs = Record<string, string>;

/** Gathers a repeated `name=value`. */
export function parsePair(text: string, earlier: Pairs = {}): Pairs {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write it as name=value.');
  return { ...earlier, [text.slice(0, at).trim()]: text.slice(at + 1) };
}

/** The parser for a flag that counts something. */
export function countParser(flag: string, most: number = 1e9): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : 0;
    if (value >= 1 && value <= most) return value;
    throw new Refused('bad-option', `${flag} must be a whole number from 1 to ${most}, not "${text}".`);
  };
}

export interface RuleFlags {
  set?: Pairs;
  house?: string;
  player?: Pairs;
  seed?: string;
}

export function withOptionFlags(command: Command): Command {
  return command
    .option('--house <name>', 'use saved house rules')
    .option('--set <name=value>', 'set a rule option; may be repeated', parsePair);
}

export function withRuleFlags(command: Command): Command {
  return withOptionFlags(command)
    .option('--player <side=level>', 'pick a side’s computer player; may be repeated', parsePair)
    .option('--seed <seed>', 'the same seed gives the same result');
}

export function playersOf({ player = {} }: RuleFlags): Record<string, Level> {
  return Object.fromEntries(
    Object.entries(player).map(([side, level]) => [side.toLowerCase(), levelNamed(level)]),
  );
}
