import path from 'node:path';
import type { Rolldown } from 'vite';

/** The pages that cannot start without a module. */
function pagesNeeding(id: string, graph: Rolldown.ChunkingContext): string[] {
  const needers = new Set([id]);
  for (const each of needers) for (const importer of graph.getModuleInfo(each)?.importers ?? []) needers.add(importer);
  return [...needers].filter((each) => each.endsWith('.html')).map((page) => path.basename(page, '.html'));
}

/**
 * Gathers what the hall starts with into two files: its own, and what it shares with a map. Left alone, the bundler
 * makes some forty, and each is a round trip to the main process.
 */
export const FIRST_CHUNKS: Rolldown.CodeSplittingGroup = {
  includeDependenciesRecursively: false,
  name(id, graph) {
    const pages = pagesNeeding(id, graph);
    if (!pages.includes('index')) return null;
    return pages.length > 1 ? 'pages' : 'hall';
  },
};
