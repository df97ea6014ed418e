/** Makes a grid of buttons one stop for Tab, with the arrow keys moving about inside it. */
export function withArrows(grid, start = grid.querySelector("button")) {
  const buttons = [...grid.querySelectorAll("button")];
  const rest = (chosen) => buttons.forEach((one) => (one.tabIndex = one === chosen ? 0 : -1));
  rest(start);
  grid.addEventListener("focusin", (event) => rest(event.target));
  grid.addEventListener("keydown", (event) => {
    const row = buttons.filter((one) => one.offsetTop === buttons[0].offsetTop).length;
    const at = buttons.indexOf(event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: at - row, ArrowDown: at + row, Home: 0, End: buttons.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons[to]?.focus();
  });
  return grid;
}
