/**
 * What the form's part at `index` was in an earlier text, which may lack parts or have more. A name that is new stands for
 * the one that has gone from its place.
 */
export function counterpartOf<Named extends { name: string }>(
  names: readonly string[],
  index: number,
  earlier: readonly Named[],
): Named | undefined {
  const inPlace = earlier[index];
  return (
    earlier.find(({ name }) => name === names[index]) ??
    (inPlace && !names.includes(inPlace.name) ? inPlace : undefined)
  );
}
