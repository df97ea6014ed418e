// Watches a live lesson until every widget is drawn. One that fails is loaded again, a few times.
{
  const RETRIES = 3;
  const TICK_MS = 500;
  const PATIENCE = 120; // ticks in which nothing arrives. A busy processor stretches them, as it should.
  const TRIED = `dcode-tried ${location.pathname}`;
  const voila = window.dcodeVoila;

  let places = [];
  let watching = true;
  let progress = "";
  let quiet = 0;

  /** How often this lesson has failed in a row. With no storage we cannot count, so we do not retry. */
  function tried(times) {
    try {
      const before = Number(sessionStorage.getItem(TRIED));
      sessionStorage.setItem(TRIED, times(before));
      return before;
    } catch {
      return RETRIES;
    }
  }

  const pause = (ms) => new Promise((done) => setTimeout(done, ms));

  async function fail() {
    if (!watching) return;
    watching = false;
    for (let before = 0; before < RETRIES; ) {
      before = tried((times) => times + 1);
      if (before >= RETRIES) break;
      await pause(1000 * (before + 2 * Math.random())); // a whole class must not come back at once
      // With no server, a reload would swap our page for the browser's own error.
      const reply = await fetch("/login", { cache: "no-store", signal: AbortSignal.timeout(10000) }).catch(() => null);
      if (reply?.ok) return location.reload();
      await pause(5000);
    }
    tried(() => 0);
    document.getElementById("failed").hidden = false;
    document.getElementById("loading")?.remove();
    document.getElementById("rendered_cells").inert = true;
  }

  function tick() {
    if (!watching) return;
    const waiting = places.filter((place) => !voila.isDrawn(place));
    if (!waiting.length && !document.getElementById("loading")) {
      watching = false;
      tried(() => 0);
      document.body.dataset.alive = "";
      return;
    }
    const now = `${waiting.length} ${voila.filesFetched()}`;
    quiet = now === progress ? quiet + Number(!document.hidden) : 0;
    progress = now;
    if (quiet > PATIENCE || waiting.some(voila.isBroken)) fail();
    else setTimeout(tick, TICK_MS);
  }

  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && fail(), true);
  // Leaving cuts off whatever is loading, and a reload then would undo the pupil's own step.
  addEventListener("beforeunload", () => {
    watching = false;
  });
  document.addEventListener("readystatechange", start, { once: true });

  function start() {
    if (!document.getElementById("whole-page")) return fail();
    places = voila.places();
    tick();
  }
}
