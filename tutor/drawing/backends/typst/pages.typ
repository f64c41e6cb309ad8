#for it in data.pages {
  let (width, height) = it.paper
  page(width: width * 1mm, height: height * 1mm, margin: data.margin * 1mm, numbering: "1", align(center, picture(it.picture)))
}
