// What the state asks the server for.

import { draft, state } from "./state.js";

/** Null until there is something to make. */
export function order() {
  const { start, saved } = state;
  const { seed, options, roster } = draft();
  const common = { start, seed, options, roster: upload(roster, "the list of names") };
  if (start === "random") return common;
  if (start === "data") return { ...common, data: upload(state.data, "Your table") ?? example() };
  if (!saved) return null;
  return { ...common, options: { ...saved.options, ...action() }, saved: { name: saved.name, text: saved.text } };
}

/** The name of what is being done with a saved set. */
export const savedAction = () => (state.saved.recorded ? state.action : "unrecorded");

function action() {
  const name = state.newcomer.trim();
  switch (savedAction()) {
    case "reprint":
      return state.only ? { only: [state.only] } : {};
    case "late":
      return name ? { add_student: [`${name}; ${state.newcomerClass}`], only: [name] } : {};
    case "renew":
      return { new_numbers: true };
    default:
      return {};
  }
}

const upload = ({ text, file }, name) => file ?? (text.trim() ? { name, text } : null);

const example = () => ({ name: "the example", text: document.getElementById("data").placeholder });
