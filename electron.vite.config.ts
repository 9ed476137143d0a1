import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import icons from 'unplugin-icons/vite';
import { bakedArt } from './scripts/setup/baked-art';
import { FIRST_CHUNKS } from './scripts/setup/first-chunks';
import { phaserLicences } from './scripts/setup/phaser-licences';
import { requiredArt } from './scripts/setup/required-art';

const LICENCES = { fileName: 'licences.md' };

// Everything is bundled, so the app runs with no node_modules in reach.
export default defineConfig({
  main: {
    build: {
      minify: true,
      license: LICENCES,
      externalizeDeps: false,
      // As CommonJS it starts sooner: an ES import of electron loads every one of its modules.
      rollupOptions: {
        input: 'main/index.ts',
        output: { format: 'cjs', entryFileNames: 'index.cjs', chunkFileNames: 'chunks/[name]-[hash].cjs' },
      },
    },
  },
  preload: {
    build: {
      minify: true,
      // A sandboxed preload must be CommonJS.
      rollupOptions: { input: 'main/preload.ts', output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), icons({ compiler: 'raw' }), requiredArt(), bakedArt(), phaserLicences()],
    build: {
      minify: true,
      license: LICENCES,
      // The content policy takes no inlined fonts.
      assetsInlineLimit: 0,
      // Phaser is one large chunk, loaded only when Dragon Boom opens.
      chunkSizeWarningLimit: 2000,
      rollupOptions: {
        input: { index: 'renderer/index.html', map: 'renderer/map.html' },
        output: {
          codeSplitting: { groups: [FIRST_CHUNKS] },
          // One curly quote would make Chromium hold a whole script at two bytes a letter.
          minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
        },
        // The first build bakes art, and would be reported as slow.
        checks: { bundlerTimings: false },
      },
    },
  },
});
