// Lines of working: relations in a column, long lines broken at a relation, and answers boxed.

#import "look.typ": *
#import "pieces.typ": *
#import "words.typ": *

#let answer-box(body) = box(fill: tint, stroke: 0.8pt + accent, inset: (x: 0.4em, y: 0.28em), body)

// Without these edges a fraction would reach into the lines above and below it.
#let at-full-height = text.with(top-edge: "bounds", bottom-edge: "bounds")

#let side-body(side) = {
  let formula(source) = math.equation(alt: side.spoken, math.display(maths(source)))
  if side.boxed {
    if side.relation != "" { side.relation + h(0.28em) }
    answer-box(formula(side.source))
  } else { formula(side.relation + " " + side.source) }
}

// As many sides as fit go on each line.
#let lines-of(sides, room, space) = {
  let (lines, used) = ((), room)
  for side in sides {
    used += space + side.width
    if used > room { (lines, used) = (lines + ((),), space + side.width) }
    lines.last().push(side)
  }
  lines
}

#let working(block, width, size) = {
  let sized(side) = (body: side-body(side), ..measure(at-full-height(size: size, side-body((..side, spoken: none)))))
  let equations = block.equations.map(sides => sides.map(sized))
  let (space, leading) = (0.28 * size, 0.45 * size)
  let indent = calc.max(0pt, ..equations.filter(sides => sides.len() > 1).map(sides => sides.first().width))
  let narrowest = calc.max(..equations.map(((left, ..sides)) => calc.max(
    left.width,
    ..sides.map(side => indent + space + side.width),
  )))
  // The type is made smaller only if one side alone is too wide.
  let shrink = calc.min(1, (width - 1pt) / narrowest)

  for (number, (left, ..sides)) in equations.enumerate() {
    let lines = lines-of(sides, (width - 0.5pt) / shrink - indent, space)
    let heights = if lines == () { (left.height,) } else { lines.map(line => calc.max(..line.map(s => s.height))) }
    let height = heights.map(height => calc.max(height, size) + leading).sum() - leading
    let body = at-full-height(size: shrink * size, par(leading: shrink * leading, {
      box(height: 0.78em)
      if number == 0 { hanging(block.part, size) }
      h(shrink * calc.max(indent - left.width, 0pt))
      left.body
      let written = lines.map(line => line.map(side => h(shrink * space) + side.body).join())
      written.join(linebreak() + h(shrink * indent))
    }))
    let breakable = shrink * height > paper.height / 2
    (piece(scaled(shrink * height), _ => body, gap: 0.65 * size, fits: shrink > 0.9, breakable: breakable),)
  }
}
