// Watches a live lesson's link to the teacher's computer, and says "saved" only when it is true.
// The widgets keep their unanswered moves in the browser and send them on the next load. So whatever has
// gone wrong, the one cure is to reload once the server answers again.
{
  const TICK_MS = 1000;
  const PROBE_MS = 5000;
  const PROBE_PATIENCE_MS = 4000;
  const SLOW_MS = 3000; // a move unanswered for this long is worth a word
  const LOST_MS = 8000; // and for this long, by an idle kernel, has gone astray
  const GRACE_MS = 3000; // for the old connection to deliver what it holds, once the link is back
  const RELOADS = "dcode-reloads"; // in a row, with no answer between
  const PLACE = `dcode-place ${location.pathname}`;

  const byId = (id) => document.getElementById(id);
  const WORDS = JSON.parse(byId("link-words").textContent);
  const any = (selector) => document.querySelector(`.dcode${selector}`) !== null;
  let link = "up"; // or "down", "asleep" or "ended"
  let busy = false;
  let probed = 0;
  let probing = false;
  let waitingSince = null;
  let leaving = false;
  let backAt = null;
  let over = false; // the teacher has stopped the class

  /** What is true of the pupil's work. */
  function work() {
    if (any('[data-unsent="in the page"]')) return WORDS.inPage;
    if (any("[data-unsent]")) return WORDS.kept;
    if (any("[data-unsaved]")) return WORDS.unsaved;
    return any("[data-waiting]") ? WORDS.unanswered : WORDS.saved;
  }

  function write(element, words) {
    if (element.textContent !== words) element.textContent = words;
  }

  function draw() {
    const slow = waitingSince !== null && Date.now() - waitingSince > SLOW_MS;
    const stopped = link === "asleep" || link === "ended";
    const waitingFor = busy ? WORDS.busy : WORDS.waiting;
    const lead = link === "down" ? WORDS.down : waitingFor;
    byId("link").hidden = stopped || !(link === "down" || slow);
    write(byId("link"), byId("link").hidden ? "" : `${lead} ${work()}`);

    const [title, words, way] = byId("asleep").firstElementChild.children;
    const unsent = link === "ended" && any("[data-unsent]");
    write(title, stopped ? (link === "ended" ? WORDS.ended : WORDS.asleep) : "");
    write(words, stopped ? (unsent ? WORDS.sentLater : work()) : "");
    write(way, link === "ended" ? WORDS.join : WORDS.wake);
    byId("asleep").hidden = !stopped;
    if (byId("rendered_cells")) byId("rendered_cells").inert = stopped;
  }

  function reload() {
    if (any('[data-unsent="in the page"]')) return; // they would be lost
    leaving = true;
    sessionStorage.setItem(RELOADS, Number(sessionStorage.getItem(RELOADS)) + 1);
    location.reload();
  }

  /** The kernel's state; or else "asleep", "ended" or "down". */
  async function ask() {
    const kernelId = window.dcodeVoila.kernelId();
    try {
      const options = { cache: "no-store", signal: AbortSignal.timeout(PROBE_PATIENCE_MS) };
      const reply = await fetch(`/api/kernels/${kernelId}`, options);
      return reply.ok
        ? (await reply.json()).execution_state
        : ({ 403: "ended", 404: "asleep" }[reply.status] ?? "down");
    } catch {
      return "down";
    }
  }

  async function probe() {
    probing = true;
    const [was, answer] = [link, await ask()];
    [probing, probed] = [false, Date.now()];
    if (over) return;
    link = ["down", "asleep", "ended"].includes(answer) ? answer : "up";
    busy = answer === "busy";
    if (link !== "up") backAt = null;
    else if (was === "down") backAt = Date.now();

    const waited = waitingSince === null ? 0 : Date.now() - waitingSince;
    // A slow tablet may take this long just to draw the lesson, so each reload in a row waits longer.
    const lost = waited > LOST_MS * 2 ** Number(sessionStorage.getItem(RELOADS));
    const patient = backAt !== null && Date.now() - backAt < GRACE_MS;
    // A kernel that has gone while the link was down, or with a move on its way, did not just doze off.
    if (link === "asleep" && was !== "asleep" && (was === "down" || waitingSince !== null)) reload();
    else if (answer === "idle" && lost && !patient) reload();
    draw();
  }

  function tick() {
    if (leaving || !any("")) return; // the page is still loading
    const waiting = any("[data-waiting]");
    waitingSince = waiting ? (waitingSince ?? Date.now()) : null;
    const worried = link === "down" || (waiting && Date.now() - waitingSince > TICK_MS);
    if (!probing && Date.now() - probed > (worried && link !== "asleep" ? TICK_MS : PROBE_MS)) probe();
    draw();
  }

  // Each answer starts the wait afresh, so a pupil who keeps tapping on a slow link is not taken for lost.
  document.addEventListener("dcode-answered", () => {
    waitingSince = null;
    sessionStorage.removeItem(RELOADS);
  });
  document.addEventListener("dcode-ended", () => {
    [over, link] = [true, "ended"];
    draw();
  });
  const hurry = () => {
    probed = 0;
    tick();
  };
  for (const change of ["online", "offline"]) addEventListener(change, hurry);
  document.addEventListener("visibilitychange", () => document.hidden || hurry());
  setInterval(tick, TICK_MS);

  // The pupil plays on while the notice shows, so the lesson gives up the room that it takes.
  const makeRoom = () => document.body.style.setProperty("--notice", `${byId("link").offsetHeight}px`);
  new ResizeObserver(makeRoom).observe(byId("link"));

  // After a reload, go back to the widget that was in use.
  const widgets = () => [...document.querySelectorAll(".dcode:not(.dcode .dcode)")];
  const note = ({ target }) => {
    const place = widgets().findIndex((widget) => widget.contains(target));
    if (place >= 0) sessionStorage.setItem(PLACE, JSON.stringify([place, widgets().length]));
  };
  for (const kind of ["pointerdown", "keydown"]) document.addEventListener(kind, note, true);
  if (performance.getEntriesByType("navigation")[0]?.type === "reload" && sessionStorage.getItem(PLACE)) {
    const [place, count] = JSON.parse(sessionStorage.getItem(PLACE));
    const arriving = setInterval(() => {
      if (widgets().length < count) return;
      clearInterval(arriving);
      widgets()[place].scrollIntoView({ block: "center" });
    }, 200);
  }
}
