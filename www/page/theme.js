import { byId } from "./ui.js";

const KEY = "mazelab.theme";

/** @param {HTMLElement} element */
export function setUpTheme(element) {
  const select = byId("theme", HTMLSelectElement);
  const apply = () => {
    select.value ||= "auto";
    document.documentElement.dataset.theme = select.value;
    element.setAttribute("theme", select.value);
  };
  // Blocked storage is reported once, by the autosave. A theme that is forgotten is no loss.
  try {
    select.value = localStorage.getItem(KEY) ?? "auto";
  } catch {}
  apply();
  select.addEventListener("change", () => {
    apply();
    try {
      localStorage.setItem(KEY, select.value);
    } catch {}
  });
}
