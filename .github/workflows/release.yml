# Attaches the site's zip to the release of a version's tag, if it passes the tests.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: ./build.sh test
      # A tag that was made on GitHub's own release page has its release already.
      - run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" dist/snowday-site.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
