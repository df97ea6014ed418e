// A page must not stay live under a name that may no longer be right. The server checks on each load;
// these are the two ways to reach a page without one.
{
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return; // otherwise Back has brought it out of the browser's memory
    document.body.hidden = true;
    location.reload();
  });

  const gap = 1000 * document.querySelector(".playing").dataset.gap;
  let used = Date.now();
  const check = (event) => {
    if (Date.now() - used <= gap) used = Date.now();
    // A link leads through the server, and moves that only this page holds must not be left behind.
    else if (!event.target.closest?.("a[href]") && !document.querySelector('[data-unsent="in the page"]')) {
      event.preventDefault();
      event.stopImmediatePropagation();
      location.replace(`/still?next=${encodeURIComponent(location.pathname)}`);
    }
  };
  for (const kind of ["pointerdown", "click", "keydown"]) addEventListener(kind, check, true);

  // Another language needs the page afresh, which would lose those moves too.
  document.querySelector(".playing .language").addEventListener("change", ({ currentTarget: form }) => {
    if (document.querySelector('[data-unsent="in the page"]')) form.reset();
    else form.submit();
  });
}
