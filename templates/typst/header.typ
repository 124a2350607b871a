// The top of a document's first page, and the foot of every page.
// A logo goes here: image("logo.png", height: 12mm, alt: "Our crest").

#import "look.typ": *
#import "words.typ": bookmarked

#let header(document) = {
  if document.above != "" { block(below: 0.4em, text(size: paper.small, fill: grey, document.above)) }
  let title = text(size: 1.65 * paper.size, weight: "bold", document.title)
  block(width: 100%, inset: (bottom: 0.4em), stroke: (bottom: 1.2pt + accent), text(fill: accent, grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    align: bottom,
    bookmarked(document.bookmark, title), pad(bottom: 0.15em, document.subtitle),
  )))
  if document.fields != () {
    let line(value) = grid.cell(stroke: (bottom: 0.5pt + grey), inset: (x: 0.2em, y: 0.1em), value)
    block(above: 1.3em, inset: (bottom: 0.2em), grid(
      columns: (auto, 3fr, auto, 1fr, auto, 1fr),
      column-gutter: (0.4em, 1em, 0.4em, 1em, 0.4em),
      align: bottom,
      ..document.fields.map(((label, value)) => (label, line(value))).join(),
    ))
  }
}

#let footer(document, number, count) = text(size: paper.lettering, fill: grey, grid(
  columns: (1fr, auto),
  column-gutter: 1em,
  align: bottom,
  par(leading: 0.1em, document.footer), (settings.page_word, str(number), settings.of_word, str(count)).join(" "),
))
