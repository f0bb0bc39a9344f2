project:
  type: website

format:
  html:
    theme: cosmo
    toc: true
  commonmark: default

website:
  sidebar:
    style: floating

metadata-files: [nbdev.yml, sidebar.yml]
