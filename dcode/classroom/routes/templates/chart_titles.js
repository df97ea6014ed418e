// Jupyter gives a matplotlib chart no words. Its title states its finding, so a screen reader gets that.

const TITLE = /\bplt\.(?:sup)?title\(\s*"([^"]+)"/; // as in saved_charts.py

/** `codeOf` gives the code of the cell that holds a picture. */
export function nameCharts(codeOf) {
  const { chart } = JSON.parse(document.getElementById("dcode-settings").textContent);
  const name = ({ target }) => {
    if (!target.matches?.(".jp-RenderedImage img:not([alt])")) return;
    target.alt = TITLE.exec(codeOf(target) ?? "")?.[1] ?? chart;
  };
  document.addEventListener("load", name, true);
}
