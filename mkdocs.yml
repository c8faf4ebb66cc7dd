site_name: Giza manual
site_dir: dist/site/manual
# Not every host serves a folder's index.html.
use_directory_urls: false
hooks: [site/manual.py]
theme:
  name: material
  font: false
  logo: images/icon.svg
  favicon: images/icon.svg
  features: [navigation.sections, navigation.footer, toc.integrate, content.code.copy]
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, primary: custom }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, primary: custom }
extra:
  generator: false
  homepage: ../index.html
extra_css: [manual.css]
markdown_extensions: [tables, pymdownx.superfences, toc: { permalink: true }]
validation: { anchors: warn, omitted_files: warn, unrecognized_links: warn }
nav:
  - Start here: index.md
  - What to do: [playing.md, teaching.md, classes.md, elsewhere.md, lines.md, search.md]
  - Setting up: [hosts.md, site.md, embedding.md]
  - Reference:
      [rules.md, solver.md, mastery.md, api.md, formats.md, win-rates.md, figures.md, architecture.md, changelog.md]
