// The kinds of troops that every period has, and a guess at a unit's kind from what it is called.
import { keepingRecent, memoized } from '../core/memoized';
import { nameKey } from '../core/words';

export const TROOP_KINDS = [
  'foot',
  'light-foot',
  'shooters',
  'horse',
  'light-horse',
  'guns',
  'armour',
  'monsters',
  'flyers',
  'leader',
  'baggage',
] as const;
export type TroopKind = (typeof TROOP_KINDS)[number];

export const TROOP_KIND_NAMES: Record<TroopKind, string> = {
  foot: 'Foot',
  'light-foot': 'Light foot',
  shooters: 'Shooters',
  horse: 'Horse',
  'light-horse': 'Light horse or scout cars',
  guns: 'Guns',
  armour: 'Armour',
  monsters: 'Monsters',
  flyers: 'Flyers',
  leader: 'Leader',
  baggage: 'Baggage',
};

/** Any of these as a whole word, or its plural. */
function anyOf(words: string): RegExp {
  const choices = words.trim().split(/\s*,\s*/);
  return new RegExp(`(?<![\\p{L}\\d])(?:${choices.join('|')})(?:e?s)?(?![\\p{L}\\d])`, 'u');
}

const MOUNT = String.raw`horse|horsemen|cavalry|mounted|rider|camel|chariot`;
const MISSILE = String.raw`archer|bow|bowmen|(?:cross|long)bow(?:men)?|javelin|skirmisher|scout|yeomen`;

/** The first that fits is taken, so "horse artillery" comes before "horse", and "tank hunters" before "tank". */
const SIGNS: readonly (readonly [TroopKind, RegExp])[] = [
  [
    'foot',
    anyOf('dismounted \\p{L}+, foot knight, knights on foot, dragon (?:guard|slayer), \\p{L}+ slayer'),
  ],
  [
    'shooters',
    anyOf(`tank hunter, (?:anti tank|at) (?:rifle|team), bazooka, panzerschreck, panzerfaust, piat, lmg, bren team,
      (?:armou?red|motori[sz]ed|mechani[sz]ed|motor|mobile) (?:infantry|rifle), tank rider, hand gun`),
  ],
  ['armour', anyOf('tank destroyer, assault gun, self propelled, war wagon, steam tank, gun carrier')],
  [
    'guns',
    anyOf(`artillery, battery, batteries, (?:machine)?gun, cannon, howitzer, mortar, bombard, culverin, saker, falconet,
      \\d+ ?(?:pdr|pounder|lb|mm|cm), pounder, catapult, trebuchet, onager, ballistae?, scorpion?, mangonel, war machine,
      (?:bolt|stone|rock|spear) ?(?:thrower|lobba|lobber|chukka), gatling, maxim, vickers, nordenfelt, [mh]mg, mg ?\\d*,
      pak ?\\d*, flak ?\\d*, nebelwerfer, katyusha, rocket, heavy weapon, weapons? platform, turret, basilisk, ordnance`),
  ],
  [
    'baggage',
    anyOf(`baggage, wagon, waggon, cart, convoy, supply, supplies, mule, limber, caisson, truck, lorry, lorries,
      camp follower, civilian, refugee, porter, ambulance, pay chest, cattle`),
  ],
  [
    'flyers',
    anyOf(`flyer, flier, flying, aircraft, airship, plane, bomber, helicopter, gunship, gyrocopter, \\p{L}*copter, stuka,
      spitfire, typhoon, dropship, interceptor, drone, pegasus, pegasi, eagle, harpy, harpies, bat, gargoyle,
      griff[io]n, gryphon, wyvern, jetbike, jump (?:pack|troop), jet ?pack, rocketeer`),
  ],
  [
    'light-horse',
    anyOf(`(?:light|lt) (?:${MOUNT}|dragoon), (?:${MOUNT}) (?:${MISSILE}), (?<!winged )hussar, cossack, chasseurs? a cheval,
      numidian(?! (?:foot|infantry|archer|slinger|javelin|skirmish|elephant))(?: \\p{L}+)?, hun, mongol, prodromoi, jinete,
      stradiot, hobilar, reiver, pistolier, reiter, outrider, (?:wolf|spider|glade|dark) rider, mounted (?:infantry|rifle),
      (?:armou?red|scout) car, jeep, motorcycle, motorcyclist, bike, biker, buggy, buggies, speeder, skimmer, technical,
      recce, humber, daimler, greyhound, puma, sd ?kfz ?22\\d`),
  ],
  [
    'armour',
    anyOf(`^armou?r$, tank, tankette, panzer, pz ?\\p{L}*, panther, tiger (?:i|ii|1|2), king tiger, ^tigers?$, sherman, churchill, cromwell,
      matilda, valentine, stuart, stug, jagd\\p{L}+, hetzer, marder, t ?\\d\\d, kv ?\\d, abrams, half ?track, hanomag, carrier,
      apc, ifv, afv, vehicle, transport, walker, mech, mecha, battlemech, dreadnought, titan, sentinel, landship,
      leman russ, rhino, land raider, predator, chimera, battlesuit, war ?bot`),
  ],
  [
    'horse',
    anyOf(`${MOUNT}, knight, lancer, uhlan, cuirassier, dragoon, carabinier, hussar, cataphract, companion, hetairoi,
      equites, gendarme, mamluk, mameluke, sipahi, cavalier, ironside, centaur, a cheval, scots grey, life ?guard, warg`),
  ],
  [
    'monsters',
    anyOf(`monster, beast, behemoth, elephant, mammoth, giant, troll, ogre, minotaur, dragon, drake, wyrm, hydra, golem,
      treem[ae]n, ent, cyclops, manticore, spider, dinosaur, carnosaur, elemental, abomination, colossus, horror,
      greater da?emon, da?emon prince, carnifex, tyrant, brood mother, werewol(?:f|ves)`),
  ],
  [
    'light-foot',
    anyOf(`skirmisher, skirmishing, scout, (?:light|lt) (?:foot|infantry|troop|company|bob), slinger, javelin, javelinmen,
      peltast, psiloi, velite, voltigeur, tirailleur, ja?e?ger, chasseur, cacadore?, grenzer, ranger, sniper, marksm[ae]n,
      sharpshooter, partisan, guerrilla, commando, infiltrator, pathfinder, recon, patrol, picket, kern, forlorn hope,
      95th, skink, hound, wolves`),
  ],
  [
    'shooters',
    anyOf(`shooter, archer, bow, bowmen, (?:cross|long|short)bow(?:men)?, arbalest(?:ier|er)?, toxotai, sagittarii, handgun(?:ner)?,
      h?arquebus(?:ier)?, musket(?:eer)?, shot, fusilier, rifle, riflemen, line, \\d+(?:st|nd|rd|th) (?:regiment of )?foot, ligne,
      (?:panzer|volks)?grenadier, landwehr, sepoy, askari, zouave, redcoat, continental, minutemen, janissar(?:y|ies),
      battalion, platoon, (?<!assault )(?:section|squad), fire ?team, para(?:trooper)?, fallschirmjager,
      (?<!assault )marine, (?:storm ?)?trooper, guardsmen, gunner, thunderer, quarreller, fire warrior, intercessor`),
  ],
  [
    'foot',
    anyOf(`foot, infantry, guard, bodyguard, retinue, warrior, warband, spear(?:men)?, pike(?:men)?, sword(?:smen)?, axemen,
      halberd(?:ier)?, billmen, hoplite, phalanx, legion(?:ary|aries)?, cohort, levy, militia, men, own`),
  ],
  [
    'leader',
    anyOf(`general, commander, command, hq, headquarters, staff, leader, officer, captain, colonel, major, lieutenant,
      brigadier, marshal, king, queen, prince, duke, earl, baron, lord, warlord, chief, chieftain, (?:war)?boss, hero,
      character, champion, consul, legate, tribune, wizard, mage, shaman, necromancer, sorcer(?:er|ess), priest(?:ess)?,
      psyker, commissar, constable, emperor, sultan, emir, khan, pharaoh, count, sir`),
  ],
];

