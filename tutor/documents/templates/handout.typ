#set document(title: "Solving tiling puzzles with strings")
#set page(width: data.width * 1mm, height: data.height * 1mm, margin: (x: 18mm, y: 18mm), numbering: "1")
#let letter(at) = numbering("a)", at + 1)

#text(20pt, strong("Solving tiling puzzles with strings"))

Cover each board with pentominoes, using each at most once.

#key(data.key, 3)

#data.pieces.map(piece => box(picture(piece))).join(" ")

#for lesson in data.lessons {
  block(breakable: lesson.example.len() > 1 or lesson.patterns.len() > 0, above: 7mm, {
    heading(lesson.title)
    par(strong(lesson.idea))
    lesson.paragraphs.map(par).join()
    lesson.patterns.map(it => block(grid(columns: 2, column-gutter: 3mm, picture(it.picture), it.text))).join()
    if lesson.note != "" { par(lesson.note) }
    lesson.example.map(step).join()
    block(breakable: false, above: 2mm, {
      par(strong("Exercises. ") + lesson.task)
      grid(columns: (1fr,) * 3, column-gutter: 4mm, ..lesson.exercises.enumerate().map(((at, it)) => stack(
        spacing: 1.5mm, letter(at), picture(it.picture), text(8.5pt, it.notes),
        if it.pieces != none { picture(it.pieces) },
      )))
    })
  })
}

#pagebreak(weak: true)
= Answers

Where the technique applies in several places, the plainest is given.

#set text(9pt)
#for lesson in data.lessons {
  heading(level: 2, lesson.title)
  enum(numbering: "a)", ..lesson.exercises.map(it => it.answer.map(((depth, words)) => {
    block(spacing: 1.6mm, pad(left: depth * 5mm, words))
  }).join()))
}
