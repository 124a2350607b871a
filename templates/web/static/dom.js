// Small helpers for the page's elements.

export const byId = (id) => document.getElementById(id);

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** `entries` are [value, label] pairs. Unchanged lists are left alone, so that an open one stays open. */
export function setChoices(select, entries) {
  const present = [...select.options].map((option) => [option.value, option.textContent]);
  if (JSON.stringify(present) === JSON.stringify(entries)) return;
  select.replaceChildren(...entries.map(([value, label]) => new Option(label, value)));
}

/** Shows the value even if the list lacks it, as it may for a style of the teacher's own. */
export function setValue(control, value) {
  if (control.options && ![...control.options].some((option) => option.value === value)) {
    control.add(new Option(value, value));
  }
  if (control.value !== value) control.value = value;
}
