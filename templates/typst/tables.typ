// Tables. Each column comes with its longest line and its longest word, which are all that need measuring.

#import "look.typ": *
#import "pieces.typ": *
#import "words.typ": *

#let main-rule = table.hline(stroke: 0.8pt + accent)
#let inner-rule = table.hline(stroke: 0.5pt + accent)

#let width-of(sample, size) = measure(text(size: size, weight: "bold", sample)).width
#let wanted-widths(block, size) = block.columns.map(column => width-of(column.line, size) + 1.1 * size)

// Where the wanted widths are too much, the widest give way, down to their least, and then the type does.
#let fitted(wanted, least, room) = {
  if wanted.sum() <= room { return (wanted, 1) }
  if least.sum() >= room { return (least.map(width => width * (room / least.sum())), room / least.sum()) }
  let widths(limit) = wanted.zip(least).map(((most, fewest)) => calc.max(fewest, calc.min(most, limit)))
  let (low, high) = (0pt, room)
  for _ in range(9) {
    if widths((low + high) / 2).sum() > room { high = (low + high) / 2 } else { low = (low + high) / 2 }
  }
  (widths(low), 1)
}

#let ruled(block, picked: (), ..settings) = {
  let sum(column, cell) = table.cell(
    text(weight: "bold", words(cell)),
    ..if column in picked { (fill: highlight, stroke: 2pt + accent) } else if block.kind != "blank" { (fill: tint) },
  )
  table(
    fill: (x, y) => if y == 0 { if x in picked { highlight } else { tint } },
    ..settings,
    table.header(main-rule, ..block.head.map(words), inner-rule),
    ..block.rows.sum(default: ()).map(words),
    ..if block.foot != () { (inner-rule, ..block.foot.enumerate().map(pair => sum(..pair))) },
    main-rule,
  )
}

// A table of numbers, whose rows are all of one height.
#let even-rows(block, widths, size, row, ..settings) = {
  let heights = row.map(height => height * (block.rows.len() + if block.foot == () { 1 } else { 2 }))
  piece(
    heights,
    stretch => text(size: size, ruled(block, columns: widths, rows: at(row, stretch), ..settings)),
    gap: 0.6 * size,
    width: widths.sum(),
    breakable: heights.at(1) > 0.7 * paper.height,
  )
}

#let only(block, columns) = {
  let cut(cells) = if cells == () { () } else { columns.map(column => cells.at(column)) }
  (..block, head: cut(block.head), rows: block.rows.map(cut), foot: cut(block.foot), columns: cut(block.columns))
}

// A table that is much too wide becomes two, each with the first column. `make` gets each part's widths.
#let in-parts(block, wanted, least, room, make) = {
  let all = range(least.len())
  let need(columns) = columns.map(column => least.at(column)).sum()
  let parts = if 0.92 * need(all) <= room or all.len() < 4 or block.rows.len() < 2 { (all,) } else {
    let halves = all.slice(2).map(cut => (all.slice(0, cut), (0, ..all.slice(cut))))
    halves.sorted(key: parts => calc.max(..parts.map(need))).first()
  }
  parts.map(columns => {
    let (wanted, least) = (wanted, least).map(widths => columns.map(column => widths.at(column)))
    make(only(block, columns), ..fitted(wanted, least, room))
  })
}

#let working-table(block, room, size, picked: (), whole: false) = {
  let least = wanted-widths(block, size)
  let wanted = least.map(width => calc.max(width, 3 * size))
  let look = (stroke: none, align: right + horizon, inset: (right: 0.55em, rest: 0pt), picked: picked)
  let make(part, widths, shrink) = even-rows(part, widths, shrink * size, scaled(1.42 * size, tight: 0.92), ..look)
  if whole { (make(block, ..fitted(wanted, least, room)),) } else { in-parts(block, wanted, least, room, make) }
}

#let blank-table(block, room, size) = {
  let (first, ..printed) = wanted-widths(block, size)
  let written(digit, padding) = (first, ..printed.zip(block.digits.slice(1)).map(((width, count)) => {
    calc.max(width, (digit * calc.max(count, 3) + padding) * size)
  }))
  let look = (stroke: writing-rule, align: center + horizon, inset: 0pt)
  let make(part, widths, shrink) = even-rows(part, widths, shrink * size, scaled(paper.table_row, tight: 0.9), ..look)
  in-parts(block, written(0.7, 1.3), written(0.58, 0.6), room, make)
}

// The data runs across the page, and folds into even lengths.
#let data-table(block, room, size) = {
  let (title, ..cells) = block.columns.map(column => column.line)
  let title = calc.min(width-of(title, size) + 1.1 * size, room / 3)
  let cell = calc.max(width-of(cells.sorted(key: str.len).last(), size), 1.1 * size) + 0.8 * size
  let shrink = calc.min(1, (room - title) / cell)
  let folds = calc.ceil(cells.len() / calc.max(1, calc.floor((room - title) / cell)))
  let each = calc.ceil(cells.len() / folds)
  let cell = calc.min((room - title) / each, calc.max(cell, 3.2 * size))
  let titles = block.rows.map(row => text(size: size, words(row.first())))
  let height = titles.map(one => measure(one, width: title - size).height + 0.64 * size).sum()

  for fold in array.zip(..block.rows.map(row => row.slice(1).chunks(each))) {
    let body = text(size: shrink * size, table(
      columns: (title, ..(cell,) * fold.first().len()),
      align: (x, _) => horizon + if x == 0 { left } else { center },
      inset: (x, _) => (x: if x == 0 { 0.5 * size } else { 0pt }, y: 0.32 * size),
      fill: (x, _) => if x == 0 { tint },
      stroke: (_, y) => if y > 0 { (top: writing-rule, rest: none) },
      main-rule,
      ..titles.zip(fold).map(((title, row)) => (title, ..row.map(words))).join(),
      main-rule,
    ))
    (piece(scaled(height), _ => body, gap: 0.6 * size),)
  }
}

// Words wrap, but no word or number is ever broken.
#let list-table(block, room, size) = {
  let wanted = wanted-widths(block, size)
  let least = block.columns.map(column => width-of(column.word, size) + 1.1 * size)
  let (widths, shrink) = fitted(wanted, least, room)
  let spare = (room - widths.sum()) / widths.len()
  let widths = widths.map(width => width + if widths.len() > 3 { spare } else { calc.min(spare, 3 * size) })
  let padding = scaled(0.3 * size, tight: 0.55)
  let body(stretch) = {
    set text(size: shrink * size)
    set par(leading: 0.17em)
    set table.cell(breakable: false)
    let inset = (left: 0.5em, right: 0.3em, y: at(padding, stretch))
    ruled(block, columns: widths, inset: inset, stroke: (bottom: 0.3pt + luma(170), rest: none))
  }
  let height = measure(body(0), width: room).height
  let heights = padding.map(one => height + 2 * (block.rows.len() + 1) * (one - padding.at(1)))
  (piece(heights, body, gap: 0.6 * size, breakable: height > paper.height / 4),)
}

#let any-table(block, room, sizes) = {
  let (make, size) = (
    data: (data-table, sizes.size),
    working: (working-table, sizes.small),
    blank: (blank-table, sizes.size),
    list: (list-table, sizes.small),
    grid: (list-table, sizes.lettering),
  ).at(block.kind)
  make(block, room, size)
}
