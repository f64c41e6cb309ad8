#let data = json(bytes(sys.inputs.data))
#set document(date: none)
#set text(size: 10pt, lang: "en", ligatures: false)
#let grey = rgb("#555555")

#let picture(it) = image(bytes(it.svg), format: "svg", width: it.width * 1mm, height: it.height * 1mm)
// The words stand beside a picture, or beneath one that leaves them no room.
#let beside(it, gap, words) = grid(columns: if it.width > 55 { 1 } else { (auto, 1fr) }, column-gutter: gap, picture(it), words)
#let way(it) = box(inset: (right: 1.2mm, top: 1mm), align(center, stack(
  spacing: 0.6mm, picture(it.picture), text(0.72em, strong(it.pieces) + " " + it.fate),
)))
#let ways(some) = if some.len() > 0 { block(above: 1mm, below: 1mm, par(leading: 0.5mm, some.map(way).join())) }
#let aside(words) = if words != "" { block(above: 1.6mm, text(0.82em, grey, words)) }
#let strip(it) = {
  if it.heading != "" { block(above: 2mm, below: 1mm, sticky: true, text(0.9em, emph(it.heading))) }
  for panel in it.panels {
    block(above: 1mm, breakable: false, grid(columns: (auto, 1fr), column-gutter: 2mm, picture(panel.picture), {
      if panel.text != "" { block(inset: (top: 1mm), text(0.9em, panel.text)) }
      ways(panel.ways)
      aside(panel.free)
    }))
  }
}

#let barred(body, depth) = {
  for _ in range(depth) {
    body = block(width: 100%, spacing: 0mm, stroke: (left: 0.6pt + grey), inset: (left: 1.4mm), body)
  }
  body
}
#let key(samples, across) = block(above: 1.5mm, grid(
  columns: (auto, 1fr) * across, column-gutter: 1mm, row-gutter: 0.4mm, align: horizon,
  ..samples.map(it => (picture(it.picture), par(leading: 0.3em, text(0.8em, grey, it.text)))).flatten(),
))

// A step beside its board, with its strips beneath, and a bar for each open supposition.
#let step(it, more: none) = {
  let body = block(width: 100%, inset: (y: 1.2mm), {
    if it.section != "" { heading(level: 2, it.section) }
    block(breakable: it.ways.len() > 16, below: 0mm, beside(it.picture, 2.5mm, {
      block(below: 1.6mm, inset: (top: 1mm), strong(it.heading))
      par(leading: 0.5em, it.text)
      ways(it.ways)
      aside(it.asides.join(" ", default: ""))
      if it.free != () { block(above: 1.5mm, picture(it.free)) }
    }))
    it.strips.map(strip).join()
    more
  })
  block(spacing: 0mm, breakable: it.ways.len() > 16 or it.strips.any(strip => strip.heading != ""), barred(body, it.depth))
}
