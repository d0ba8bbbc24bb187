import type { Chart, Spot } from '../chart';

/** "x,y x,y", as SVG writes its points. */
function course(...written: string[]): Spot[] {
  return written.flatMap((part) => part.split(' ')).map((spot) => spot.split(',').map(Number) as Spot);
}

const ASIA = course(
  '640,-60 585,-5 548,16 512,24 508,56 490,78 486,104 466,130 440,158 416,168 398,156 376,164 366,190',
  '360,218 346,232 358,256 346,282 356,312 348,344 358,378 346,412 338,446 326,472 322,500 302,528',
  '290,560 312,574 346,570 384,582 420,566 462,564 500,552 540,560 580,534 628,524 672,510 722,506',
  '764,494 806,498 826,520 806,548 812,572 774,590 742,606 730,636 690,650 668,676 700,720 720,780',
  '1100,780 1100,-60',
);
const CHERSONESE = course(
  '560,-60 512,-8 474,10 480,42 464,66 446,88 422,108 398,120 384,136 356,134 360,108 380,80 394,48',
  '412,24 398,-4 410,-60',
);
const IMBROS = course('78,82 96,48 138,30 186,18 226,4 244,26 240,54 268,66 250,86 208,84 166,98 118,100');
const TENEDOS = course('246,292 272,286 300,290 312,304 304,330 284,326 264,310');
const LESBOS = course(
  '170,780 178,704 222,684 272,686 322,668 356,662 372,636 412,640 452,630 482,646 478,672 508,690 530,780',
);
const ISLETS = [
  '286,216 300,212 306,222 292,227',
  '630,640 652,626 668,636 652,654 636,654',
  '596,664 610,658 614,672 600,675',
];

export const TROAD: Chart = {
  title: 'The Troad',
  width: 1000,
  height: 700,
  lands: [ASIA, CHERSONESE, IMBROS, TENEDOS, LESBOS, ...ISLETS.map((islet) => course(islet))],
  rivers: [
    course('770,335 722,312 676,318 630,296 590,306 548,294 500,308 462,290 444,262 414,240 404,204 392,160'),
    course('640,168 596,176 560,152 520,146 478,150 444,156'),
    course('660,440 622,462 580,470 540,462 496,488 450,480 412,452 378,440 340,432'),
    course('850,290 868,240 850,190 884,140 880,84 918,36 924,-10'),
    course('980,500 930,520 886,508 850,526 824,522'),
  ],
  ranges: [
    { course: course('640,412 700,420 770,428 830,400 900,372 965,392'), height: 46 },
    { course: course('690,362 760,322 830,330 900,310'), height: 34 },
    { course: course('640,110 700,84 770,100 820,70'), height: 26 },
    { course: course('690,232 745,208 800,226'), height: 24 },
    { course: course('440,392 480,378 520,392'), height: 20 },
    { course: course('830,666 880,636 950,650'), height: 28 },
    { course: course('128,72 165,60 205,56'), height: 16 },
    { course: course('380,682 440,670'), height: 16 },
  ],
  woods: course('610,370 660,262 930,250 945,80 590,80 420,520 770,655 935,165 625,215 940,430'),
  citadels: course('484,192'),
  names: [
    { text: 'The Aegean Sea', at: [150, 420], of: 'sea', slant: 0 },
    { text: 'Gulf of Adramyttion', at: [668, 578], of: 'sea', slant: -17 },
    { text: 'Hellespont', at: [292, 156], of: 'sea', slant: -6 },
    { text: 'Dardania', at: [745, 152], of: 'land', slant: 0 },
    { text: 'Mysia', at: [915, 560], of: 'land', slant: 0 },
    { text: 'Troy', at: [560, 188], of: 'land', slant: 0 },
    { text: 'Imbros', at: [168, 118], of: 'feature', slant: -4 },
    { text: 'Tenedos', at: [204, 314], of: 'feature', slant: 0 },
    { text: 'Lesbos', at: [300, 652], of: 'feature', slant: -12 },
    { text: 'Scamander', at: [668, 294], of: 'feature', slant: 14 },
  ],
  approach: course('214,622 300,612 390,612 456,596'),
  cartouche: [132, 214],
  compass: [96, 580],
};
