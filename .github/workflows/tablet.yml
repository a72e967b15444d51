# Publishes the tablet edition on GitHub Pages, and attaches it to each release as a ZIP.
# docs/publish.md has the settings that the repository needs.
name: Publish the tablet edition

on:
  # Not a pre-release, as every club plays on this site.
  release:
    types: [released]
  workflow_dispatch:
  push:
    branches: [main]
    paths: [campaign.yaml]

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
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
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - name: Build the ZIP, which is for every club and holds no campaign
        if: github.event_name == 'release'
        run: battle-assistant tablet build "$RUNNER_TEMP/battle-assistant-site.zip"
      - if: github.event_name == 'release'
        uses: actions/upload-artifact@v7
        with:
          name: site-zip
          path: ${{ runner.temp }}/battle-assistant-site.zip
          if-no-files-found: error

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
        uses: actions/deploy-pages@v5

  # A job of its own, so that nothing that the build downloads can write to the repository.
  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site-zip
      - run: gh release upload "$TAG" battle-assistant-site.zip --clobber
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
