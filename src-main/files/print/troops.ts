import type { Livery } from '@shared/core/side';
import type { Briefing } from '@shared/report/print/briefing';
import type { Company, Troop } from '@shared/report/print/troops';
import { readableInk } from '@shared/scene/colour';
import { emblemShape } from '@shared/scene/emblems';
import { box, circle } from '@shared/scene/shapes';
import { toSvg } from '@shared/scene/svg';
import { dataUrl, Markup, markup } from '../markup';
import { rasterised, type PictureLookup } from '../raster';

const MOST_BOXES = 60;
/** The letters that fit a card in its usual type, and in its smallest. */
const CARD_ROOM = { usual: 330, most: 900 };
const MOST_RATINGS = 12;

function emblemOf({ colour, emblem }: Livery): Markup {
  const shapes = [circle(0, 0, 1.4, { fill: colour }), emblemShape(emblem, readableInk(colour))];
  return new Markup(toSvg(shapes, box(-1.4, -1.4, 2.8, 2.8)));
}

function band(side: Livery, title: string, aside: string): Markup {
  return markup`<div class="band" style="--side: ${side.colour}; --on-side: ${readableInk(side.colour)}">
    <span class="emblem">${emblemOf(side)}</span><h2>${title}</h2><span>${aside}</span></div>`;
}

function boxesFor({ strength }: Troop): Markup | false {
  return strength <= MOST_BOXES && markup`<div class="boxes">${new Markup('<i></i>'.repeat(strength))}</div>`;
}

/** The notes that fit. Where some do not, the card says so. */
function notesOnCard(notes: readonly string[]): string[] {
  let room = CARD_ROOM.most;
  const fitting = notes.filter(
    (note) => Math.ceil(note.length / 75) * 75 <= room && (room -= Math.ceil(note.length / 75) * 75) >= 0,
  );
  return fitting.length < notes.length
    ? [...fitting.slice(0, 10), 'The roster sheet has the rest.']
    : fitting;
}

async function cardOf(side: Livery, troop: Troop, pictureOf: PictureLookup): Promise<Markup> {
  const { name, about, ratings, isHero, draw } = troop;
  const picture = draw && dataUrl(await rasterised(draw(), 'png', { size: 420, pictureOf }));
  const extra = ratings.slice(MOST_RATINGS).map(({ label, value }) => `${label} ${value}`);
  const brief = ratings.slice(0, MOST_RATINGS).filter(({ value }) => value.length <= 14);
  const long = ratings.slice(0, MOST_RATINGS).filter((rating) => !brief.includes(rating));
  const notes = notesOnCard([
    ...long.map(({ label, value }) => `${label}: ${value}`),
    ...extra,
    ...troop.notes,
  ]);
  const wordy = notes.join('').length > CARD_ROOM.usual || notes.length > 5;
  const art = picture
    ? markup`<img alt="" src="${picture}">`
    : !wordy && markup`<div class="crest">${emblemOf(side)}</div>`;
  const figures = brief.map(({ label, value }) => markup`<div><dt>${label}</dt><dd>${value}</dd></div>`);
  return markup`<section class="card">${band(side, name, isHero ? 'Hero' : '')}
    <div class="body"><div class="words${wordy && ' wordy'}"><p><strong>${about}</strong></p>
      ${notes.map((note) => markup`<p>${note}</p>`)}</div>${art}</div>
    ${boxesFor(troop)}${figures.length > 0 && markup`<dl>${figures}</dl>`}</section>`;
}

export async function cardsOf(companies: readonly Company[], pictureOf: PictureLookup): Promise<Markup> {
  const cards: Markup[] = [];
  for (const { side, troops } of companies)
    for (const troop of troops) cards.push(await cardOf(side, troop, pictureOf));
  return markup`<main class="cards">${cards}</main>`;
}

function describing({ name, about, ratings, notes }: Troop): Markup {
  const figures = ratings.map(
    ({ label, value }) =>
      markup`<span class="rating"><span class="soft">${label}</span>&nbsp;<b>${value}</b></span> `,
  );
  return markup`<td><p><strong>${name}</strong> <span class="soft">${about}</span></p><p>${figures}</p>
    ${notes.map((note) => markup`<p class="notes">${note}</p>`)}</td>`;
}

export function rosterSheetOf(title: string, companies: readonly Company[]): Markup {
  const sheets = companies.map(({ side, summary, troops }) => {
    const rows = troops.map(
      (troop) => markup`<tr>${describing(troop)}<td class="losses">${boxesFor(troop)}</td></tr>`,
    );
    return markup`<section class="sheet"><p class="eyebrow">Roster sheet</p><h1>${title}</h1>
      <div class="company">${band(side, side.name, summary)}<table><tbody>${rows}</tbody></table></div></section>`;
  });
  return markup`<main>${sheets}</main>`;
}

export async function briefingOf(
  { eyebrow, title, story, draw, terms, companies }: Briefing,
  pictureOf: PictureLookup,
): Promise<Markup> {
  const map =
    draw && markup`<img alt="The table" src="${dataUrl(await rasterised(draw(), 'jpeg', { pictureOf }))}">`;
  const words = terms.map(([label, text]) => markup`<p><strong>${label}.</strong> ${text}</p>`);
  const armies = companies.map(({ side, summary, troops }) => {
    const rows = troops.map(
      (troop) =>
        markup`<tr>${describing(troop)}<td class="blank">${troop.isHero && markup`<div class="boxes"><i></i>Fell</div>`}</td><td class="blank"></td></tr>`,
    );
    return markup`<section class="company">${band(side, side.name, summary)}<table>
      <thead><tr><th></th><th class="blank">Lost</th><th class="blank">Foes broken</th></tr></thead>
      <tbody>${rows}</tbody></table></section>`;
  });
  return markup`<main><p class="eyebrow">${eyebrow}</p><h1>${title}</h1><p class="story">${story}</p>
    ${map && markup`<div class="ground">${map}<div>${words}</div></div>`}${armies}</main>`;
}
