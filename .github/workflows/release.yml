# For a tag such as v1.1.0: publishes what `rainbow release` writes, and puts the page on the web.
# This has never been run on a host; it has only passed actionlint. In the repository's settings,
# set the source of Pages to GitHub Actions, and let v* tags deploy to the github-pages environment.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "22"
      - run: python run.py test -q -n auto --dist loadfile
        env:
          RAINBOW_REQUIRE_BROWSER: "1"
      - run: python run.py release build/release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: build/release
      - name: Lay out the site, with the page as its front
        run: |
          cp -r build/release build/site
          mv build/site/site/* build/site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  downloads:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: pocket-rainbow
      - name: Publish the whole folder as a zip, and its top files singly
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          zip -r everything.zip pocket-rainbow
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file pocket-rainbow/README.txt \
            everything.zip pocket-rainbow/*.*

  page:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
