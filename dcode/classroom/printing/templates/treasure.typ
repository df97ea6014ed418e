// All that the treasure game needs: how to play, the code map, and the cards.
#import "common.typ": *
#let words = data.words
#show: printed.with(words.title, margin: (x: 14mm, top: 12mm, bottom: 14mm), note: data.note)

#grid(
  rows: (auto, auto, 1fr),
  row-gutter: 5mm,
  banner(words.title, words.heading, aside: marked(words.about)),
  text(size: 11.5pt, enum(spacing: 0.9em, ..words.rules.map(marked))),
  picture(data.code_map, width: 100%, height: 100%, fit: "contain"),
)

#pagebreak()
#align(center, grid(columns: (45mm,) * 4, rows: 62mm, inset: 1mm, stroke: cut, ..data.cards.map(picture.with(height: 100%))))
