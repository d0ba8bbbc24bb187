import { scatter, shuffled, type Scatter } from '../../space/scatter';

/** Each list is words with spaces between. A name is a beginning and an ending. */
interface Tongue {
  label: string;
  beginnings: string;
  endings: string;
  /** An ending for a nation, and after the stroke that of its adjective. */
  nations: string;
  nationBeginnings: string;
  /** `%` stands for a name. */
  seas: readonly string[];
  men: readonly [titles: string, beginnings: string, endings: string];
  women: readonly [titles: string, beginnings: string, endings: string];
}

export const NAME_STYLES = {
  english: {
    label: 'Old English',
    beginnings:
      'Raven Ash Heron Kings Thorn Wolf Elder Hart Cold Amber Crow Long Salt Briar Oster Hazel Stone Lark Marl Alder Bram Chad Dun Fern Glas Hather Ick Ken Lang Med Nether Oak Pen Rush Sel Tam Ul Wen Whit Yar',
    endings: 'ton ham wick by ley stow bury worth den cote stead well combe thorpe holt',
    nations: 'mark/mark land/lish ria/rian wold/wolder mere/merian',
    nationBeginnings: 'Alden Bern Corve Dun Elme Harrow Lind Wend Tam Ost Rother Gild',
    seas: ['The % Sea', 'The % Deeps', '% Sound', '% Bay'],
    men: ['King Earl Duke', 'Ael Ed Os Wulf Cen Leof God Beorn Sige', 'ric mund win stan red wald'],
    women: ['Queen Countess Duchess', 'Ael Ed Os Mil Cyne Leof God Wyn', 'gyth flaed thryth wen hild'],
  },
  classical: {
    label: 'Classical',
    beginnings:
      'Ak Ambr Arg Ber Cal Cor Cyr Del Dor El Eph Hal Hel Ial Kym Lar Leuk Mant Meg Myr Nax Nem Ol Orch Pal Pher Pyl Rham Sel Sik Tan Teg Thas Tyr Xan Zak',
    endings: 'os ara ene ion essa ynth aia issos opia andra ontum ae',
    nations: 'ia/ian onia/onian is/ian aea/aean ica/ican',
    nationBeginnings: 'Ael Bryg Cadm Dard Eryth Hesp Lyr Myrs Ost Pel Thyr Tyrrh',
    seas: ['The Sea of %', 'The Gulf of %', 'The Bay of %'],
    men: ['King Archon Tyrant', 'Ari Dem Kle Lys Nik The Phil Tim Xen', 'ander okles ippos archos odoros on'],
    women: ['Queen', 'Ari Dem Kle Lys Nik The Phil Tim Xen', 'andra onike ippe odora arete'],
  },
  northern: {
    label: 'Northern',
    beginnings:
      'Ask Bjar Brei Dal Eid Fal Frey Gald Grim Haf Hald Hrim Is Jor Kald Kvi Lod Mork Nar Orm Rag Ran Sig Skar Sol Stav Tor Trond Ulf Val Var Vin Yng',
    endings: 'vik heim nes stad dal by fell holm gard sund borg lund',
    nations: 'mark/mark land/landic gard/gardian heim/heimer',
    nationBeginnings: 'Aud Bjarn Eld Gaut Hord Jarn Kald Rim Skag Thrum Ulv Vest',
    seas: ['The % Sea', '% Firth', '% Sound'],
    men: ['King Jarl', 'Thor Sig Ragn Hall Gunn Ey Arn Stein As', 'vald mund ar ulf geir kell'],
    women: ['Queen', 'Thor Sig Ragn Hall Gunn Ing Arn As', 'rid hild dis run veig'],
  },
  desert: {
    label: 'Desert',
    beginnings:
      'Ak Ash Bah Bas Dar Dham Far Gha Had Har Isk Jab Jer Kas Khar Mah Mar Naj Nas Qas Qal Ram Saf Sham Sir Tab Tad Umar Yaz Zab Zar',
    endings: 'abad ira un iyah an esh ara im at oum ez ul',
    nations: 'istan/i ara/aran iyya/id and/andi ur/uri',
    nationBeginnings: 'Az Bakh Dahr Ghaz Hadr Jal Khem Mazr Nahr Qash Sab Zam',
    seas: ['The Sea of %', 'The Gulf of %', 'The % Shoals'],
    men: ['Sultan Emir Shah', 'Har Mal Nas Raf Sal Tah Zah Kam Jal', 'un ik ir im id an'],
    women: ['Sultana Emira', 'Am Far Lay Nad Sam Yas Zah Sor', 'ira ida ima aya ina'],
  },
  steppe: {
    label: 'Eastern steppe',
    beginnings:
      'Ak Alta Bal Bay Bor Chu Dar Er Ili Kara Khar Kok Kyzyl Mer Nar Ord Ot Sar Sel Tal Tash Tem Tog Tur Ul Ur Yar Yen Zai',
    endings: 'kent bulak tau gol kum balik dag su tal khot nor gan',
    nations: 'ai/ai ut/ut ek/ek istan/i ar/ar',
    nationBeginnings: 'Alt Borj Chag Dzung Erg Kher Merg Naim Org Tang Uzg Yen',
    seas: ['The % Sea', 'The Gulf of %', 'The % Water'],
    men: ['Khan Khagan Beg', 'Ar Bat Tog Tem Kub Mon Sub Jel Or', 'ugai ur tai ghun ke dei'],
    women: ['Khatun', 'Al Bor Khul Sor Man Tor Yes Sar', 'tani gene ana una ui'],
  },
  lace: {
    label: 'Eighteenth-century imagi-nations',
    beginnings:
      'Alten Bel Blau Char Drei Eber Falken Glan Grun Hoch Kaiser Klar Lauter Lichten Mar Mont Neu Ober Pfeffer Rosen Roth Schon Sieg Stern Tauben Unter Val Wald Wolken Zell',
    endings: 'burg stadt dorf bach heim feld au mont ville court thal bruck',
    nations: 'ia/ian avia/avian ania/anian enburg/enburger onia/onian',
    nationBeginnings: 'Alb Bord Carp Est Flor Gall Hess Lor Mold Orl Syl Varn',
    seas: ['The Sea of %', 'The Gulf of %', 'The % Roads'],
    men: [
      'King Elector Margrave Duke Prince',
      'Leo Ferdi Maxi Sigis Theo Ru Wil Al',
      'pold nand mund bert dolf bald',
    ],
    women: [
      'Queen Electress Margravine Duchess',
      'Am Car Ther Wilhelm Leon Ulr Soph Ott',
      'alia oline esa ina ora ette',
    ],
  },
} as const satisfies Record<string, Tongue>;
export type NameStyle = keyof typeof NAME_STYLES;

