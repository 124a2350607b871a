// Show a sheet at the paper's true width, scaled to fit, and print one through the browser.

import { byId, element } from "./dom.js";

const PIXELS_PER_POINT = 96 / 72;
const GAP = 14; // points between pages
const holder = byId("sheet-of-paper");

new ResizeObserver(() => requestAnimationFrame(fit)).observe(holder.parentElement);

/** The old sheet stays until the new one is set, so that nothing flickers. */
export async function showPaper(html, page, title) {
  const frame = await loadFrame(html, holder, title, `${page.paper_width}pt`);
  breakIntoPages(frame.contentDocument, page);
  frame.style.height = `${frame.contentDocument.querySelector(".paper").offsetHeight}px`;
  frame.style.visibility = "";
  while (holder.firstChild !== frame) holder.firstChild.remove();
  fit();
}

export function clearPaper() {
  holder.replaceChildren();
  holder.style.height = "";
}

export async function printPage(html) {
  byId("printer")?.remove();
  const frame = await loadFrame(html, document.body, "Pages to print", "0");
  frame.id = "printer";
  frame.contentWindow.print();
}

async function loadFrame(srcdoc, parent, title, width) {
  const frame = element("iframe", { srcdoc, title, tabIndex: -1, sandbox: "allow-same-origin allow-modals" });
  Object.assign(frame.style, { width, visibility: "hidden", position: "absolute", top: 0 });
  await new Promise((resolve) => {
    frame.onload = resolve;
    parent.append(frame);
  });
  frame.contentDocument.body.getBoundingClientRect(); // fonts start to load only once the page is laid out
  await frame.contentDocument.fonts.ready;
  return frame;
}

/** Wrapped columns break where pages would. A browser that lacks them shows one long page. */
function breakIntoPages(sheet, { paper_height: height, top, bottom, side }) {
  const style = (css) => sheet.head.append(element("style", {}, css));
  style("html { background: none; overflow: hidden } .paper { margin: 0; box-shadow: none }");
  if (!CSS.supports("column-wrap", "wrap")) return;
  const pitch = height + GAP;
  style(`
    .paper { position: relative; background: repeating-linear-gradient(white 0 ${height}pt, transparent 0 ${pitch}pt) }
    article { columns: 1; column-height: ${height - top - bottom}pt; column-wrap: wrap; column-fill: auto;
              row-gap: ${top + bottom + GAP}pt }
    .new-page { break-before: column }
    footer { position: absolute; left: ${side}pt; margin: 0 }`);
  const [paper, footer] = [sheet.querySelector(".paper"), sheet.querySelector("footer")];
  const count = Math.ceil(sheet.querySelector("article").offsetHeight / PIXELS_PER_POINT / pitch);
  paper.style.height = `${count * pitch - GAP}pt`;
  footer.remove();
  for (let index = 0; index < count; index++) {
    paper.appendChild(footer.cloneNode(true)).style.top = `${index * pitch + height - 0.65 * bottom}pt`;
  }
}

function fit() {
  const frame = holder.firstElementChild;
  if (!frame) return;
  const scale = holder.clientWidth / frame.offsetWidth;
  frame.style.transform = `scale(${scale})`;
  holder.style.height = `${frame.offsetHeight * scale}px`;
}
