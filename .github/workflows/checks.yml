name: Checks

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]
    paths-ignore: [campaign.yaml]

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # One test updates from the first release's site.
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: python run.py test
        env:
          # Only the Linux machines have Chromium. With CI empty, its tests are skipped.
          CI: ${{ runner.os == 'Linux' && 'true' || '' }}
