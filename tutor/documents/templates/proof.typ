#set document(title: data.title)
#set page(paper: "a4", margin: (x: 10mm, top: 10mm, bottom: 12mm), numbering: "1", columns: 2)
#set columns(gutter: 5mm)
#set text(8pt)
#show heading.where(level: 2): set text(9pt)
#show heading.where(level: 2): set block(above: 2mm, below: 1mm)
#counter(page).update(data.first_page)

// A long proof is set in parts, and a link can lead only within its own.
#let linked(it) = context {
  let found = query(label("picture-" + str(it.link)))
  if found.len() > 0 { link(found.first().location(), it.text) } else { it.text }
}
#let said(it) = {
  let badge = if it.badge != "" { text(rgb("#c43d00"), strong(it.badge.replace(",", ", "))) + h(0.5em) }
  block(spacing: 1.3mm, par(leading: 0.42em, hanging-indent: if it.badge == "" { 0em } else { 0.9em }, badge + linked(it)))
  ways(it.ways)
}
#let board(it) = block(
  spacing: 0.6mm, breakable: it.lines.any(line => line.ways.len() > 16),
  beside(it.picture, 2mm, { v(2mm); it.lines.map(said).join(); aside(it.free) }),
)
#let cases(row) = block(spacing: 1mm, grid(
  columns: (1fr, 1fr), gutter: 2mm,
  ..row.map(it => block(breakable: false, { picture(it.picture); it.lines.map(said).join(); aside(it.free) })),
))
// The heading sticks to the first board, and a part of the board to the whole.
#let walk(it) = block(spacing: 0mm, barred(block(width: 100%, inset: (top: 1.8mm), {
  [#heading(level: 2, it.heading)#label("picture-" + str(it.number))]
  it.rows.map(row => if row.len() > 1 { cases(row) } else { board(row.first()) }).join()
  aside(it.asides.join(" ", default: ""))
  it.strips.map(strip).join()
}), it.depth))

#if "opening" in data {
  heading(text(16pt, data.title))
  if data.source != "" { text(grey, data.source) }
  step(data.opening, more: key(data.key, 3))
}
#data.entries.map(it => if "rows" in it { walk(it) } else { step(it) }).join()
