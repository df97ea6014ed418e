// Children tap twice. After a tap on a button, a shield covers that spot until the answer has been on the
// screen for a moment, so the second tap lands on nothing: not on the button, nor on whatever has replaced it.

const SHIELD_PX = 44;
const MOMENT_MS = 450;
const LONGEST_MS = 5000;

function cover(layer, { clientX, clientY }) {
  const shield = document.createElement("div");
  shield.className = "dc-shield";
  const [left, top] = [clientX - SHIELD_PX / 2, clientY - SHIELD_PX / 2];
  shield.style.cssText = `left:${left}px;top:${top}px;width:${SHIELD_PX}px;height:${SHIELD_PX}px`;
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays put
  return layer.appendChild(shield);
}

/** Anything with data-once counts as a button. One inside data-repeats is meant to be tapped fast. */
export function shieldTaps(area, signal, root = area) {
  const raise = (event) => {
    const pressed = event.target.closest("button, [data-once]");
    if (!event.detail || pressed?.closest(".dcode, .dc-outpost") !== area) return; // a key has no detail
    if (pressed.closest("[data-repeats]") || pressed.getAttribute("aria-disabled") === "true") return;
    // An open dialog is above all else on the page, and may close before the second tap.
    const shields = [document.body, ...document.querySelectorAll("dialog[open]")].map((layer) => cover(layer, event));

    let timer;
    const lower = () => {
      answers.disconnect();
      for (const shield of shields) shield.remove();
    };
    const wait = () => {
      clearTimeout(timer);
      if (!root.hasAttribute("data-waiting")) timer = setTimeout(lower, MOMENT_MS);
    };
    const answers = new MutationObserver(wait);
    answers.observe(root, { attributeFilter: ["data-waiting"] });
    wait();
    setTimeout(lower, LONGEST_MS);
  };
  area.addEventListener("click", raise, { capture: true, signal });

  // A held Enter is a second tap too, many times over.
  const held = (event) => event.repeat && event.key === "Enter" && event.target.matches("button, input");
  const ignore = (event) => {
    if (!held(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  area.addEventListener("keydown", ignore, { capture: true, signal });
}
