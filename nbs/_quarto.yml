project:
  type: website

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    code-overflow: wrap
    grid:
      sidebar-width: 300px
      body-width: 1000px

filters: [readme.lua]

website:
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - guides/draw.ipynb
      - guides/plot.ipynb
      - guides/paint.ipynb
      - guides/write.ipynb
      - guides/edit.ipynb
      - guides/agents.ipynb
      - guides/train.ipynb
      - guides/gpu.ipynb
      - guides/speed.ipynb
      - guides/reproduce.ipynb
      - guides/papers.ipynb
      - guides/contributing.ipynb
      - guides/credits.ipynb
      - text: "---"
      - section: "ink: the renderer"
        contents:
          - auto: "0*.ipynb"
      - section: "io: files and data"
        contents:
          - auto: "1*.ipynb"
      - section: "nets: the networks"
        contents:
          - auto: "2*.ipynb"
      - section: "fit: tracing and painting"
        contents:
          - auto: "3*.ipynb"
      - section: "hand: handwriting"
        contents:
          - auto: "4*.ipynb"
      - section: "train: training"
        contents:
          - auto: "5*.ipynb"
      - section: "measure: results"
        contents:
          - auto: "6*.ipynb"
      - section: The editor and commands
        contents:
          - auto: "7*.ipynb"

metadata-files: [nbdev.yml]
