import type { Paper } from '@shared/api/files';
import { present } from '@shared/core/refusal';
import { idFrom } from '@shared/core/words';
import type { Article, Figure } from '@shared/report/article';
import { hashOf, type Picture } from '../../store/stories';
import { dataUrl } from '../markup';
import { pageOf } from '../page';
import { forPublishing, rasterised, type Encoding } from '../raster';
import type { Made } from '../writing';
import { asHtml } from './html';
import { asMarkdown } from './markdown';
import styles from './report.css?raw';

/** The library's pictures, by hash. */
export type Album = (hash: string) => Picture | undefined;

export function imageOf(figure: Figure, album: Album, encoding: Encoding): Promise<Picture> {
  if ('photograph' in figure) return forPublishing(present(album(figure.photograph), 'photograph'), encoding);
  return rasterised(figure.draw(), encoding, {
    underlay: figure.underlay ? album(figure.underlay) : undefined,
  });
}

async function sourcesOf(
  { blocks }: Article,
  album: Album,
  place: (image: Picture, index: number) => string,
): Promise<Map<Figure, string>> {
  const sources = new Map<Figure, string>();
  for (const block of blocks)
    if (block.kind === 'figure') sources.set(block, place(await imageOf(block, album, 'jpeg'), sources.size));
  return sources;
}

export async function reportPage(article: Article, album: Album, paper: Paper): Promise<string> {
  return pageOf(article.title, paper, styles, asHtml(article, await sourcesOf(article, album, dataUrl)));
}

/** Its pictures go into a folder named after it, with nothing in the name that a link would have to escape. */
export async function reportInMarkdown(article: Article, album: Album, stem: string): Promise<Made> {
  const folder = `${idFrom(stem).slice(0, 60).replace(/^-|-$/g, '') || 'report'}-pictures`;
  const beside = new Map<string, Uint8Array>();
  const sources = await sourcesOf(article, album, ({ type, bytes }, index) => {
    const extension = type.replace('image/', '').replace('jpeg', 'jpg');
    const path = `${folder}/${String(index + 1).padStart(2, '0')}-${hashOf(bytes).slice(0, 8)}.${extension}`;
    beside.set(path, bytes);
    return path;
  });
  return { bytes: Buffer.from(asMarkdown(article, sources)), beside };
}
