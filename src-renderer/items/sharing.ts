import { FileSpreadsheet, Image, Newspaper, Package, Printer } from '@lucide/vue';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Router } from 'vue-router';
import { FORMATS, SANDFILE, PRINTS, productsOf, type ExportSubject, type Print } from '@shared/api/files';
import type { Item, ItemKind } from '@shared/api/library';
import type { OptionValues } from '@shared/core/options';
import { sentenceCase } from '@shared/core/words';
import { useCatalog } from '../client/catalog';
import type { MenuAction } from '../ui/ActionMenu.vue';
import { saveFile } from './saving';

export interface PrintJob {
  of: ExportSubject;
  pages: Print[];
  options?: OptionValues;
}

/** The print dialog is open for as long as there is a job. */
export const usePrinting = defineStore('printing', () => {
  const job = shallowRef<PrintJob | null>(null);
  return { job, offer: (wanted: PrintJob): void => void (job.value = wanted) };
});

export function pagesOf(kind: ItemKind): Print[] {
  return productsOf(kind).flatMap((product) => PRINTS.filter((page) => page === product));
}

/** Every way out for an item. */
export function shareActions({ id, kind, rules }: Item, router: Router): MenuAction[] {
  const [of, products] = [{ id }, productsOf(kind)];
  // A race or a bout has no armies to print.
  const hasNoArmies = kind === 'match' && !useCatalog().findRuleSet(rules ?? '')?.tabletop;
  const pages: Print[] = hasNoArmies ? ['reference'] : pagesOf(kind);
  const sheets = products.filter((product) => FORMATS[product].some((format) => format === 'csv'));
  return [
    products.includes('report') && {
      label: 'Write the report…',
      icon: Newspaper,
      run: () => router.push(`/report/${id}`),
    },
    pages.length > 0 && { label: 'Print…', icon: Printer, run: () => usePrinting().offer({ of, pages }) },
    ...sheets.flatMap((product) =>
      FORMATS[product].map((format) => ({
        label: `${sentenceCase(product)} as ${format === 'csv' ? 'CSV' : 'a workbook'}…`,
        icon: FileSpreadsheet,
        run: () => saveFile({ of, product, format }),
      })),
    ),
    products.includes('standings-picture') && {
      label: 'Standings as a picture…',
      icon: Image,
      run: () => saveFile({ of, product: 'standings-picture', format: 'png' }),
    },
    {
      label: 'Save as a file to share…',
      icon: Package,
      run: () => saveFile({ of, product: 'whole', format: SANDFILE }),
    },
  ].filter((action) => action !== false);
}
