/**
 * Vitest looks an import up through a getter at every use, which slows the rules' inner loops badly. This has each
 * module of the source take its imports once, as it begins. That is safe because there are no circles of imports.
 * @returns {import('vite').Plugin}
 */
export function boundImports() {
  return {
    name: 'bound-imports',
    enforce: 'post',
    transform(code, id) {
      if (!/\/src-(shared|main)\/.*\.ts$/.test(id)) return null;
      const bound = this.parse(code).body.reduceRight((text, node, at) => {
        if (node.type !== 'ImportDeclaration' || !/^(\.|@shared)/.test(node.source.value)) return text;
        const names = node.specifiers.flatMap((it) =>
          it.type === 'ImportSpecifier' && it.imported.type === 'Identifier'
            ? `${it.imported.name}: ${it.local.name}`
            : [],
        );
        if (names.length < node.specifiers.length) return text;
        // Every line stays in its place, so that a failure's stack is still right.
        const breaks = text.slice(node.start, node.end).replace(/[^\n]/g, '');
        const taken = `import * as $${at} from ${node.source.raw}; const { ${names.join(', ')} } = $${at};`;
        return text.slice(0, node.start) + taken + breaks + text.slice(node.end);
      }, code);
      return { code: bound, map: null };
    },
  };
}
