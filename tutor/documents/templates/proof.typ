#set document(title: data.title)
#set page(paper: "a4", margin: (x: 12mm, y: 15mm), numbering: "1", columns: 2)
#set columns(gutter: 5mm)
#set text(8.5pt)
#counter(page).update(data.first_page)

#if "opening" in data {
  heading(text(18pt, data.title))
  if data.source != "" { text(grey, data.source) }
  v(2mm)
  step(data.opening, more: block(text(7.5pt, grey, data.legend)))
}
#data.steps.map(step).join()
