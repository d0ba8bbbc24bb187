import AxeBuilder from '@axe-core/playwright';

/** What axe finds serious or critical, and whether the page is wider than the window. Only colours differ in the dark. */
export async function faultsOn(page, name) {
  // Drawings are hidden from readers already, and their thousands of shapes only slow axe down.
  await page
    .locator('svg[aria-hidden=true]:not(.lucide)')
    .evaluateAll((all) => all.forEach((it) => it.replaceChildren()));
  const faults = [];
  for (const appearance of ['light', 'dark']) {
    await page.evaluate((it) => (document.documentElement.dataset.appearance = it), appearance);
    // The window never reloads, and sending axe to it again would be most of the test's time.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await (appearance === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    for (const { id, nodes } of violations.filter(({ impact }) => /serious|critical/.test(impact)))
      faults.push(`${name}, ${appearance}: ${id} at ${nodes[0].html}`);
  }
  const isWide = (all) => all.some((it) => it.scrollWidth > it.clientWidth);
  if (await page.locator('body, main').evaluateAll(isWide)) faults.push(`${name} is too wide`);
  return faults;
}