/** The most letters that fit under a place. */
const LONGEST = 11;

function joined(beginning: string, ending: string): string {
  return beginning.endsWith(ending.charAt(0)) ? beginning + ending.slice(1) : beginning + ending;
}

/** Every name that the parts make, in an order that uses each beginning once before any comes again. */
function coined(chance: Scatter, beginnings: string, endings: string): string[] {
  const [firsts, lasts] = [shuffled(chance, beginnings.split(' ')), shuffled(chance, endings.split(' '))];
  const names = lasts.flatMap((_, round) =>
    firsts.map((first, index) => joined(first, lasts[(index + round) % lasts.length] ?? '')),
  );
  return [...new Set(names)].filter((name) => name.length <= LONGEST && !/[^aeiouy]{5}/i.test(name));
}

export interface Gazetteer {
  places: string[];
  nations: { name: string; adjective: string }[];
  seas: string[];
  /** The name of the whole country. */
  country: string;
}

/** More names than any map needs, none of them twice. */
export function gazetteerOf(style: NameStyle, seed: string): Gazetteer {
  const [tongue, chance] = [NAME_STYLES[style] as Tongue, scatter(`names ${seed}`)];
  const forms = shuffled(chance, tongue.nations.split(' '));
  const lands = shuffled(chance, tongue.nationBeginnings.split(' ')).map((beginning, index) => {
    const [noun = '', adjective = ''] = forms[index % forms.length]?.split('/') ?? [];
    return { name: joined(beginning, noun), adjective: joined(beginning, adjective) };
  });
  const places = coined(chance, tongue.beginnings, tongue.endings).filter(
    (place) => !lands.some(({ name }) => name === place),
  );
  return {
    places,
    nations: lands.slice(1),
    seas: shuffled(chance, tongue.seas).map((form, index) => form.replace('%', places.at(-1 - index) ?? '')),
    country: lands[0]?.name ?? '',
  };
}

/** About one in three is a woman. Past the style's store of names, they come again with a number. */
export function rulerNames(style: NameStyle, seed: string, count: number): { title: string; name: string }[] {
  const [{ men, women }, chance] = [NAME_STYLES[style] as Tongue, scatter(`rulers ${seed}`)];
  const his = coined(chance, men[1], men[2]);
  const hers = coined(chance, women[1], women[2]).filter((name) => !his.includes(name));
  const used = { his: 0, hers: 0 };
  return Array.from({ length: count }, () => {
    const [[titles], names, number] = chance.chance(0.3)
      ? [women, hers, used.hers++]
      : [men, his, used.his++];
    const [name = '', round] = [names[number % names.length], Math.floor(number / names.length)];
    return { title: chance.pick(titles.split(' ')), name: round > 0 ? `${name} ${round + 1}` : name };
  });
}
