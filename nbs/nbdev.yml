project:
  output-dir: _docs

website:
  title: "strokenet"
  site-url: "/"
  description: "Turn pictures and text into pen strokes that people can edit, animate and plot"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
