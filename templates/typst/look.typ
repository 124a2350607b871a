// Colours, fonts and sizes. The paper's own sizes come from the options, in points.

#let accent = rgb("#1b4a7a")
#let tint = rgb("#e9f0f8")
#let highlight = rgb("#ffe28a")
#let grey = luma(64)
#let writing-rule = 0.4pt + luma(130)

#let settings = json(bytes(sys.inputs.settings))
#let paper = settings.page.map(length => length * 1pt)
#let large-print = settings.large_print

// The text font would pile Vietnamese accents on each other.
#let vietnamese = (name: "Libertinus Serif", covers: regex("[\u{01a0}-\u{01b0}\u{1ea0}-\u{1eff}]"))
// The last font has a placeholder for every character, so that none can stop a class from printing.
#let fonts = (..settings.fonts, "Last Resort High-Efficiency")
// Brackets, radicals and accents have to stretch, so they come from a font made for maths.
#let maths-fonts = (
  (name: fonts.first(), covers: regex("[^√()\u{0300}-\u{036f}]")),
  "New Computer Modern Math",
  ..fonts.slice(1),
)

// A line is as tall as its type, and the leading lies between lines.
#let with-look(size, body) = {
  set text(font: (vietnamese, ..fonts), fallback: false, size: size, lang: "en", top-edge: 0.78em, bottom-edge: -0.22em)
  set text(overhang: false)
  set par(leading: 0.3em, spacing: 0pt)
  set block(spacing: 0pt)
  show math.equation: set text(font: maths-fonts, weight: "regular")
  show heading: set text(size: size, weight: "regular")
  show heading: it => it.body
  body
}
