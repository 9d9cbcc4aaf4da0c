# Builds the site with MegaMek's current designs, and publishes it on GitHub Pages.
# First choose "GitHub Actions" as the source, under the repository's Settings and Pages.
name: Publish the site

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: MegaMek/mm-data
          path: build/megamek
          sparse-checkout: |
            data/mekfiles
            data/forcegenerator
            data/universe/factions
            data/universe/commands
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
      - name: Install Pango, for the reference sheets
        run: sudo apt-get update && sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - run: uv run python -m tools.build_site --library build/megamek -o site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
