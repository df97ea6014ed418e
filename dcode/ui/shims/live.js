// Runs on a live lesson, just before Voilà starts.
{
  const settings = document.getElementById("jupyter-config-data");
  const config = JSON.parse(settings.textContent);

  if (matchMedia("(prefers-color-scheme: dark)").matches) {
    settings.textContent = JSON.stringify({ ...config, jupyterLabTheme: "JupyterLab Dark" });
    Object.assign(document.body.dataset, { jpThemeName: "JupyterLab Dark", jpThemeLight: "false" });
  }
}
