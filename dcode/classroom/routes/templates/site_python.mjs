// The site's kernel loads this in place of Pyodide, which it then starts from our starter (routes/site_starter.py).

import { loadPyodide as load } from "./pyodide.mjs";

const PATIENCE_MS = 20_000; // for fetch_ahead.js, which may be in a tab that has been put to sleep

export async function loadPyodide(options) {
  await navigator.locks
    ?.request("dcode-python", { signal: AbortSignal.timeout(PATIENCE_MS) }, () => null)
    .catch(() => null);
  const here = new URL(".", import.meta.url).href;
  const lock = await (await fetch(`${here}pyodide-lock.json`)).json();
  const { starter, first, later } = lock.dcode;
  const loaded = first.map((name) => lock.packages[name].file_name).join(" ");
  const pyodide = await load({
    ...options,
    lockFileContents: lock,
    packageBaseUrl: here,
    stdLibURL: here + starter,
    packages: first,
    env: { DCODE_PACKAGES: here, DCODE_LOADED: loaded },
  });
  // An import fetches these when it has to. Pyodide would fetch each for any cell that names it.
  for (const name of later) pyodide.loadedPackages[name] = "default channel";
  pyodide.pyimport("dcode.ui.shims.site_startup").before_the_kernel();
  return pyodide;
}
