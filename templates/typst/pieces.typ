// Each block becomes one or more pieces, which know their height before they are placed.
//
// A piece can be squeezed or stretched: its `heights` are those at a stretch of -1, 0 and 1, and its `body`
// takes the stretch. Heights only guide the choice of pages, so one that is a little out loses nothing.

#let at(heights, stretch) = {
  let (tight, usual, loose) = heights
  usual + stretch * if stretch < 0 { usual - tight } else { loose - usual }
}

#let scaled(height, tight: 1, loose: 1) = (tight * height, height, loose * height)

#let added(list) = {
  let (a, b, c) = (0pt, 0pt, 0pt)
  for (tight, usual, loose) in list { (a, b, c) = (a + tight, b + usual, c + loose) }
  (a, b, c)
}

// `gap` lies above it. `fits` is false if it had to be made much smaller to go into its column.
#let piece(heights, body, gap: 0pt, width: none, fits: true, breakable: false, sticky: false) = (
  heights: heights,
  body: body,
  gap: scaled(gap, tight: 0.65),
  indent: 0pt,
  width: width,
  fits: fits,
  breakable: breakable,
  sticky: sticky,
)

#let measured(content, width, ..more) = piece(scaled(measure(content, width: width).height), _ => content, ..more)

#let placed(one, stretch) = block(
  above: at(one.gap, stretch),
  width: 100%,
  inset: (left: one.indent),
  breakable: one.breakable,
  sticky: one.sticky,
  (one.body)(stretch),
)

#let total-heights(pieces) = added(pieces.map(one => one.heights) + pieces.slice(1).map(one => one.gap))

// Several pieces as one, which is never broken.
#let joined(pieces) = (
  ..pieces.first(),
  indent: 0pt,
  heights: total-heights(pieces),
  body: stretch => for one in pieces { placed((..one, sticky: false), stretch) },
  breakable: false,
  sticky: pieces.last().sticky,
)
