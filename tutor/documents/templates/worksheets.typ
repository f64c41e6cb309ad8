#let sheet = data.page
#let ruler = box(width: 50mm, height: 1.5mm, stroke: (left: 0.5pt, right: 0.5pt, bottom: 0.5pt))
#set document(title: data.title)
#let name-line = [Name: #box(width: 70mm, stroke: (bottom: 0.5pt))]
#set page(
  width: sheet.width * 1mm,
  height: sheet.height * 1mm,
  margin: sheet.margin * 1mm,
  footer: if sheet.footer {
    context text(8pt, grey)[
      Cells of #sheet.cell mm. Print at 100%, so that this is 50 mm long: #ruler #h(1fr) #counter(page).display()
    ]
  },
)

#let boards = data.boards

// Shrinks a title that is too long for its line, down to where it is better wrapped.
#let one-line(it) = layout(room => {
  let share = calc.max(0.5, calc.min(1, room.width / measure(it).width))
  scale(share * 100%, reflow: true, block(width: room.width / share + 1pt, par(leading: 0.3em, it)))
})

#if data.cover != "" or data.with_rules {
  page(footer: none, {
    if data.cover != "" { v(1fr); align(center, text(26pt, strong(data.cover))) }
    if data.name_line { v(14mm); align(center, text(13pt, name-line)) }
    v(14mm)
    heading("The rules")
    text(12pt, enum(..data.rules))
    v(2fr)
  })
}
#for some in boards.chunks(sheet.per_page) {
  pagebreak(weak: true)
  if data.name_line { place(top + right, dy: -6mm, text(9pt, name-line)) }
  grid(
    columns: (1fr,) * sheet.columns,
    rows: (1fr,) * sheet.rows,
    gutter: sheet.gutter * 1mm,
    ..some.map(board => {
      block(height: (sheet.heading - 1) * 1mm, width: 100%, spacing: 0mm, clip: true, inset: (top: 1mm), {
        block(below: 2mm, grid(
          columns: (1fr, auto),
          column-gutter: 2mm,
          one-line(text(12pt, strong(board.numbered))),
          text(grey, board.grade),
        ))
        text(8.5pt, board.task)
        if board.pieces != none { block(above: 1.2mm, picture(board.pieces)) }
      })
      block(spacing: 0mm, width: 100%, align(center, picture(board.picture)))
    }),
  )
}

#for pieces in data.cutouts {
  pagebreak(weak: true)
  heading("Pieces to cut out")
  par(pieces.map(piece => box(picture(piece))).join(" "))
}

#if boards.any(board => board.hints.len() > 0) {
  pagebreak(weak: true)
  heading("Hints")
  [Each hint gives more away than the one before. Cover the rest as you read.]
  grid(
    columns: (1fr,) * calc.max(1, calc.floor((sheet.width - 2 * sheet.margin) / 85)),
    gutter: 6mm,
    ..boards.map(board => {
      let drawn = if board.first_piece == none { () } else { (picture(board.first_piece),) }
      block(breakable: false, heading(level: 2, board.numbered) + enum(numbering: "a)", ..board.hints, ..drawn))
    }),
  )
}

#if boards.any(board => board.answer != none) {
  pagebreak(weak: true)
  heading("Answers")
  grid(
    columns: (1fr,) * calc.max(1, calc.floor((sheet.width - 2 * sheet.margin) / 57)),
    gutter: 5mm,
    ..boards.map(board => block(breakable: false, stack(
      spacing: 2mm, strong(board.numbered), picture(board.answer.picture), text(8.5pt, board.answer.text),
    ))),
  )
}
