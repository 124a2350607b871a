// Each module listens for changes to the state and shows its own part of the page.

import { connectDownload } from "./download.js";
import { connectForm } from "./form.js";
import { connectPreview } from "./preview.js";
import { connectSaved } from "./saved.js";
import { connectSources } from "./sources.js";
import { change } from "./state.js";

connectSaved(); // first, because it fills lists that the form then chooses from
connectForm();
connectSources();
connectPreview();
connectDownload();
change();
