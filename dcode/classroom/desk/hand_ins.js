// Pupils' files, dropped on a widget or chosen with a button, on their way to its `hand_in` gesture.
import { base64, LARGEST_UPLOAD } from "../../ui/controls/upload.js";

/** A folder arrives as a file that cannot be read. */
async function packed(file) {
  const data = file.size > LARGEST_UPLOAD ? "" : await base64(file);
  return [file.name, data || file.size === 0 ? data : null];
}

/** They go in as few messages as will fit. */
export async function handIn(ui, files) {
  const batches = [[]];
  let size = 0;
  for (const file of files) {
    const one = await packed(file);
    size += one[1]?.length ?? 0;
    if (size > LARGEST_UPLOAD && batches.at(-1).length) {
      batches.push([]);
      size = one[1]?.length ?? 0;
    }
    batches.at(-1).push(one);
  }
  for (const [index, batch] of batches.entries()) await ui.send("hand_in", { files: batch, more: index > 0 });
}

/** Files that are dropped on the widget go no further: not to JupyterLab, nor to the browser. */
export function takeDrops(ui) {
  const listen = (type, handle) =>
    ui.root.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event);
    });
  let timer;
  const light = (on) => {
    clearTimeout(timer);
    ui.root.classList.toggle("desk-dropping", on);
    if (on) timer = setTimeout(light, 600, false); // a drag that is given up says nothing
  };
  listen("dragenter", () => light(true));
  listen("dragover", (event) => {
    event.dataTransfer.dropEffect = "copy";
    light(true);
  });
  listen("drop", (event) => {
    light(false);
    handIn(ui, [...event.dataTransfer.files]);
  });
}
