// Runs on a live lesson, just before Voilà starts.
{
  const settings = document.getElementById("jupyter-config-data");
  const config = JSON.parse(settings.textContent);

  if (matchMedia("(prefers-color-scheme: dark)").matches) {
    settings.textContent = JSON.stringify({ ...config, jupyterLabTheme: "JupyterLab Dark" });
    Object.assign(document.body.dataset, { jpThemeName: "JupyterLab Dark", jpThemeLight: "false" });
  }

  // Without its kernel a board would still take dice, and save none of them.
  const checkAwake = async () => {
    const reply = await fetch(`/api/kernels/${config.kernelId}`).catch(() => null);
    const asleep = !reply?.ok;
    document.getElementById("asleep").hidden = !asleep;
    document.getElementById("rendered_cells").inert = asleep;
  };
  setInterval(checkAwake, 5000);
  document.addEventListener("visibilitychange", () => document.hidden || checkAwake());
}
