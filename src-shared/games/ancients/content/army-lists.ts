import { z } from 'zod';
import { present } from '../../../core/refusal';
import { sideSchema } from '../../../core/schemas';
import { idFrom } from '../../../core/words';
import { unitEntrySchema, type UnitEntry } from '../rules/setup';
import type { Quality } from '../rules/troops';

export const armyListSchema = z.object({ side: sideSchema, units: z.array(unitEntrySchema).min(1) });
export type ArmyList = z.infer<typeof armyListSchema>;

export type Line = [name: string, troop: string, quality?: Quality, hero?: string];

/** Roster ids are made from the side and the name, such as `trojans-royal-guard`. */
export function unitsFor(side: string, lines: readonly Line[]): UnitEntry[] {
  const idOf = (name: string): string => `${side}-${idFrom(name)}`;
  return lines.map(([name, troop, quality = 'regular', hero]) => {
    const entry = { id: idOf(name), name, troop, quality };
    return hero === undefined ? entry : { ...entry, hero: { id: idOf(hero), name: hero, rerolls: 1 } };
  });
}

function army(id: string, name: string, colour: string, emblem: string, lines: readonly Line[]): ArmyList {
  return { side: { id, name, colour, emblem }, units: unitsFor(id, lines) };
}

export const ARMY_LISTS: readonly ArmyList[] = [
  army('sea-peoples', 'Sea Peoples', '#1f5fd0', 'ship', [
    ['Sherden Guard', 'armoured-foot', 'veteran', 'Mopsos'],
    ['Ekwesh Swordsmen', 'armoured-foot'],
    ['Peleset Warriors', 'warriors', 'veteran'],
    ['Tjeker Warriors', 'warriors'],
    ['Denyen Raiders', 'peltasts'],
    ['Shekelesh Javelinmen', 'javelinmen'],
    ['Weshesh Archers', 'archers'],
    ['Captured Chariots', 'chariots'],
  ]),
  army('trojans', 'Trojans', '#c8281e', 'horse', [
    ['Royal Guard', 'armoured-foot', 'veteran', 'Hector'],
    ['Dardanian Spearmen', 'spearmen'],
    ['Town Spearmen', 'spearmen'],
    ['Lycian Warriors', 'warriors', 'veteran'],
    ['Thracian Allies', 'peltasts'],
    ['Paeonian Archers', 'archers'],
    ['Mysian Slingers', 'slingers', 'levy'],
    ['Princes of Ilion', 'chariots', 'veteran'],
  ]),
  army('egyptians', 'Egyptians', '#f0b81c', 'sun', [
    ['Chariots of Pharaoh', 'bow-chariots', 'veteran', 'Ramesses'],
    ['Chariots of Ra', 'bow-chariots'],
    ['Sherden Bodyguard', 'armoured-foot', 'veteran'],
    ['Spearmen of Amun', 'spearmen'],
    ['Spearmen of Ptah', 'spearmen'],
    ['Bowmen of Amun', 'formed-archers'],
    ['Nubian Archers', 'archers'],
    ['Libyan Javelinmen', 'javelinmen', 'levy'],
  ]),
  army('hittites', 'Hittites', '#8a2fb0', 'lion', [
    ['Royal Chariots', 'chariots', 'veteran', 'Muwatalli'],
    ['Chariots of Aleppo', 'chariots'],
    ['Golden Spears', 'armoured-foot', 'veteran'],
    ['Spearmen of Hatti', 'spearmen'],
    ['Spearmen of Carchemish', 'spearmen'],
    ['Kaska Hillmen', 'warriors'],
    ['Syrian Archers', 'archers'],
    ['Arzawan Slingers', 'slingers', 'levy'],
  ]),
  army('greeks', 'Greeks', '#f2efe4', 'trident', [
    ['Spartans', 'hoplites', 'veteran', 'Xenophon'],
    ['Athenians', 'hoplites'],
    ['Arcadians', 'hoplites'],
    ['Achaeans', 'hoplites', 'levy'],
    ['Thracian Peltasts', 'peltasts'],
    ['Cretan Archers', 'archers', 'veteran'],
    ['Rhodian Slingers', 'slingers'],
    ['Thessalian Horse', 'light-cavalry'],
  ]),
  army('persians', 'Persians', '#d0358c', 'star', [
    ['Noble Horse', 'heavy-cavalry', 'veteran', 'Mardonius'],
    ['Bactrian Horse', 'heavy-cavalry'],
    ['Saka Horse Archers', 'horse-archers'],
    ['Immortals', 'formed-archers', 'veteran'],
    ['Median Bowmen', 'formed-archers'],
    ['Kardakes', 'spearmen'],
    ['Greek Mercenaries', 'hoplites', 'veteran'],
    ['Scythed Chariots', 'chariots', 'levy'],
  ]),
  army('macedonians', 'Macedonians', '#3a3fb8', 'thunderbolt', [
    ['Companions', 'heavy-cavalry', 'veteran', 'Alexander'],
    ['Silver Shields', 'pikemen', 'veteran'],
    ['Foot Companions', 'pikemen'],
    ['Bronze Shields', 'pikemen'],
    ['Allied Hoplites', 'hoplites', 'levy'],
    ['Agrianians', 'javelinmen', 'veteran'],
    ['Macedonian Archers', 'archers'],
    ['Paeonian Scouts', 'light-cavalry'],
  ]),
  army('romans', 'Romans', '#b5161c', 'eagle', [
    ['Triarii', 'hoplites', 'veteran', 'Scipio'],
    ['Principes', 'legionaries', 'veteran'],
    ['Hastati', 'legionaries'],
    ['Latin Allies', 'legionaries'],
    ['Samnite Allies', 'peltasts'],
    ['Velites', 'javelinmen'],
    ['Equites', 'heavy-cavalry'],
    ['Tarentine Horse', 'light-cavalry'],
  ]),
  army('carthaginians', 'Carthaginians', '#6b2fa8', 'moon', [
    ['Old Guard', 'armoured-foot', 'veteran', 'Hannibal'],
    ['Libyan Spearmen', 'hoplites'],
    ['Iberian Scutarii', 'peltasts'],
    ['Gallic Allies', 'warriors'],
    ['Balearic Slingers', 'slingers', 'veteran'],
    ['War Elephants', 'elephant'],
    ['Punic Horse', 'heavy-cavalry'],
    ['Numidian Horse', 'light-cavalry', 'veteran'],
  ]),
  army('gauls', 'Gauls', '#ee7a14', 'bull', [
    ['Sworn Companions', 'armoured-foot', 'veteran', 'Brennus'],
    ['Gaesatae', 'warriors', 'veteran'],
    ['Senones', 'warriors'],
    ['Boii', 'warriors'],
    ['Insubres', 'warriors', 'levy'],
    ['Young Hunters', 'javelinmen', 'levy'],
    ['Noble Riders', 'heavy-cavalry', 'veteran'],
    ['War Chariots', 'chariots'],
  ]),
];

export function armyList(id: string): ArmyList {
  return present(
    ARMY_LISTS.find(({ side }) => side.id === id),
    `army list ${id}`,
  );
}
