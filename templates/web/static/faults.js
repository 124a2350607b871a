// Show an error beside its field, and say over the preview that it is waiting.

import { all, byId, element } from "./dom.js";

let lastEdited = null;
document.addEventListener("input", ({ target }) => (lastEdited = target.closest("[data-for]") ?? lastEdited));

export function clearFault() {
  for (const place of all(".fault, #fault")) place.textContent = "";
  for (const control of all("[aria-invalid]")) control.removeAttribute("aria-invalid");
}

export function showFault({ message, option }) {
  clearFault();
  const field = option && document.querySelector(`[data-for="${CSS.escape(option)}"]`);
  byId("fault").append(message);
  if (isShown(field)) showBeside(field, message);
}

/** A fault that names no field, or a hidden one, most likely comes from the last edit. */
export function blameLastEdit(fault) {
  const named = fault.option && document.querySelector(`[data-for="${CSS.escape(fault.option)}"]`);
  return isShown(named) ? fault : { ...fault, option: lastEdited?.dataset.for };
}

const isShown = (field) => Boolean(field) && !field.closest("[hidden]");

function showBeside(field, message) {
  const control = field.querySelector("input:not([type=file]), select, textarea:not([hidden])") ?? field.querySelector("input");
  field.querySelector(".fault").textContent = message;
  field.closest("details")?.setAttribute("open", "");
  control.setAttribute("aria-invalid", "true");
  const onclick = () => control.focus();
  byId("fault").append(" ", element("button", { type: "button", className: "link", onclick }, "Go to the field"));
}
