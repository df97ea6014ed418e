// Fetches Python into the browser's cache while the line is idle, before a kernel asks for it.

async function fetchEach(folder) {
  const { dcode, packages } = await (await fetch(`${folder}pyodide-lock.json`, { cache: "no-cache" })).json();
  const wheels = dcode.first.map((name) => packages[name].file_name);
  // One at a time, so that the page's own files get through, and leaving the page wastes little.
  for (const file of ["pyodide.asm.mjs", "pyodide.asm.wasm", dcode.starter, ...wheels]) {
    await (await fetch(folder + file, { priority: "low" })).arrayBuffer();
  }
}

/** site_python.mjs waits for this lock, or some browsers would fetch a file twice at once. */
export function fetchAhead(folder) {
  navigator.locks?.request("dcode-python", () => fetchEach(folder)).catch(() => null); // the kernel tries again
}
