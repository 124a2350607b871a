// Fit pieces to pages: squeeze them if that saves a page, and otherwise let the room to write fill each one.

#import "look.typ": *
#import "pieces.typ": *

#let page-room = paper.height - 4pt // a little is kept back, since some heights are added up, not measured

// A group is some pieces that belong together, and the share of a page up to which they are kept so.
#let units-of(groups, stretch, may-split) = {
  let units = ()
  for (pieces, share) in groups {
    let whole = not may-split and at(total-heights(pieces), stretch) <= share * page-room
    for one in if whole { (joined(pieces),) } else { pieces } {
      let sticks = units != () and units.last().sticky and not (one.breakable or units.last().breakable)
      let pair = if sticks { joined((units.last(), one)) }
      if sticks and at(pair.heights, stretch) <= page-room { units.last() = pair } else { units.push(one) }
    }
  }
  units
}

// The units that start on each page, and whether the page's own height is known.
#let pages-of(units, stretch) = {
  let (pages, used) = (((units: (), exact: true),), 0pt)
  for unit in units {
    let height = at(unit.heights, stretch)
    if used > 0pt { used += at(unit.gap, stretch) }
    if used > 0pt and used + if unit.breakable { 4 * paper.size } else { height } > page-room {
      pages.push((units: (), exact: true))
      used = 0pt
    }
    pages.last().units.push(unit)
    used += height
    while used > page-room {
      pages.last().exact = false
      pages.push((units: (), exact: false))
      used += 3 * paper.size - page-room // a table repeats its head
    }
  }
  pages
}

// The stretch, from `least` up to 1, with which some units just fill a page.
#let filling(units, least) = {
  let (tight, usual, loose) = total-heights(units)
  let range = if usual > page-room { usual - tight } else { loose - usual }
  if range == 0pt { 0 } else { calc.clamp((page-room - usual) / range, least, 1) }
}

// The first of the attempts that gives fewest pages is taken. Each is a stretch, and whether to split groups.
#let fitted(groups, attempts) = {
  let attempt((stretch, may-split)) = (stretch, pages-of(units-of(groups, stretch, may-split), stretch))
  let tried = (attempt(attempts.first()),)
  let tightest = total-heights(groups.map(group => group.pieces).join()).first()
  if tried.first().last().len() > calc.ceil(tightest / page-room) { tried += attempts.slice(1).map(attempt) }
  let (least, pages) = tried.sorted(key: ((_, pages)) => pages.len()).first()
  for (units, exact) in pages {
    let stretch = if exact { filling(units, least) } else { least }
    for unit in units { placed(unit, stretch) }
  }
}
