# Publishes the tablet edition on GitHub Pages. See docs/tablet.md.
name: Publish the tablet edition

on:
  workflow_dispatch:
  push:
    branches: [main]
    paths: [campaign.yaml]

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: python -m pip install .
      - name: Build, with campaign.yaml if there is one
        run: |
          options=()
          if [ -f campaign.yaml ]; then options=(--campaign campaign.yaml); fi
          battle-assistant tablet build "$RUNNER_TEMP/site" "${options[@]}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
