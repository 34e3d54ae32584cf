name: Check relays

# Public relays come and go. A failed run tells the site's owner which one to replace.
on:
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: pip install '.[online]'
      # The repository's variable RELAYS, if it is set, also names the relays of the deployed site.
      - run: flipside check-relays ${RELAYS:---defaults}
        env:
          RELAYS: ${{ vars.RELAYS }}
