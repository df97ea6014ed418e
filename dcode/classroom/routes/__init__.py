"""The ways a lesson reaches a pupil: JupyterLab, a link for the class, a static site and a hub."""