/** Without accents or marks, so that "Jäger" is "jager" and "T-34" is "t 34". */
function plain(text: string): string {
  return nameKey(text)
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

function kindIn(text: string): TroopKind | undefined {
  const said = plain(text);
  return SIGNS.find(([, sign]) => sign.test(said))?.[0];
}

/** What a list's categories and equipment can show. A command group or a rocket does not make a unit a leader or a gun. */
const CATEGORIES: readonly (readonly [TroopKind, RegExp])[] = [
  ['leader', /^(?:characters?|hero(?:es)?|lords?|hq)$/],
  ['guns', /^(?:artillery|war ?machines?)$/],
  ['armour', anyOf('vehicle, tank, walker')],
  ['monsters', anyOf('monster, monstrous')],
  ['flyers', /^(?:fly|flyers?|flying|aircraft)$/],
  ['light-horse', anyOf('(?:light|fast) cavalry, bike')],
  ['horse', anyOf('cavalry, mounted, (?:war)?horse, steed, chariot')],
  ['light-foot', anyOf('skirmisher, scout, sling, javelin')],
  [
    'shooters',
    anyOf('(?:cross|long|short)?bow, handgun, musket, \\p{L}*rifle, carbine, bolter, (?:las|bolt)gun'),
  ],
];

/** A unit's kind by its name, or failing that by `words`, such as its equipment and categories. Foot, if nothing tells. */
export function guessKind(name: string, words: readonly string[] = []): TroopKind {
  const named = kindIn(name);
  if (named && named !== 'foot') return named;
  const said = words.map(plain);
  const listed = CATEGORIES.find(([, sign]) => said.some((word) => sign.test(word)))?.[0];
  return listed ?? 'foot';
}

const keptKindIn = keepingRecent<TroopKind | ''>(500, (text) => kindIn(text) ?? '');

/** A campaign's unit goes by its type, or failing that by its name. "Spearmen of Eagle Rock" are named for a place, and do not fly. */
export const troopKindOf = memoized(({ name, kind }: { name: string; kind: string }): TroopKind => {
  const [troops = ''] = name.split(' of ');
  return keptKindIn(kind) || keptKindIn(troops) || keptKindIn(kind ? '' : name) || 'foot';
});
