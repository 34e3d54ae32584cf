name: Test and deploy

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      # The tests measure Japanese text, and build blogs.
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq --no-install-recommends fonts-ipafont-gothic jekyll hugo
      - run: .ci/run

  other-browsers:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        browser: [firefox, webkit]
    env:
      FLIPSIDE_BROWSER: ${{ matrix.browser }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: make .venv/has-dev
      - run: .venv/bin/playwright install --with-deps "$FLIPSIDE_BROWSER"
      - run: .venv/bin/pytest tests/browser/test_smoke.py -k playwright

  deploy:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: [test, other-browsers]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      # The runtime's own version of Python, which precompiles the site fastest.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - id: site
        uses: actions/configure-pages@v6
      - run: |
          for relay in $RELAYS; do relays="$relays --relay $relay"; done
          make site ARGS="--require-bytecode --url $URL --source $SOURCE $relays"
        env:
          RELAYS: ${{ vars.RELAYS }}
          URL: ${{ steps.site.outputs.base_url }}
          SOURCE: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
      - id: pages
        uses: actions/deploy-pages@v5
