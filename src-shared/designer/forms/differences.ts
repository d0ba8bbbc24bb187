import { contentsOf, isSameValue, parsed, valueAt } from '../document/values';
import { outlineOf, sentenceOf, type Group, type Part, type Phrase } from './outline';

/** One thing that differs between two versions of a game. What is new has no `was`, and what is gone no `now`. */
export interface RuleChange {
  title: string;
  was: string | null;
  now: string | null;
}

function said(phrase: Phrase | undefined): string | null {
  if (!phrase) return null;
  const {
    before,
    words,
    after,
    clause: { subject },
  } = phrase;
  return (subject && !before.startsWith(subject) ? `${subject} ` : '') + before + words + after;
}

function changesInPart(a: Part, b: Part): RuleChange[] {
  const { title } = b;
  const keyOf = ({ clause }: Phrase): string => clause.key.join();
  const reworded = [...new Set([...b.phrases, ...a.phrases].map(keyOf))].flatMap((key) => {
    const [was, now] = [a, b].map(({ phrases }) => phrases.find((it) => keyOf(it) === key));
    const isSame = isSameValue(was?.value ?? null, now?.value ?? null) || said(was) === said(now);
    return isSame ? [] : [{ title, was: said(was), now: said(now) }];
  });
  const others = [...new Set([...a.strangers, ...b.strangers, ...(b.form.others ?? [])])].filter((key) => {
    const [was = null, now = null] = [a, b].map(({ root, path }) =>
      valueAt(root, [...path, ...key.split('.')]),
    );
    return !isSameValue(was, now);
  });
  return [
    ...reworded,
    ...others.map((key) => ({ title, was: null, now: `another ${key}` })),
    ...changesInGroups(a.groups, b.groups),
  ];
}

/** Parts are paired by name or by their words, and the rest of a list in order, as having been edited. */
function changesInGroup(olds: readonly Part[], news: readonly Part[], ordered: boolean): RuleChange[] {
  const identity = (part: Part): string => part.name ?? sentenceOf(part);
  const left = [...olds];
  const take = (fits: (old: Part) => boolean): Part | undefined =>
    left.some(fits) ? left.splice(left.findIndex(fits), 1)[0] : undefined;
  const same = news.map((part) => take((old) => identity(old) === identity(part)));
  const twins = news.map(
    (part, at) =>
      same[at] ??
      take((old) => old.name === null && (old.title === part.title || olds.length === news.length)),
  );
  const places = same.flatMap((old) => (old ? olds.indexOf(old) : []));
  const moved = ordered
    ? same.findIndex(
        (old) => old && olds.indexOf(old) > Math.min(...places.slice(places.indexOf(olds.indexOf(old)))),
      )
    : -1;
  return [
    ...news.flatMap((part, at) => {
      const old = twins[at];
      return old ? changesInPart(old, part) : [{ title: part.title, was: null, now: sentenceOf(part) }];
    }),
    ...left.map((old) => ({ title: old.title, was: sentenceOf(old), now: null })),
    ...(moved < 0 ? [] : [{ title: news[moved]?.title ?? '', was: null, now: 'comes earlier' }]),
  ];
}

function changesInGroups(olds: readonly Group[], news: readonly Group[]): RuleChange[] {
  return news.flatMap(({ list, parts }) =>
    changesInGroup(
      olds.find((old) => old.list.title === list.title)?.parts ?? [],
      parts,
      list.ordered === true,
    ),
  );
}

/** How the rules of the second text differ from those of the first. Comments, layout and prose are no part of them. */
export function ruleChanges(first: string, second: string): RuleChange[] {
  const [olds = [], news = []] = [first, second].map((text) => outlineOf(contentsOf(parsed(text))));
  return news.flatMap(({ sentences, groups }, page) => [
    ...sentences.flatMap((part, at) => changesInPart(olds[page]?.sentences[at] ?? part, part)),
    ...changesInGroups(olds[page]?.groups ?? [], groups),
  ]);
}

export function ruleChangeInWords({ title, was, now }: RuleChange): string {
  return `${title}: ${was === null ? `now “${now}”` : now === null ? `no longer “${was}”` : `“${was}” is now “${now}”`}.`;
}
