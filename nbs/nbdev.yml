project:
  output-dir: _docs

website:
  title: "strokenet"
  description: "Turn pictures into pen strokes that people can edit, animate and plot"
