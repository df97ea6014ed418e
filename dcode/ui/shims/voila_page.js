// Voilà says neither when its widgets have been drawn nor when one has failed, so we read its page.
window.dcodeVoila = {
  /** The elements in which widgets are to be drawn. */
  places: () =>
    [...document.querySelectorAll('script[type="application/vnd.voila.cell-output+json"]')]
      .filter((output) => "application/vnd.jupyter.widget-view+json" in (JSON.parse(output.textContent).data ?? {}))
      .map((output) => output.parentElement),

  /** A teacher's lesson may have other widgets than ours. Any anywidget is empty until its script has run. */
  isDrawn: (place) =>
    place.querySelector(".dcode") ||
    (place.querySelector(".jp-OutputArea-output > .lm-Widget") &&
      !place.querySelector('[class="lm-Widget"]:empty, .jupyter-widgets-error-widget')),

  isBroken: (place) =>
    /^(Error displaying widget|Javascript Error)/.test(place.textContent.trim()) ||
    place.querySelector(".jupyter-widgets-error-widget"),

  kernelId: () => JSON.parse(document.getElementById("jupyter-config-data").textContent).kernelId,

  filesFetched: () => performance.getEntriesByType("resource").filter(({ name }) => name.includes("/voila/")).length,
};
