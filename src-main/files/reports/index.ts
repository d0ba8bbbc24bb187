import type { Paper } from '@shared/api/setting-choices';
import { idFrom } from '@shared/core/words';
import type { Article, Figure } from '@shared/report/article';
import type { FileContents, Page } from '../../disk/writing';
import { hashOf, type StoredPicture } from '../../store/stories';
import { dataUrl } from '../markup';
import { pageOf } from '../page';
import { forPublishing, rasterised, type Encoding, type PictureLookup } from '../raster';
import { asBbcode } from './bbcode';
import { asHtml } from './html';
import { asMarkdown } from './markdown';
import styles from './report.css?raw';

/** Null for a photograph that cannot be read. */
export async function imageOf(
  figure: Figure,
  pictureOf: PictureLookup,
  encoding: Encoding,
): Promise<StoredPicture | null> {
  if ('photograph' in figure) {
    const photograph = pictureOf(figure.photograph);
    return photograph ? forPublishing(photograph, encoding) : null;
  }
  return rasterised(figure.draw(), encoding, {
    underlay: figure.underlay ? pictureOf(figure.underlay) : undefined,
    pictureOf,
  });
}

async function sourcesOf(
  { blocks }: Article,
  pictureOf: PictureLookup,
  place: (image: StoredPicture, index: number) => string,
): Promise<{ sources: Map<Figure, string>; leftOut: number }> {
  const sources = new Map<Figure, string>();
  const figures = blocks.filter((block) => block.kind === 'figure');
  for (const figure of figures) {
    const image = await imageOf(figure, pictureOf, 'jpeg');
    if (image) sources.set(figure, place(image, sources.size));
  }
  return { sources, leftOut: figures.length - sources.size };
}

export async function reportPage(article: Article, pictureOf: PictureLookup, paper: Paper): Promise<Page> {
  const { sources, leftOut } = await sourcesOf(article, pictureOf, dataUrl);
  return { html: pageOf(article.title, paper, styles, asHtml(article, sources)), leftOut };
}

/** Its pictures go into a folder named after it, with nothing in the name that a link would have to escape. */
export async function reportAsText(
  article: Article,
  format: 'md' | 'bbcode',
  pictureOf: PictureLookup,
  stem: string,
): Promise<FileContents> {
  const folder = `${idFrom(stem).slice(0, 60).replace(/^-|-$/g, '') || 'report'}-pictures`;
  const beside = new Map<string, Uint8Array>();
  const { sources, leftOut } = await sourcesOf(article, pictureOf, ({ type, bytes }, index) => {
    const extension = type.replace('image/', '').replace('jpeg', 'jpg');
    const path = `${folder}/${String(index + 1).padStart(2, '0')}-${hashOf(bytes).slice(0, 8)}.${extension}`;
    beside.set(path, bytes);
    return path;
  });
  return { bytes: Buffer.from((format === 'md' ? asMarkdown : asBbcode)(article, sources)), beside, leftOut };
}
