// Handouts, solutions, keys and marking guides: one or more documents, each with its own page numbers.

#import "blocks.typ": pieces-of
#import "header.typ": footer, header
#import "look.typ": *
#import "paging.typ": fitted
#import "pieces.typ": *
#import "words.typ": words

#let data = json(bytes(sys.inputs.data))

#let titled(body, level, gap) = (
  ..measured(body, paper.width, gap: gap, sticky: true),
  body: _ => heading(level: level, outlined: false, body),
)

#let question(section, level) = {
  let body = grid(
    columns: (paper.indent, 1fr, auto),
    text(weight: "bold", fill: accent, section.number),
    words(section.question),
    grid.cell(align: bottom, if section.marks != "" {
      pad(left: 1em, text(size: paper.small, fill: grey, "[" + section.marks + "]"))
    }),
  )
  let made = titled(body, level, 1.25 * paper.size)
  (..made, breakable: made.heights.first() > 0.3 * paper.height)
}

#let section-pieces(section, level) = {
  let indent = if section.number == "" { 0pt } else { paper.indent }
  let indented(one) = (..one, body: stretch => pad(left: indent, (one.body)(stretch)))
  let pieces = (
    ..if section.heading != "" {
      (titled(text(size: 1.15em, weight: "bold", fill: accent, section.heading), 2, 1.1 * paper.size),)
    },
    ..if section.number != "" { (question(section, level),) },
    ..pieces-of(section.blocks, paper.width - indent, paper).map(indented),
  )
  if pieces != () { pieces.last().sticky = section.with_next }
  pieces
}

// The stretches of a document that each start on a new page, as groups of pieces.
#let runs-of(document) = {
  let runs = (((pieces: (measured(header(document), paper.width),), share: 1),),)
  let level = 2
  for section in document.sections {
    if section.heading != "" { level = 3 }
    if section.new_page { runs.push(()) }
    let pieces = section-pieces(section, level)
    // A student should never have to turn the page in the middle of a question.
    let share = if document.kind == "handout" and section.number != "" { 1 } else { 0.5 }
    if pieces != () { runs.last().push((pieces: pieces, share: share)) }
  }
  runs
}

#let attempts(kind) = (
  ..(0, -0.3, -0.6, -1).map(stretch => (stretch, false)),
  ..if kind != "handout" { ((0, true), (-1, true)) },
)

#set document(title: data.title)
#set page(
  width: paper.paper_width,
  height: paper.paper_height,
  margin: (x: paper.side, top: paper.top, bottom: paper.bottom),
  footer-descent: 0pt,
)
#show: with-look.with(paper.size)

#for (index, document) in data.documents.enumerate() {
  let (start, end) = ("start-", "end-").map(name => label(name + str(index)))
  let foot = context {
    let before = locate(start).page() - 1
    align(bottom, pad(bottom: paper.edge, footer(document, here().page() - before, locate(end).page() - before)))
  }
  page(footer: foot, layout(_ => {
    [#metadata("start")#start]
    runs-of(document).map(groups => fitted(groups, attempts(document.kind))).join(colbreak())
    [#metadata("end")#end]
  }))
  if data.duplex { pagebreak(weak: true, to: "odd") }
}
