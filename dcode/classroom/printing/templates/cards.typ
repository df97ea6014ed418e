// Cards in a grid: to cut out, or solved, as a booklet.
#import "common.typ": *
#show: printed.with(data.title, margin: (x: 10mm, top: 10mm, bottom: 14mm), note: data.note)

#for leaf in data.pictures.chunks(data.across * data.down) {
  pagebreak(weak: true)
  let cards = grid(
    columns: (1fr,) * data.across,
    rows: (1fr,) * data.down,
    inset: if data.cut { 2.5mm } else { 1.5mm },
    stroke: if data.cut { cut },
    ..leaf.map(svg => layout(room => {
      let height = tallest(svg, room.width, room.height)
      block(width: 100%, height: 100%, align(center + if data.cut { horizon } else { top }, picture(svg, height: height)))
    })),
  )
  if data.cut { cards } else { grid(rows: (auto, 1fr), row-gutter: 2mm, banner(data.title, data.group), cards) }
}
