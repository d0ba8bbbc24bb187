import type { Arm, Missile, Trait, Troop } from './troops';

const STANDS: Partial<Record<Arm, number>> = { chariots: 2, elephant: 3 };

function troop(
  id: string,
  name: string,
  arm: Arm,
  fightValue: number,
  missile: Missile | null = null,
  ...traits: Trait[]
): Troop {
  return { id, name, arm, fightValue, stands: STANDS[arm] ?? 4, missile, traits };
}

export const TROOP_TYPES: readonly Troop[] = [
  troop('armoured-foot', 'Armoured foot', 'heavy-infantry', 6),
  troop('hoplites', 'Hoplites', 'heavy-infantry', 6, null, 'phalanx', 'long-spears'),
  troop('pikemen', 'Pikemen', 'heavy-infantry', 6, null, 'pikes', 'long-spears'),
  troop('legionaries', 'Legionaries', 'heavy-infantry', 6, null, 'pilum'),
  troop('spearmen', 'Spearmen', 'heavy-infantry', 5, null, 'long-spears'),
  troop('formed-archers', 'Formed archers', 'heavy-infantry', 4, 'bow', 'formed-archers'),
  troop('warriors', 'Warriors', 'light-infantry', 5),
  troop('peltasts', 'Peltasts', 'light-infantry', 5, 'javelin'),
  troop('javelinmen', 'Javelinmen', 'light-infantry', 4, 'javelin', 'skirmishers'),
  troop('archers', 'Archers', 'light-infantry', 4, 'bow', 'skirmishers'),
  troop('slingers', 'Slingers', 'light-infantry', 4, 'sling', 'skirmishers'),
  troop('heavy-cavalry', 'Heavy cavalry', 'heavy-cavalry', 5),
  troop('light-cavalry', 'Light cavalry', 'light-cavalry', 4, 'javelin', 'skirmishers'),
  troop('horse-archers', 'Horse archers', 'light-cavalry', 4, 'bow', 'skirmishers'),
  troop('chariots', 'Chariots', 'chariots', 5),
  troop('bow-chariots', 'Chariot archers', 'chariots', 5, 'bow'),
  troop('elephant', 'Elephant', 'elephant', 6),
];
