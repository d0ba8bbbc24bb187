import { z } from 'zod';
import { nameKey } from '../core/words';

const text = (most: number): z.ZodString => z.string().max(most);

/** A stat line of another game: a model's, a weapon's or a spell's. */
const statLineSchema = z.object({
  name: text(200),
  type: text(200),
  stats: z.array(z.object({ label: text(120), value: text(2000) })).max(100),
});
export type StatLine = z.infer<typeof statLineSchema>;

/** A unit of a game whose rules Sandtable does not have. */
export const foreignUnitSchema = z.object({
  name: text(200).min(1),
  models: z.int().min(1).max(100_000),
  points: z.number(),
  /** The count that its names suggest, where the file does not really say how many models it has. */
  likelyModels: z.int().min(1).max(100_000).optional(),
  /** Its own first. */
  profiles: z.array(statLineSchema).max(200),
  /** The names of all that was chosen for it, and of its categories. */
  keywords: z.array(text(200)).max(500),
});
export type ForeignUnit = z.infer<typeof foreignUnitSchema>;

/** Whether its name, or anything chosen for it, has such a word. */
function mentions({ name, keywords }: ForeignUnit, words: RegExp): boolean {
  return [name, ...keywords].some((said) => words.test(nameKey(said)));
}

/** The number that begins a stat, under any of its usual labels. */
export function statIn({ stats }: StatLine, ...labels: string[]): number | undefined {
  const value = stats.find(({ label }) => labels.includes(nameKey(label)))?.value ?? '';
  const digits = /^\s*(\d+)/.exec(value)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

const KINDS = {
  engine:
    /\b(war machines?|artillery|catapults?|trebuchets?|cannons?|mortars?|ballista|(bolt|stone|rock) ?(throwers?|lobbas?)|chukkas?)\b/,
  chariot: /\b(chariots?|coach)\b/,
  horse:
    /\b(cavalry|riders?|knights?|horse(men)?|warhorses?|steeds?|nightmares?|mounted|boars?|wolf|wolves|lancers?)\b/,
  hero: /\b(hero(es)?|lords?|characters?|hq|leader|general)\b/,
  wizard: /\b(wizard|shaman|necromancer|sorcer\w+|mage|psyker)\b/,
  priest: /\b(priest(ess)?|cleric|chaplain)\b/,
  bows: /\b((long|short|cross)? ?bow(s|men)?|archers?|slings?|slingers?|handguns?|muskets?|rifles?)\b/,
  javelins: /\b(javelins?|javelinmen|throwing)\b/,
  polearms: /\b(spears?|spearmen|pikes?|pikemen|halberds?|halberdiers?)\b/,
  lances: /\blances?\b/,
  undead: /\b(undead|skeletons?|zombies?|wights?|vampires?|liche?|spirit host|black knights?)\b/,
  demon: /\b(da?emons?|possessed)\b/,
  flies: /\b(fly|flying|flyers?|wings|winged|pegasus|bats)\b/,
  heavyArmour: /\b(heavy|full plate|plate) armou?r\b/,
  lightArmour: /\blight armou?r\b/,
  shield: /\bshields?\b/,
} as const;

/** What a foreign unit seems to be, from the words that games commonly use. */
export function seemsTo(unit: ForeignUnit): Record<keyof typeof KINDS, boolean> {
  const seen = Object.entries(KINDS).map(([kind, words]) => [kind, mentions(unit, words)]);
  return Object.fromEntries(seen) as Record<keyof typeof KINDS, boolean>;
}
