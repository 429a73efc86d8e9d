// Bundles the page, for the build. Arguments: the web folder, the folder to write to, the constants of built.d.ts as JSON.

import { build } from "esbuild";

const [absWorkingDir, outdir, constants = "{}"] = process.argv.slice(2);
await build({
  entryPoints: ["js/main.jsx", "js/engine/worker.js", "css/main.css", "notices.css"],
  absWorkingDir,
  outdir,
  define: JSON.parse(constants),
  bundle: true,
  // The packages lie beside this script's own, which need not be in the web folder.
  nodePaths: [`${process.cwd()}/node_modules`],
  jsx: "automatic",
  jsxImportSource: "preact",
  loader: { ".woff2": "file" },
  // The site has all of these files in one folder.
  assetNames: "css/[name]",
  format: "esm",
  target: ["chrome112", "firefox121", "safari16.4"],
  // Names are not shortened, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
}).catch(() => {
  process.exitCode = 1; // esbuild has said why.
});
