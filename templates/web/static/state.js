// All that the teacher has typed. It lives in sessionStorage: a reload keeps it, and closing the tab ends it.

const KEY = "worksheet";
const SEEDS = 1e9;
const listeners = [];

export const newSeed = () => Math.floor(Math.random() * SEEDS);

export const state = {
  start: "random",
  seed: newSeed(),
  options: { story: "study-hours" },
  data: { text: "", file: null },
  roster: { text: "", file: null },
  saved: null, // an opened assignment, with options, a seed and a roster of its own
  action: "reprint",
  only: "",
  newcomer: "",
  newcomerClass: "",
  kind: "handout",
  sheet: 0,
  job: null,
  ...JSON.parse(sessionStorage.getItem(KEY)),
};

/** What holds the options, seed and roster that the form is showing. */
export const draft = () => (state.start === "saved" && state.saved ? state.saved : state);

/** Only the options that were chosen, never the defaults. */
export const chosen = () => draft().options;

export const onChange = (listener) => listeners.push(listener);

export function change(values = {}) {
  remember(values);
  for (const listener of listeners) listener();
}

export function remember(values) {
  Object.assign(state, values);
  const withoutFiles = { data: { ...state.data, file: null }, roster: { ...state.roster, file: null }, saved: null };
  const whole = store(state);
  if (!whole) store({ ...state, ...withoutFiles, job: null });
  document.getElementById("storage").textContent = whole ? "" : "This is too large to keep if you reload the page.";
}

function store(value) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
