// Everything that we add to JupyterLab's page, on a computer, a hub or the site.

import { whenAppExists } from "../../../../ui/shims/app.js";
import { nameCharts } from "../chart_titles.js";
import { addStart } from "../start.js";
import { followAddress } from "./address.js";
import { addScreens } from "./lab_screens.js";
import { retellKernels } from "./language.js";
import { saveOnLeaving } from "./leaving.js";
import { openDocuments, settings } from "./lessons.js";
import { addLock } from "./lock.js";
import { keepOneLessonOpen } from "./one_lesson.js";
import { layProseOver } from "./prose.js";
import { addRestore } from "./restore.js";
import { saveLongRuns } from "./saved_runs.js";
import { startByItself } from "./start_by_itself.js";
import { showStillPictures } from "./still_pictures.js";
import { addWaysBack } from "./ways_back.js";

const EVERYWHERE = [
  addStart,
  startByItself,
  addScreens,
  addLock,
  addRestore,
  addWaysBack,
  saveOnLeaving,
  saveLongRuns,
  layProseOver,
  retellKernels,
];
const ON_THE_SITE = [followAddress, keepOneLessonOpen, showStillPictures];

whenAppExists((app) => {
  for (const add of [...EVERYWHERE, ...(settings.site ? ON_THE_SITE : [])]) add(app);
  nameCharts((picture) => {
    const cells = openDocuments(app).flatMap(({ content }) => content.widgets ?? []);
    return cells.find(({ node }) => node.contains(picture))?.model.sharedModel.getSource();
  });
});
