// Dice for those who have none: flat tiles with the rules, and cubes to fold.
#import "common.typ": *
#let words = data.words
#show: printed.with(words.title, margin: (x: 12mm, top: 12mm, bottom: 14mm))

#let sides = data.dice.first().len()
#let tile = if sides > 6 { 15mm } else { 17mm }
// With more than eight numbers a row has no room for signs, so they go underneath.
#let long = sides > 8

#let tiles = grid(
  columns: (tile,) * if long { sides } else { sides + 4 },
  rows: tile,
  inset: 1mm,
  align: center + horizon,
  stroke: cut,
  ..if long { data.dice + data.signs * 4 } else { data.dice.map(faces => faces + data.signs) }.flatten().map(picture.with(width: 100%)),
)

#banner(words.these, words.tiles, aside: words.sets)
#align(center, stack(spacing: 3mm, ..(tiles,) * if long { 2 } else { 3 }))
#panel(text(size: 10pt, marked(words.rules)))

#let side = 17mm
#let tab = 4mm

// A cross of six squares, with a tab on seven of its edges. Opposite faces add up to 7.
#let net(faces) = box(width: 3 * side + tab, height: 4 * side + tab, {
  let flap(column, row, angle) = place(dx: column * side, dy: row * side + tab, rotate(angle, box(
    width: side,
    height: side,
    place(dy: -tab, polygon(fill: luma(92%), stroke: 0.5pt, (0mm, tab), (tab, 0mm), (side - tab, 0mm), (side, tab))),
  )))
  for (column, row, angle) in ((1, 0, 0), (1, 0, 90), (1, 0, 270), (1, 2, 90), (1, 2, 270), (1, 3, 90), (1, 3, 270)) {
    flap(column, row, angle * 1deg)
  }
  for (svg, (column, row)) in faces.zip(((1, 0), (0, 1), (1, 1), (1, 3), (2, 1), (1, 2))) {
    place(dx: column * side, dy: row * side + tab, rect(width: side, height: side, inset: 1mm, stroke: 0.5pt, picture(svg, width: 100%)))
  }
})

#if sides == 6 {
  pagebreak()
  banner(words.title, words.cubes, aside: words.folding)
  let white-die = net(data.signs + data.signs.slice(0, 2))
  grid(columns: (1fr,) * 3, row-gutter: 4mm, ..data.dice.map(net), ..(white-die,) * 4)
}
