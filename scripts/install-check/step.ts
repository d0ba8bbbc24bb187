/** One part of a check, which is ticked off once it has passed. */
export async function step(title: string, work: () => unknown): Promise<void> {
  await work();
  console.log(`  ok  ${title}`);
}
