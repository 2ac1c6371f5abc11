# Publishes the book on GitHub Pages. In the repository's settings, set Pages to "GitHub Actions".
name: Publish the book
on:
  push: { branches: [main] }
  workflow_dispatch:
permissions: { contents: read }
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with: { python-version: "3.12" }
      - uses: actions/setup-node@v7
        with: { node-version: 24 }
      # To name a relay for the live table, set the repository's variable RELAY to its address.
      - run: python run.py build --out _build/site ${RELAY:+--relay "$RELAY"}
        env: { RELAY: "${{ vars.RELAY }}" }
      - uses: actions/upload-pages-artifact@v5
        with: { path: _build/site }

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions: { pages: write, id-token: write }
    environment: { name: github-pages, url: "${{ steps.deployment.outputs.page_url }}" }
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
