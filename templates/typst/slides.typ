// The slides. A scene runs over as many as it needs, with its table or plot on each.

#import "blocks.typ": pieces-of, plot
#import "look.typ": *
#import "pieces.typ": *
#import "tables.typ": only, working-table
#import "words.typ": *

#let data = json(bytes(sys.inputs.data))

#let (side, band, top-margin, bottom-margin) = (44pt, 78pt, 94pt, 36pt)
#let (width, height) = (960pt - 2 * side, 540pt - top-margin - bottom-margin)
#let gutter = 28pt
#let body-sizes = (26pt, 24pt, 22pt) // a scene's type shrinks this far, if that saves a slide
#let smallest = 18pt // only a formula or table that is wider than the slide goes below it
#let most-rows = 14

#let sizes(size) = (size: size, small: calc.max(0.85 * size, smallest), lettering: smallest, height: 3 * height)

#let table-piece(table, picked: (), size: 24pt) = {
  let size = calc.min(size, height / (1.42 * (table.rows.len() + 2)))
  working-table(table, width, size, picked: picked, whole: true).first()
}

// Even parts, each with the head and the last with the sums.
#let table-parts(table) = {
  let parts = table.rows.chunks(calc.ceil(table.rows.len() / calc.ceil(table.rows.len() / most-rows)))
  parts.enumerate(start: 1).map(((n, rows)) => (..table, rows: rows, foot: if n == parts.len() { table.foot } else { () }))
}

#let slides-of(pieces) = {
  let slides = ((),)
  for one in pieces {
    if slides.last() != () and total-heights(slides.last() + (one,)).at(1) > height { slides.push(()) }
    slides.last().push((..one, breakable: true))
  }
  slides
}

// The blocks in the largest type that takes fewest slides, or none if a formula is too wide for the column.
#let column(blocks, room, before: (), insist: false) = {
  let attempts = ()
  for size in body-sizes {
    let pieces = pieces-of(blocks, room, sizes(size))
    if pieces.all(one => one.fits) or (insist and size == body-sizes.last()) { attempts.push(slides-of(before + pieces)) }
    if attempts != () and attempts.last().len() == 1 { break }
  }
  let best = attempts.sorted(key: slides => slides.len()).at(0, default: none)
  if best != none { best.map(pieces => pieces.map(one => placed(one, 0)).join()) }
}

// With every column if they fit, or else with those in use, or else only the sums, above the formula.
#let with-sums(scene) = {
  let (table, alone, picked) = scene.sums
  if table.rows.len() > most-rows {
    table.rows = (..table.rows.slice(0, 5), ("⋮",) * table.head.len(), ..table.rows.slice(-5))
  }
  for columns in if table.foot == () { () } else { (range(table.head.len()), (0, ..picked)) } {
    for size in (24pt, smallest) {
      let aside = table-piece(only(table, columns), picked: picked.map(c => columns.position(one => one == c)), size: size)
      let room = width - aside.width - gutter
      let slides = if room > 340pt { column(scene.blocks, room) }
      if slides != none {
        return slides.map(body => grid(columns: (aside.width, room), column-gutter: gutter, (aside.body)(0), body))
      }
    }
  }
  let columns = range(alone.head.len()).filter(c => alone.head.at(c) != "" and alone.foot.at(c) != "")
  let above = table-piece(only(alone, columns), picked: picked.map(c => columns.position(one => one == c)))
  column(scene.blocks, width, before: (above,), insist: true)
}

// It takes the last blocks, as far back as they fit beside it.
#let with-plot(scene) = {
  let (aside,) = plot(scene.plot, width, sizes(smallest))
  let room = width - aside.width - gutter
  for start in range(scene.blocks.len()) {
    let slides = column(scene.blocks.slice(start), room)
    if slides != none {
      if start > 0 { column(scene.blocks.slice(0, start), width, insist: true) }
      slides.map(body => grid(columns: (room, aside.width), column-gutter: gutter, body, (aside.body)(0)))
      return
    }
  }
  if scene.blocks != () { column(scene.blocks, width, insist: true) }
  (align(center, (aside.body)(0)),)
}

// What is said about a table goes beside its last part if it fits there, and else under it.
#let with-table(table, remarks) = {
  let (..parts, last) = table-parts(table).map(table-piece)
  let centred(part) = align(center, (part.body)(0))
  let room = width - last.width - gutter
  let beside = if remarks != () and room > 340pt { column(remarks, room) }
  parts.map(centred)
  if beside != none {
    beside.map(body => grid(columns: (last.width, room), column-gutter: gutter, (last.body)(0), body))
  } else { column(remarks, width, before: ((..last, body: _ => centred(last)),), insist: true) }
}

#let scene-slides(scene) = {
  if scene.sums != none { with-sums(scene) } else if scene.plot != none { with-plot(scene) } else if (
    scene.table != none
  ) { with-table(scene.table, scene.blocks) } else { column(scene.blocks, width, insist: true) }
}

// A question alone is set large, with the data under it if there is room.
#let question-slides(topic) = {
  let asked = pieces-of(topic.scenes.first().blocks, width, sizes(34pt))
  let (first, ..folds) = pieces-of((topic.data,), width, sizes(24pt))
  for pieces in (asked + ((..first, gap: scaled(32pt)), ..folds), asked) {
    if total-heights(pieces).at(1) <= height { return (pieces.map(one => placed(one, 0)).join(),) }
  }
  topic.scenes.map(scene-slides).join()
}

// In the first of the sizes at which it is no taller than the room.
#let shrunk(body, sizes, room) = {
  let fits(size) = measure(text(size: size, body), width: width).height <= room
  text(size: sizes.find(size => fits(size) or size == sizes.last()), body)
}

#set document(title: data.title)
#set page(width: 960pt, height: 540pt, margin: (x: side, top: top-margin, bottom: bottom-margin))
#show: with-look.with(body-sizes.first())

#page(fill: accent, margin: side, context {
  set text(fill: white)
  let title = shrunk(text(weight: "bold", data.title), (54pt, 40pt, 32pt, 24pt), 190pt)
  block(width: 100%, height: 50%, inset: (bottom: gutter), stroke: (bottom: 2pt + highlight), align(
    bottom,
    heading(outlined: false, title),
  ))
  block(above: gutter, text(fill: tint, shrunk(data.details, (26pt, smallest), 190pt)))
})

#for topic in data.topics {
  let (fill, ink) = if topic.kind == "question" { (accent, white) } else { (tint, accent) }
  let number = context text(size: 13pt, fill: grey, counter(page).display("1 / 1", both: true))
  set page(background: place(rect(width: 100%, height: band, fill: fill)), footer: align(right, number))
  context {
    let type-sizes = if topic.kind == "answer" { (22pt, smallest, 14pt) } else { (32pt, 22pt, 14pt) }
    let title = text(fill: ink, shrunk(words(topic.heading), type-sizes, band - 16pt))
    let slides = if topic.data != none { question-slides(topic) } else { topic.scenes.map(scene-slides).join() }
    for (index, body) in slides.enumerate() {
      pagebreak(weak: true)
      let named = if index == 0 and topic.kind != "answer" { bookmarked(topic.bookmark, title, level: 2) } else { title }
      place(dy: -top-margin, block(width: 100%, height: band, align(horizon, named)))
      body
    }
  }
}
