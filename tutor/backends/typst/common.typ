#let data = json(bytes(sys.inputs.data))
#set document(date: none)
#set text(size: 10pt, lang: "en", ligatures: false)
#let grey = rgb("#555555")

#let picture(it) = image(bytes(it.svg), format: "svg", width: it.width * 1mm, height: it.height * 1mm)

#let way(it) = box(inset: (right: 2mm, top: 1.5mm), align(center, stack(
  spacing: 1mm, picture(it.picture), text(8pt, strong(it.pieces) + " " + it.fate),
)))

// A step beside its board, with a bar for each open supposition.
#let step(it, more: none) = {
  let body = block(width: 100%, breakable: it.ways.len() > 16, inset: (y: 2.2mm), grid(
    columns: (auto, 1fr),
    column-gutter: 5mm,
    picture(it.picture),
    {
      block(below: 2mm, inset: (top: 1mm), strong(it.heading))
      par(it.text)
      if it.ways.len() > 0 { block(above: 1mm, par(it.ways.map(way).join())) }
      if it.free != () { block(above: 3.5mm, stack(spacing: 1mm, text(8pt, grey, "Free pieces"), picture(it.free))) }
      if it.asides.len() > 0 { block(above: 2.5mm, text(8.5pt, grey, it.asides.join(" "))) }
      more
    },
  ))
  for _ in range(it.depth) {
    body = block(width: 100%, spacing: 0mm, stroke: (left: 0.6pt + grey), inset: (left: 2.2mm), body)
  }
  if it.chapter != "" { heading(level: 2, it.chapter) }
  block(spacing: 0mm, breakable: it.ways.len() > 16, body)
}
